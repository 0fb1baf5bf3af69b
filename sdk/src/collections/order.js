// The server unlocks a puzzle when it hears that the one before is completed, so games must reach it in that order.

/** @import { Device } from "../device.js" */
/** @import { Save } from "../types.js" */
import { hasEnded } from "../attempts.js";
import { hasUnsentMoves } from "../sync/queue.js";

/** Games of no collection come first. Of two games of one puzzle, the one that the server may have is the older. @param {Save | undefined} save */
function turnOf(save) {
  if (save?.game.index === undefined) return -1;
  return 2 * save.game.index + (save.local && save.local.state !== "uploading" ? 1 : 0);
}

/** @param {Device} device @param {string[]} slots */
export const inSendingOrder = (device, slots) =>
  slots
    .map((slot) => ({ slot, turn: turnOf(device.readSave(slot)) }))
    .sort((one, other) => one.turn - other.turn)
    .map(({ slot }) => slot);

/** @param {Save} save */
const mayUnlock = (save) =>
  save.local ? save.local.state !== "counted" && hasEnded(save.attempt) : hasUnsentMoves(save);

/** Whether an earlier puzzle's game has yet to be sent, as when it is in conflict. @param {Device} device @param {Save} save */
export const awaitsEarlierGame = (device, save) =>
  save.game.collection !== undefined &&
  device.slots().some((slot) => {
    const other = device.readSave(slot);
    return other && other.game.collection === save.game.collection && turnOf(other) < turnOf(save) && mayUnlock(other);
  });
