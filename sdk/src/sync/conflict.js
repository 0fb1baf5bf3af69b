// The server's game is not the one that this device played on. Here is what can become of the two.

/** @import { Device } from "../device.js" */
/** @import { Save } from "../types.js" */
/** @import { Theirs } from "./reconcile.js" */
import { hasEnded } from "../attempts.js";
import { forgetProgress } from "../collections/downloads.js";
import { keptBoard, merge } from "./merge.js";
import { restartsIn } from "./queue.js";
import { canJoin, fetchTheirs, isInHistory } from "./reconcile.js";
import { isRetired, retire } from "./retired.js";

/** @typedef {(mine: Save) => {save: Save | undefined, leftOut?: number}} Settlement */

/**
 * @typedef {object} Sides
 * @property {Save} mine
 * @property {Theirs | undefined} theirs Nothing if the server no longer has the game.
 * @property {boolean} canMerge
 * @property {string} [ending] `completed` or `game_over`, if a merge can end the game, which it does on both devices.
 * @property {boolean} isCounted Whether the statistics have, or will get, this attempt from the server's game.
 */

/** @param {Device} device @param {string} slot @returns {Promise<Sides | undefined>} Nothing if it has been settled. */
export async function fetchSides(device, slot) {
  const before = device.readSave(slot);
  if (!before) return undefined;
  const [theirs] = await Promise.all([fetchTheirs(device, before, (game) => canJoin(before, game)), device.ready]);
  const canMerge = theirs !== undefined && canJoin(before, theirs.game);
  const attempt = before.game.attempt + restartsIn(before.queue);
  const isCounted =
    theirs?.game.attempt === attempt || (!canMerge && (await isInHistory(device, before.game.id, attempt)));
  // The sides must also cover what the player entered while the server was asked.
  const mine = device.readSave(slot);
  if (!mine?.inConflict || mine.game.id !== before.game.id) return undefined;
  const merged = canMerge ? [false, true].map((replaces) => merge(device, mine, theirs, replaces).save.attempt) : [];
  return { mine, theirs, canMerge, ending: merged.find(hasEnded)?.status, isCounted };
}

/** Goes on with this device's board as a game of its own. @param {Device} device @param {Sides} sides @returns {Settlement} */
export const keepingMine =
  (device, { theirs, isCounted }) =>
  (mine) => {
    if (mine.cause === "restored") retire(device, theirs);
    return { save: keptBoard(device, mine, isCounted) };
  };

/**
 * If the server has moved on since the sides were fetched, the next request finds that out.
 * @param {Device} device @param {string} slot @param {Settlement} settlement
 * @returns {Promise<{leftOut?: number} | undefined>} Nothing if another tab has settled it meanwhile.
 */
export function settle(device, slot, settlement) {
  return device.inTurn(async () => {
    const mine = device.readSave(slot);
    if (!mine?.inConflict) return undefined;
    const { save, leftOut } = settlement(mine);
    device.writeSave(
      slot,
      save && isRetired(slot) ? { ...save, isToDelete: mine.isToDelete && hasEnded(save.attempt) } : save,
    );
    return { leftOut };
  });
}

/** Makes every board a game of this device, for a player whom the server does not know. @param {Device} device */
export function carryOver(device) {
  forgetProgress(device);
  for (const slot of device.slots()) {
    const save = device.readSave(slot);
    if (!save || save.local) continue;
    const isOver = hasEnded(save.attempt);
    device.writeSave(
      slot,
      isRetired(slot) && !isOver ? undefined : keptBoard(device, save, isOver && save.queue.length === 0),
    );
  }
}
