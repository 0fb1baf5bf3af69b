// What the buttons and the keys do.

/** @import { Attempt, Hint, Move } from "./types.js" */
import { digitsIn } from "../sdk/src/attempts.js";
import { awaitsAdvice } from "../sdk/src/sync/advice.js";
import { isOnline } from "./api.js";
import { moveOf } from "./coach/hints.js";
import { device, withEngine } from "./device.js";
import { explain, waitFor } from "./dialog.js";
import { byId, element } from "./dom.js";
import { isReviveOffered, resume } from "./games.js";
import { Layout } from "./layout.js";
import { isTeammatesForGood, queueUnforeseen } from "./rooms/moves.js";
import { read, readSave, write } from "./storage.js";
import { act, actOnServer, sendSoon } from "./sync.js";
import { t } from "./texts.js";
import { nextHintStage, select, showHint, tell, view } from "./view.js";

/** The running game, if there is one. */
export function running() {
  const save = readSave();
  return save?.puzzle && save.attempt.status === "playing" ? { ...save, layout: Layout.of(save.puzzle) } : undefined;
}

/** A new element each time, so that a screen reader also says a repeat. @param {string} text */
export const say = (text) => byId("spoken").replaceChildren(element("span", {}, text));

/** Shows why `work` failed. @param {() => unknown} work */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    tell(explain(error));
  }
}

/** Says whether it did anything. @param {Move} move @param {number} [chosen] The cell, where the move names one. */
function actAndSay(move, chosen) {
  const before = running();
  if (!before) return false;
  if (isTeammatesForGood(before, move)) {
    tell(t("teammateIsRight"));
    return false;
  }
  const changed = act(move);
  const { values, notes, mistakes } = readSave()?.attempt ?? before.attempt;
  const isChanged = (/** @type {number} */ at) =>
    values[at] !== before.attempt.values[at] || notes[at] !== before.attempt.notes[at];
  const cell =
    chosen ??
    before.layout.cells.find((at) => values[at] !== before.attempt.values[at]) ??
    before.layout.cells.find(isChanged);
  if (cell === undefined) return false;
  const { row, column } = before.layout.placeOf(cell);
  const parts = [
    values[cell] || t("empty"),
    !changed && before.layout.givens[cell] && t("given"),
    notes[cell] && `${t("notes")} ${digitsIn(notes[cell]).join(" ")}`,
    mistakes > before.attempt.mistakes && `${t("wrong")}, ${t("mistakes")} ${mistakes}`,
    before.layout.conflicts(values).has(cell) && t("repeat"),
  ];
  say([...parts, t("place", { row: row + 1, column: column + 1 })].filter(Boolean).join(", "));
  return changed;
}

/** @param {number} value */
export function enter(value) {
  const [layout, cell] = [running()?.layout, view.selected];
  const type = read("isNoting") ? "toggle_note" : "place";
  if (layout && value <= layout.size) withEngine(() => actAndSay({ type, ...layout.placeOf(cell), value }, cell));
}

export function erase() {
  const [layout, cell] = [running()?.layout, view.selected];
  if (layout) withEngine(() => actAndSay({ type: "erase", ...layout.placeOf(cell) }, cell));
}

export function toggleNotes() {
  write("isNoting", !read("isNoting"));
  say(t(read("isNoting") ? "notesOn" : "notesOff"));
}

export async function fillNotes() {
  await waitFor(t("fillNotes"), resume());
  withEngine(() => act({ type: "fill_notes", smart: true }));
}

/** @param {"undo" | "redo"} type @returns {void} */
export function travel(type) {
  if (!device.engine) return withEngine(() => travel(type));
  const save = running();
  if (actAndSay({ type })) return;
  if (!save) return;
  const hasStep = isOnline() && save.queue.length === 0 && save.game[`${type}_steps`] > 0;
  if (!(save.room === "together" ? type === "undo" : hasStep)) return;
  if (!save.room) return void attempt(() => waitFor(t(type), actOnServer(type)));
  queueUnforeseen(type);
  sendSoon();
}

/** @returns {void} */
export function togglePause() {
  if (!device.engine) return withEngine(togglePause);
  if (isReviveOffered(readSave()))
    return void (act({ type: "revive" }) || attempt(() => waitFor(t("revive"), actOnServer("revive"))));
  if (act({ type: "pause" })) say(t(readSave()?.attempt.startedAt === undefined ? "paused" : "pausedClockRuns"));
  else void attempt(() => waitFor(t("resume"), resume()));
}

/** Where to look, then why, then the change. @returns {void} */
export function hint() {
  if (!device.engine) return withEngine(hint);
  const save = running();
  if (!save) return;
  if (save.room === "race") return tell(t("noHintsInRace"));
  const [{ layout, attempt }, stage] = [save, nextHintStage()];
  if (stage === "apply" && view.hint) return applyHint(view.hint, layout, attempt);
  if (save.room && !isOnline()) return tell(t("needsConnection"));
  if (!attempt.advised && attempt.hints >= (save.game.hint_limit ?? Infinity)) return tell(t("noHintsLeft"));
  view.message = undefined;
  if (!save.queue.some(awaitsAdvice)) act({ type: "advise", level: stage === "hint" ? "nudge" : "explain" });
}

/** @param {Move & {row: number, column: number}} move @param {Layout} layout */
function actAt(move, layout) {
  select(layout.numberOf(move), false);
  actAndSay(move, view.selected);
}

/** @param {Hint} hint @param {Layout} layout @param {Attempt} attempt */
function applyHint(hint, layout, attempt) {
  const [move, isStale] = [moveOf(hint, layout, attempt), view.isHintStale || readSave()?.room];
  // On a board that has changed, the server would count another hint, and might apply another step.
  // A shared one can change at any moment.
  if (move.type === "reveal") {
    actAt(isStale ? { ...move, type: "place", value: layout.solution[layout.numberOf(move)] } : move, layout);
  } else if (move.type === "apply") {
    if (isStale) for (const noted of move.notes) act({ type: "set_notes", ...noted });
    else act(move);
    say(`${t("notesChanged")} ${hint.steps[0]?.summary ?? ""}`);
  }
  showHint(undefined);
}

/** The answer comes from the saved solution, so it needs no connection. The server counts the hint in its turn. @returns {void} */
export function check() {
  if (!device.engine) return withEngine(check);
  const save = running();
  if (!save || save.room) return;
  const count = save.layout.wrongCells(save.attempt.values).length;
  const verdict = count > 0 ? t("checkWrong", { count }) : t("checkRight");
  // What the page shows already is not worth a hint, or a daily game's rank.
  const isKnown = save.game.mode === "strict" || view.message === verdict;
  view.hint = undefined;
  tell(isKnown || act({ type: "check" }) ? verdict : t("noHintsLeft"));
}

export function toggleFullscreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  change?.catch(() => tell(t("noFullscreen")));
}
