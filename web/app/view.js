// Draws the page from the current save, and from what only this tab knows.

/** @import { Hint, Save } from "./types.js" */
import { isOnline } from "./api.js";
import { Board } from "./board.js";
import { highlightNudge, highlightPart } from "./coach/highlight.js";
import { stepOf } from "./coach/hints.js";
import { CoachPanel } from "./coach/panel.js";
import { offerText, renderCollection } from "./collections/view.js";
import { byId, setText, withOptions } from "./dom.js";
import { isEmbedded } from "./embed/link.js";
import { DAILY, isReviveOffered } from "./games.js";
import { Layout } from "./layout.js";
import { showLearn } from "./learn/screen.js";
import { authorsOnBoard } from "./rooms/members.js";
import { renderRoom, roomCover } from "./rooms/view.js";
import { COLLECTION, ROOM, currentSlot, read, readSave, write } from "./storage.js";
import { isText, language, t } from "./texts.js";
import { CUSTOM } from "./variants.js";
import { renderControls } from "./view/controls.js";
import { renderConnection, renderFacts, renderMessage } from "./view/status.js";

/**
 * @typedef {object} View
 * @property {number} selected
 * @property {boolean} [hasPendingOne] A 1 has been typed that may begin a larger number.
 * @property {Hint} [hint]
 * @property {boolean} [isHintStale] The board has changed since the hint was asked for.
 * @property {number} part
 * @property {string} [message]
 * @property {string} [obstacle] Why an embed's link leads to no game.
 * @property {import("./collections/view.js").Offer} [offer] What an embed shows in place of a game, until the player agrees.
 * @property {boolean} isCached
 */

/** @type {View} */
export const view = { selected: 0, part: 0, isCached: false };

/** What the selection, and what the hint and the message, were about. */
const shown = { puzzle: "", game: "", digits: "", notes: "", hints: 0, slots: "" };

export const board = new Board(byId("table"), select);

export const coach = new CoachPanel(byId("coach"), {
  onTurn(part) {
    view.part = part;
    render();
  },
  onClose: () => showHint(undefined),
  onLesson: isEmbedded ? undefined : showLearn,
});

/** @param {number} cell @param {boolean} [takesFocus] */
export function select(cell, takesFocus = true) {
  view.selected = cell;
  write("selection", { puzzle: shown.puzzle, cell });
  if (takesFocus) board.focus(cell);
}

/** @param {Hint | undefined} hint @param {boolean} [isStale] */
export function showHint(hint, isStale) {
  [view.hint, view.isHintStale, view.part] = [hint, isStale, 0];
  render();
}

const explainedStep = () => (view.hint?.level === "explain" ? stepOf(view.hint) : undefined);

export function nextHintStage() {
  if (explainedStep()) return "apply";
  return view.hint ? "explain" : "hint";
}

/** @param {string} message Stays until a digit changes. */
export function tell(message) {
  view.message = message || undefined;
  render();
}

export function render() {
  const save = readSave();
  const layout = save?.puzzle && Layout.of(save.puzzle);
  if (save) view.offer = undefined;
  forgetOutdated(save, layout);
  renderFrame();
  renderRoom();
  renderFacts(save);
  renderCollection(save, view.offer);
  renderTable(save, layout);
  renderControls(save, view.selected, nextHintStage());
  renderCoach(save);
  renderMessage(save, view);
  renderConnection(view.isCached && layout !== undefined);
}

/** @param {Save | undefined} save @param {Layout | undefined} layout */
function forgetOutdated(save, layout) {
  // The game's id would not do: a game that began here gets it later.
  const puzzle = layout ? `${layout.givens.join("")} ${layout.solution.join("")}` : "";
  const game = `${language()} ${currentSlot()} ${puzzle} ${save?.room && save.attempt.status}`;
  const digits = `${game} ${save?.attempt.values}`;
  const [notes, hints] = [`${save?.attempt.notes}`, save?.attempt.hints ?? 0];
  if (save?.room === "together" && save.queue.length === 0 && shown.game === game) {
    // The others' moves do not take away what the player is reading, unless they fill the hint's cell.
    const cell = view.hint?.cell && layout?.numberOf(view.hint.cell);
    if (cell !== undefined && save.attempt.values[cell] === layout?.solution[cell]) view.hint = undefined;
  } else {
    // The news of why a board has gone is for the one that takes its place.
    const kept = !shown.puzzle && view.message === t("endedElsewhere") ? view.message : undefined;
    // Only a restart lowers the count of hints.
    if (shown.digits !== digits || hints < shown.hints) [view.hint, view.message] = [undefined, kept];
    // A nudge outlasts the notes that the player makes to follow it. An explanation is about the notes as they were.
    if (shown.notes !== notes && explainedStep()) view.hint = undefined;
  }
  if (shown.puzzle !== puzzle || save?.attempt.status !== "playing") view.hasPendingOne = false;
  if (layout && shown.puzzle !== puzzle) {
    const kept = read("selection");
    view.selected = kept?.puzzle === puzzle ? kept.cell : Math.max(0, layout.givens.indexOf(0));
  }
  Object.assign(shown, { puzzle, game, digits, notes, hints });
}

