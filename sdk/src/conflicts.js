// A conflict between two devices as an app sees it, and how it is settled when no app decides.

/** @import { Device } from "./device.js" */
/** @import { Game } from "./game.js" */
/** @import { Settlement, Sides } from "./sync/conflict.js" */
/** @import { GameState, Save, Schemas } from "./types.js" */
import { hasEnded, placeOf } from "./attempts.js";
import { newKey } from "./connection.js";
import { stateOf } from "./game.js";
import { keepingMine, settle } from "./sync/conflict.js";
import { keptBoard, merge, overlaps } from "./sync/merge.js";
import { sendSoon } from "./sync/send.js";

/**
 * @typedef {object} Conflict Nothing of this game is sent until one of the three methods is called.
 * @property {Game} game
 * @property {"other_device" | "restored" | "refused"} cause `restored` means that the server went back to a backup.
 * @property {GameState} mine The game on this device.
 * @property {GameState | undefined} theirs The server's game, unless it is gone.
 * @property {Schemas["Cell"][]} cells The cells in which the two have different entries.
 * @property {string | undefined} ending `completed` or `game_over`, if adding this device's moves can end the game.
 * @property {() => Promise<void>} keepBoth Adds this device's entries where the other has none. If that leaves any out,
 * or the two cannot be merged, both boards stay among `client.games()`, and only one is counted. It does not merge where that
 * would end the game, unless the player has solved it on this device.
 * @property {() => Promise<void>} keepMine This device's entries win.
 * @property {() => Promise<void>} keepTheirs This device's unsent moves are dropped.
 */

export const newSlot = () => `game.${newKey()}`;

/**
 * Whether a merge would end a game that the player may want to go on with. A board that they have solved leaves nothing to
 * go on with, and only the merge gives it its rank. A restored server has merely forgotten the ending.
 * @param {Save} mine @param {Save} merged
 */
function endsUnasked({ attempt, cause }, merged) {
  const isOwnEnding = merged.attempt.status === attempt.status;
  return hasEnded(merged.attempt) && !(isOwnEnding && (attempt.status === "completed" || cause === "restored"));
}

/** @param {Device} device @param {string} slot @param {Game} game @param {Sides} sides @returns {Conflict} */
export function conflictOf(device, slot, game, sides) {
  const { mine, theirs, canMerge, ending } = sides;
  /** @param {boolean} replaces @returns {Settlement} */
  const joined = (replaces) =>
    theirs && canMerge ? (now) => merge(device, now, theirs, replaces) : keepingMine(device, sides);
  /** @type {Settlement} */
  const both = (now) => {
    const isRestored = now.cause === "restored";
    const outcome = joined(isRestored)(now);
    if (theirs && canMerge && outcome.save && endsUnasked(now, outcome.save)) {
      if (!now.isToDelete) device.writeSave(newSlot(), keptBoard(device, now, true));
      return { save: theirs };
    }
    if (outcome.leftOut) device.writeSave(newSlot(), keptBoard(device, now, true));
    else if (theirs && !canMerge && !isRestored && !hasEnded(theirs.game)) device.writeSave(newSlot(), theirs);
    return outcome;
  };
  /** @param {Settlement} settlement */
  const way = (settlement) => async () => {
    await settle(device, slot, settlement);
    await device.store.flush?.();
    sendSoon(device);
  };
  return {
    game,
    cause: mine.cause ?? "other_device",
    mine: stateOf(device, mine),
    theirs: theirs?.game,
    cells: theirs && canMerge ? overlaps(mine, theirs).map((cell) => placeOf(cell, mine.game.size)) : [],
    ending,
    keepBoth: way(both),
    keepMine: way(joined(true)),
    keepTheirs: way(() => ({ save: theirs })),
  };
}
