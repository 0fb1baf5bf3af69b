// Plays moves on a save, and keeps those that the server has not confirmed.

/** @import { Device } from "../device.js" */
/** @import { Engine } from "../engine/index.js" */
/** @import { Attempt, Move, Played, Progress, Puzzle, Queued, Save } from "../types.js" */
import { hasProgress, notesByCell, stepBetween } from "../attempts.js";
import { Problem, keepProblem } from "../errors.js";
import { rulesOf } from "./saves.js";

/** The moves that a room does not have. What an undo does to a shared board cannot be foreseen. */
const BARRED = {
  race: ["pause", "restart", "check", "rewind", "hint", "advise", "reveal", "apply"],
  together: ["pause", "restart", "check", "rewind", "hint", "reveal", "apply", "undo", "redo"],
};

/** The save as the engine takes it. @param {Save} save @param {Puzzle} puzzle */
export const engineGame = ({ game, attempt }, puzzle) => ({ puzzle, rules: rulesOf(game), attempt });

/**
 * The save as the engine plays on it. Saves are made without the engine, so the replay begins here, on an untouched board.
 * @param {Engine} engine @param {Save} save @param {Puzzle} puzzle
 */
export function gameToPlay(engine, save, puzzle) {
  const [game, { replay, status, clock }] = [engineGame(save, puzzle), save.attempt];
  if (replay !== undefined || status !== "playing" || save.room === "together" || hasProgress(save)) return game;
  const fresh = engine.newGame(puzzle, /** @type {object} */ (game.rules), clock.asOf - clock.elapsedMs).attempt;
  return { ...game, attempt: { ...save.attempt, replay: fresh.replay } };
}

/** @param {Save} save @param {Move} move @returns {Puzzle} The puzzle, if the move can be played here. */
export function checkPlayable({ puzzle, room }, move) {
  if (room && BARRED[room].includes(move.type))
    throw new Problem({ code: "not_in_a_race", status: 409, detail: "A game in a room does not allow this." });
  if (!puzzle) throw new Problem({ code: "game_paused", status: 409, detail: "The game is paused. Resume it first." });
  return puzzle;
}

/** The attempt after a move, with the marks of the last check that still hold. @param {Save} save @param {Played} played @returns {Attempt} */
function withMarks({ attempt: before, game }, { attempt, wrong }) {
  const marked = wrong?.map(({ row, column }) => row * game.size + column) ?? before.marked;
  return { ...attempt, marked: marked?.filter((cell) => attempt.values[cell] === before.values[cell]) };
}

/** The engine's clock stops for a pause, and that of a ranked collection does not. @param {Attempt} before @param {Move} move @param {Attempt} attempt @returns {Attempt} */
function withWallClock(before, move, attempt) {
  if (before.startedAt === undefined) return attempt;
  const startedAt = move.type === "restart" ? attempt.clock.asOf : before.startedAt;
  return { ...attempt, startedAt, clock: { ...attempt.clock, elapsedMs: Math.max(0, attempt.clock.asOf - startedAt) } };
}

/**
 * @param {Device} device
 * @param {Save} save
 * @param {Move} move
 * @param {number} now
 * @returns {Played | undefined} Nothing if the move is refused or would change nothing, or the engine has not arrived.
 */
export function tryMove(device, save, move, now) {
  try {
    const played = device.engine?.play(gameToPlay(device.engine, save, checkPlayable(save, move)), move, now);
    // A hint that is free still has to be asked for.
    return played?.changed || move.type === "advise" ? played : undefined;
  } catch (error) {
    return void keepProblem(error);
  }
}

/** Queues a move that the engine has played. @param {Device} device @param {Save} save @param {Move} move @param {Played} played @returns {Save} */
export function withPlayed(device, save, move, played) {
  const [before, attempt] = [save.attempt, withWallClock(save.attempt, move, withMarks(save, played))];
  const [mistakes, hints] = [attempt.mistakes - before.mistakes, attempt.hints - before.hints];
  const change = { step: stepBetween(before, attempt), mistakes, hints };
  const queued = {
    move,
    at: Date.now(),
    elapsedMs: attempt.clock.elapsedMs,
    offline: !device.connection.isOnline(),
    change,
  };
  return { ...save, attempt, queue: [...save.queue, queued], isAway: undefined };
}

/** @param {Device} device @param {Save} save @param {Move} move @returns {Save | undefined} Nothing if it does nothing. */
export function withMove(device, save, move) {
  const played = tryMove(device, save, move, Date.now());
  return played && withPlayed(device, save, move, played);
}

/** Leaves out the moves that do nothing. @param {Device} device @param {Save} save @param {Move[]} moves */
export const withMoves = (device, save, moves) =>
  moves.reduce((soFar, move) => withMove(device, soFar, move) ?? soFar, save);

/** The other moves are nothing that a player would miss. @param {Queued} queued */
export const changesBoard = ({ move }) =>
  move.type === "hint"
    ? (move.level ?? "reveal") === "reveal"
    : !["pause", "resume", "advise", "check", "mistake"].includes(move.type);

/** @param {Save} save */
export const hasUnsentMoves = (save) => save.queue.some(changesBoard);

/** @param {Queued[]} queue */
export const restartsIn = (queue) => queue.filter(({ move }) => move.type === "restart").length;

/** The game as it was before the queued moves. @param {Save} save @returns {Progress} */
export function baseOf({ game, puzzle, attempt, queue }) {
  const base = { ...attempt, values: [...attempt.values], notes: [...attempt.notes] };
  for (const { change } of queue) {
    if (!change) {
      const values = (game.board?.values ?? puzzle?.givens ?? []).flat();
      const notes = notesByCell(game.board?.notes ?? [], game.size);
      return { values, notes, mistakes: game.mistakes ?? 0, hints: game.hints ?? 0 };
    }
    for (const [cell, valueBits, noteBits] of change.step) {
      base.values[cell] ^= valueBits;
      base.notes[cell] ^= noteBits;
    }
    base.mistakes -= change.mistakes;
    base.hints -= change.hints;
  }
  return base;
}