function renderFrame() {
  document.documentElement.lang = language();
  document.documentElement.dataset.theme = read("theme") ?? "";
  for (const node of document.querySelectorAll("[data-text], [data-label]")) {
    const [text, label] = [node.getAttribute("data-text"), node.getAttribute("data-label")];
    if (isText(text) && node.textContent !== t(text)) node.textContent = t(text);
    if (isText(label)) node.ariaLabel = t(label);
  }
  const options = (read("variants") ?? []).map(({ id, name }) => [id, name]);
  if (options.length > 0) options.push([CUSTOM, t("custom")]);
  if (readSave(DAILY)) options.push([DAILY, t("daily")]);
  if (readSave(COLLECTION)) options.push([COLLECTION, read("credit")?.collection ?? t("collections")]);
  const room = read("visit")?.room;
  if (room) options.push([ROOM, t(room.type === "race" ? "race" : "together")]);
  const select = /** @type {HTMLSelectElement} */ (byId("slot"));
  if (shown.slots !== `${options}`) withOptions(select, options);
  [shown.slots, select.value] = [`${options}`, currentSlot()];
}

/** @param {Save | undefined} save @param {Layout | undefined} layout */
function renderTable(save, layout) {
  const isPaused = save?.attempt.status === "paused";
  const isShown = save && layout && !isPaused;
  // A room's board comes unasked, and the keys should work on it at once.
  const isNew = isShown && save.room && board.grid.hidden && !document.querySelector("dialog[open]");
  const hadFocus = isNew || byId("table").contains(document.activeElement);
  if (isShown) board.show(sceneOf(save, layout));
  else board.hide();
  byId("cover").hidden = Boolean(isShown);
  byId("resume").hidden = !isPaused;
  setText("resume", t(isReviveOffered(save) ? "revive" : "resume"));
  const needsPaste = !save && currentSlot() === CUSTOM && !isEmbedded;
  byId("paste").hidden = !needsPaste;
  const waiting = needsPaste ? "customText" : isOnline() ? "loading" : "needsConnection";
  const pause = save?.attempt.startedAt === undefined ? "paused" : "pausedClockRuns";
  setText("cover-text", isPaused ? t(pause) : (view.obstacle ?? offerText(view.offer) ?? roomCover() ?? t(waiting)));
  if (hadFocus && isShown) board.focus(view.selected);
  else if (hadFocus) byId("resume").focus();
}

/** @param {Save} save @param {Layout} layout @returns {import("./board.js").Scene} */
function sceneOf(save, layout) {
  const { values, notes, marked = [] } = save.attempt;
  const visit = save.room === "together" ? read("visit") : undefined;
  const [position, step] = [{ layout, values, notes }, explainedStep()];
  const highlight = step ? highlightPart(position, step, view.part) : view.hint && highlightNudge(layout, view.hint);
  const mistaken = step && view.hint?.type === "mistake" && view.hint.cell ? [layout.numberOf(view.hint.cell)] : [];
  const wrong = save.game.mode === "strict" ? layout.wrongCells(values) : [...marked, ...mistaken];
  const authors = visit && authorsOnBoard(save, visit);
  return { ...position, selected: view.selected, wrong, highlight, authors, pending: view.hasPendingOne ? 1 : 0 };
}

/** @param {Save | undefined} save */
function renderCoach(save) {
  const step = save?.attempt.status === "playing" ? explainedStep() : undefined;
  if (!step && coach.node.contains(document.activeElement)) byId("hint").focus({ preventScroll: true });
  coach.show(step, view.part);
}
