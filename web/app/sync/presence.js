// The clock waits while nobody sees the board. Such a pause ends by itself, and one that the player chose does not.

import { withMove } from "../../sdk/src/sync/queue.js";
import { sendNext } from "../../sdk/src/sync/send.js";
import { ignoreUnreachable } from "../api.js";
import { device, withEngine } from "../device.js";
import { currentSlot, readSave, writeSave } from "../storage.js";
import { act, sendSoon } from "../sync.js";

/** @param {boolean} [mayClose] Then the request cannot wait for its turn. */
export function stepAway(mayClose, slot = currentSlot()) {
  withEngine(() => {
    const before = readSave(slot);
    const paused = before && withMove(device, before, { type: "pause" });
    if (!paused) return;
    const save = { ...paused, isAway: true };
    if (mayClose && save.queue.length === 1 && !save.inConflict && !save.local)
      return void sendNext(device, slot, save).catch(ignoreUnreachable);
    writeSave(slot, save);
    sendSoon();
  });
}

/** Whether a dialog is open behind which the clock waits. */
const isCovered = () => document.querySelector("dialog[open].stops-clock") !== null;

/** @type {string | undefined} The code of the puzzle that was paused for that dialog. */
let covered;

/** Call it often, since a game can arrive behind the dialog. It pauses each once, because another tab may resume it. */
export function waitWhileCovered() {
  const code = device.engine && isCovered() ? readSave()?.puzzle?.code : undefined;
  if (code && code !== covered) stepAway();
  covered = code;
}

export function comeBack() {
  withEngine(() => !document.hidden && !isCovered() && readSave()?.isAway && act({ type: "resume" }));
}
