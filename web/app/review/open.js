// The ways into the review of the game that has just ended.

/** @import { Save } from "../types.js" */
import { hasEnded } from "../../sdk/src/attempts.js";
import { reviewOf } from "../../sdk/src/review.js";
import { device } from "../device.js";
import { rewording } from "../dialog.js";
import { element, icon } from "../dom.js";
import { showWithLessons } from "../learn/screen.js";
import { currentSlot, readSave } from "../storage.js";
import { t } from "../texts.js";
import { reviewPage } from "./page.js";

/** A shared board has no review. @param {Save | undefined} save */
export const hasReview = (save) => save?.puzzle !== undefined && save.room !== "together" && hasEnded(save.attempt);

export function showReview() {
  const [slot, save] = [currentSlot(), readSave()];
  if (!save?.puzzle) return;
  const { puzzle } = save;
  /** @type {ReturnType<typeof reviewPage> | undefined} Made once, so that the player comes back from a lesson to the same entry. */
  let page;
  const refusals = rewording({ no_replay: "reviewNone", not_found: "reviewNone", game_not_ended: "reviewNotEnded" });
  showWithLessons(t("review"), (screen) => {
    page ??= reviewOf(device, slot, save).then((review) => reviewPage(screen, puzzle, review), refusals);
    return page;
  });
}

/** Call it once the dialog is open, or this button would take the focus from the main choice. @param {Element} above */
export function offerReview(above) {
  const properties = { type: "button", className: "review-offer", onclick: showReview };
  above.after(element("button", properties, icon("review"), t("reviewGame")));
}
