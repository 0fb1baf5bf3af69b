// The number pad and the tools.

/** @import { TextKey } from "../texts.js" */
/** @import { Save } from "../types.js" */
import { hasEnded, range } from "../../sdk/src/attempts.js";
import { isOnline } from "../api.js";
import { byId, element, setText } from "../dom.js";
import { hasReview } from "../review/open.js";
import { read } from "../storage.js";
import { t } from "../texts.js";

/** @param {Save | undefined} save @param {number} selected @param {TextKey} hintStage */
export function renderControls(save, selected, hintStage) {
  renderPad(save, selected);
  /** @param {"past" | "future"} here @param {"undo_steps" | "redo_steps"} there */
  const hasStep = (here, there) =>
    save && (save.attempt[here].length > 0 || (isOnline() && save.queue.length === 0 && save.game[there] > 0));
  const able = {
    undo: save?.room === "together" || hasStep("past", "undo_steps"),
    redo: hasStep("future", "redo_steps"),
    erase: true,
    notes: true,
    check: true,
    hint: true,
  };
  // Not `disabled`, which would throw the keyboard's focus off the button.
  for (const [id, isAble] of Object.entries(able))
    byId(id).ariaDisabled = `${!(save?.attempt.status === "playing" && isAble)}`;
  byId("pause").ariaDisabled = `${!save || hasEnded(save.attempt)}`;
  byId("pause").ariaPressed = `${save?.attempt.status === "paused"}`;
  byId("notes").ariaPressed = `${read("isNoting") === true}`;
  setText("hint-stage", t(hintStage));
  // It covers the tools, which an ended game has no use for.
  const hadFocus = byId("tools").contains(document.activeElement);
  byId("review").hidden = !hasReview(save);
  if (hadFocus && hasReview(save)) byId("review").focus({ preventScroll: true });
}

/** It repeats the selected cell's notes, which can be tiny on the board. @param {Save | undefined} save @param {number} selected */
function renderPad(save, selected) {
  const [pad, size] = [byId("pad"), save?.game.size ?? 9];
  const attempt = save?.attempt.status === "playing" ? save.attempt : undefined;
  if (pad.children.length !== size) {
    pad.replaceChildren(...range(size).map((index) => element("button", { value: `${index + 1}` }, `${index + 1}`)));
    pad.style.setProperty("--narrow", `${size > 9 ? Math.ceil(size / 2) : size}`);
    pad.style.setProperty("--wide", `${Math.ceil(Math.sqrt(size))}`);
  }
  pad.classList.toggle("two-rows", size > 9);
  pad.classList.toggle("noting", read("isNoting") === true);
  for (const [index, button] of [...pad.children].entries()) {
    const count = attempt?.values.filter((value) => value === index + 1).length ?? 0;
    button.classList.toggle("used-up", count >= size);
    button.classList.toggle("noted", Boolean((attempt?.notes[selected] ?? 0) & (2 << index)));
    button.ariaDisabled = `${!attempt}`;
  }
}
