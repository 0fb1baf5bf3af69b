// A game that has lost its slot waits in one of its own, until the server knows all that it should.

/** @import { Device } from "../device.js" */
/** @import { Save } from "../types.js" */
import { hasEnded } from "../attempts.js";
import { newKey } from "../connection.js";
import { keepProblem } from "../errors.js";
import { hasLocalWork } from "./local.js";
import { withMove } from "./queue.js";

const PREFIX = "retired.";

/** @param {string} slot */
export const isRetired = (slot) => slot.startsWith(PREFIX);

/** The player has agreed to lose its moves. @param {Save} save */
export const isGivenUp = (save) => save.isToDelete === true && !hasEnded(save.attempt);

/**
 * @param {Device} device
 * @param {Save | undefined} save
 * @param {boolean} [isToContinue] The game stays on the server, paused. A daily game always does.
 */
export function retire(device, save, isToContinue = false) {
  if (!save) return;
  const isToDelete = !isToContinue && !save.game.daily_date;
  const retired = { ...(withMove(device, save, { type: "pause" }) ?? save), isToDelete };
  const isOnlyHere = save.local && save.local.state !== "uploading";
  const isNeeded = isOnlyHere ? !isGivenUp(retired) && hasLocalWork(save) : !(save.inConflict && isGivenUp(retired));
  if (isNeeded) device.writeSave(PREFIX + newKey(), retired);
}

/** Call it once the slot's moves are sent. @param {Device} device @param {string} slot */
export async function dispose(device, slot) {
  const save = device.readSave(slot);
  if (!save || hasLocalWork(save) || (save.inConflict && !isGivenUp(save))) return;
  // With the version, moves from another device that nobody was asked about are spared.
  if (save.isToDelete && !save.local)
    await device.connection.request("DELETE", `games/${save.game.id}?version=${save.game.version}`).catch(keepProblem);
  device.writeSave(slot, undefined);
}
