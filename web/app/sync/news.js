// What the page should say about work that was done in the background.

/** @import { TextKey } from "../texts.js" */
/** @import { Hint, Save } from "../types.js" */
import { hasEnded } from "../../sdk/src/attempts.js";
import { currentSlot } from "../storage.js";

/** Fires "message" with a text's key as `detail`, and "hint" with a hint and whether the board has changed since. */
export const news = new EventTarget();

/** @param {string} slot @param {TextKey} text */
export function announce(slot, text) {
  if (slot === currentSlot()) news.dispatchEvent(new CustomEvent("message", { detail: text }));
}

/** It has been counted, so it is shown whatever was entered meanwhile. @param {string} slot @param {Save} save @param {Hint} hint */
export function announceHint(slot, { attempt, queue }, hint) {
  if (slot !== currentSlot() || hasEnded(attempt) || queue.some(({ move }) => move.type === "restart")) return;
  const isStale = queue.some(({ change }) => change?.step.length);
  news.dispatchEvent(new CustomEvent("hint", { detail: { hint, isStale } }));
}
