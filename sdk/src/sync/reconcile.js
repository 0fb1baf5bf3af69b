// Compares a save with the server's game, and settles whatever needs no question to the player.

/** @import { Device } from "../device.js" */
/** @import { GameState, Move, Save, Schemas } from "../types.js" */
import { hasEnded, hasProgress, isSameBoard } from "../attempts.js";
import { isProblem } from "../errors.js";
import { baseOf, hasUnsentMoves, withMoves } from "./queue.js";
import { attemptOf, saveOf } from "./saves.js";

/** @typedef {Save & {game: GameState}} Theirs */

/** Whether the moves of `mine` could go into this game. @param {Save} mine @param {GameState} game */
export const canJoin = (mine, game) => !hasEnded(game) && !game.revive_offered && game.attempt === mine.game.attempt;

/** @param {Save} mine @param {GameState} game */
const wasRestored = ({ game: known }, { version, updated_at }) =>
  version < known.version || (version === known.version && updated_at !== known.updated_at);

/** @param {Save} mine @param {GameState} game */
const needsBoard = (mine, game) =>
  hasUnsentMoves(mine)
    ? canJoin(mine, game)
    : mine.queue.length > 0 && mine.attempt.status === "playing" && !game.revive_offered;

/**
 * The game as the server has it, or nothing if it is gone.
 * @param {Device} device
 * @param {Save} mine
 * @param {(game: GameState) => boolean} shouldResume A paused game hides its board.
 * @returns {Promise<Theirs | undefined>}
 */
export async function fetchTheirs(device, mine, shouldResume) {
  const path = `games/${mine.game.id}`;
  try {
    /** @type {GameState} */
    let game = await device.connection.request("GET", path);
    if (game.status === "paused" && shouldResume(game))
      game = /** @type {{game: GameState}} */ (await device.connection.request("POST", `${path}/resume`)).game;
    return await saveOf(device, game, mine.puzzle);
  } catch (error) {
    if (isProblem(error, "not_found")) return undefined;
    throw error;
  }
}

/** Whether the player's history has the end of an attempt. It outlasts the game. @param {Device} device @param {string} gameId @param {number} attempt */
export async function isInHistory(device, gameId, attempt) {
  /** @type {Schemas["AttemptList"]} */
  const { items } = await device.connection.request("GET", "me/attempts?limit=100");
  return items.some(({ id }) => id === `${gameId}-${attempt}`);
}

/** Call it in turn. @param {Device} device @param {string} slot */
export async function reconcile(device, slot) {
  const before = device.readSave(slot);
  if (!before || before.local || before.room || before.inConflict) return;
  // Queued moves may have to be played again.
  if (before.queue.length > 0) await device.ready;
  const theirs = await fetchTheirs(device, before, (game) => !wasRestored(before, game) && needsBoard(before, game));
  const hasEndedElsewhere =
    !theirs && hasProgress(before) && (await isInHistory(device, before.game.id, before.game.attempt));
  const mine = device.readSave(slot);
  // Another tab, or this one while it closes, may have sent something meanwhile.
  if (mine?.game.id !== before.game.id || mine.game.version !== before.game.version || mine.sending) return;
  if (hasEndedElsewhere && !hasUnsentMoves(mine)) {
    device.writeSave(slot, undefined);
    return device.listener.onNews?.(slot, "endedElsewhere");
  }
  const next = reconciled(device, mine, theirs);
  device.writeSave(slot, next);
  if (mine.puzzle && next?.puzzle && !isSameBoard(mine.attempt, next.attempt))
    device.listener.onNews?.(slot, "movedElsewhere");
}

/** @param {Device} device @param {Save} mine @param {Theirs | undefined} theirs @returns {Save | undefined} */
function reconciled(device, mine, theirs) {
  const hasStake = hasUnsentMoves(mine) || (mine.puzzle !== undefined && hasProgress(mine));
  if (!theirs) return hasStake ? { ...mine, inConflict: true } : undefined;
  const { game } = theirs;
  if (wasRestored(mine, game))
    return hasStake || hasEnded(mine.attempt) ? { ...mine, inConflict: true, cause: "restored" } : theirs;
  if (game.version === mine.game.version)
    return mine.queue.length > 0 ? mine : { ...mine, game, attempt: attemptOf(device, game, mine.attempt) };
  // The player has gone on since the game was fetched. Their next request comes back here.
  if (game.status === "paused" && needsBoard(mine, game)) return mine;
  if (!hasUnsentMoves(mine)) return taken(device, mine, theirs);
  if (game.status === "completed" && mine.attempt.status === "completed") return theirs;

  const base = baseOf(mine);
  const isAsItWas = canJoin(mine, game) && isSameBoard(base, theirs.attempt) && base.mistakes === game.mistakes;
  if (isAsItWas && hasSameSteps(mine, game)) return { ...mine, game };
  return { ...mine, inConflict: true };
}

/** @param {Save} mine @param {GameState} game */
const hasSameSteps = ({ game: known }, game) =>
  known.undo_steps === game.undo_steps && known.redo_steps === game.redo_steps;

/** Their game, for a device that has no moves to add. @param {Device} device @param {Save} mine @param {Theirs} theirs @returns {Save} */
function taken(device, mine, theirs) {
  const { game } = theirs;
  if (game.status === "paused") {
    if (!mine.puzzle || !canJoin(mine, game)) return theirs;
    // This board is better than none offline. The old version stays, so resuming fetches theirs.
    return { ...mine, queue: [], attempt: attemptOf(device, game, mine.attempt) };
  }
  const attempt = attemptOf(device, game, hasSameSteps(mine, game) ? mine.attempt : undefined);
  /** @type {Move[]} */
  const moves = mine.queue.map(({ move }) => move).filter(({ type }) => type !== "pause" && type !== "resume");
  // A page that only went out of sight does not pause the device that is in use.
  if (mine.queue.at(-1)?.move.type === "pause" && !mine.isAway) moves.push({ type: "pause" });
  return withMoves(device, { ...theirs, attempt }, moves);
}
