// Where a frame is refused storage, its entry in the browser's history still outlasts a reload of the frame.
// Unlike `window.name` and the address, the framing page can neither read nor set it.

import { linkPrefix } from "./keys.js";

/** Browsers allow as few as 100 changes of the history in ten seconds, so these are not worth one. */
const PASSING = ["selection", "variants"];

/** @returns {[string, string][]} */
export const recall = () => history.state?.[linkPrefix] ?? [];

/** @param {Map<string, string>} unsaved */
export function remember(unsaved) {
  const entries = [...unsaved].filter(([name]) => !PASSING.includes(name));
  if (JSON.stringify(entries) === JSON.stringify(recall())) return;
  try {
    history.replaceState({ [linkPrefix]: entries }, "");
  } catch {
    // Safari throws at its limit. The next write makes up for this one.
  }
}
