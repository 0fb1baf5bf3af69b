// Wires the page together.

import { hasEnded } from "../sdk/src/attempts.js";
import { attempt, check, enter, erase, hint, say, toggleNotes, togglePause, travel } from "./actions.js";
import { ignoreUnreachable, isOnline, isSlow } from "./api.js";
import { lookForCollections } from "./collections/catalogue.js";
import { device } from "./device.js";
import { explain } from "./dialog.js";
import { showConflict } from "./dialogs/conflict.js";
import { closeEnding, showEnding } from "./dialogs/ending.js";
import { showForgotten } from "./dialogs/forgotten.js";
import { menuButtons, showMenu } from "./dialogs/menu.js";
import { showNewGame } from "./dialogs/new-game.js";
import { showPaste } from "./dialogs/paste.js";
import { introduceRules, showRules } from "./dialogs/rules.js";
import { followLink } from "./dialogs/sharing.js";
import { byId } from "./dom.js";
import { takeOffer } from "./embed/collection.js";
import { openEmbedded, playAgain } from "./embed/game.js";
import { dropOldLinks } from "./embed/keys.js";
import { isEmbedded } from "./embed/link.js";
import { catchUp, loadVariants, startHere, switchTo } from "./games.js";
import { onKey, settleOne } from "./keyboard.js";
import { translateRules } from "./puzzle-rules.js";
import { showReview } from "./review/open.js";
import { showRoom } from "./rooms/dialogs.js";
import { leaveRoom } from "./rooms/membership.js";
import { sendRoomMoves } from "./rooms/moves.js";
import { followRoom, reconnectRoom, roomNews } from "./rooms/stream.js";
import { newsOf, renderCountdown } from "./rooms/view.js";
import { isDone, isInLobby, shownVisit } from "./rooms/visit.js";
import { ROOM, changes, currentSlot, read, readSave, slots } from "./storage.js";
import { hasWork, sendSoon } from "./sync.js";
import { announce, announceHint, news } from "./sync/news.js";
import { comeBack, stepAway, waitWhileCovered } from "./sync/presence.js";
import { t } from "./texts.js";
import { CUSTOM } from "./variants.js";
import { board, render, showHint, tell, view } from "./view.js";
import { hasMoreAtEnd, renderFacts } from "./view/status.js";

const RETRY_MS = 3000;
const TICK_MS = 250;

/** @param {import("./types.js").Save | undefined} save @returns {save is import("./types.js").Save} */
const isOver = (save) => save !== undefined && !save.room && hasEnded(save.attempt);

// An embed opens without a dialog, which would take the focus from the framing page.
let hadEnded = isEmbedded && isOver(readSave());
/** @type {string | undefined} The id of the last room whose result was shown unasked. */
let resultShown;
let isAsking = false;
let isReconnecting = false;
/** Each arrow key changes the list of variants, which must keep the focus for the next. */
let isChoosingByKey = false;

function onChange() {
  render();
  const save = readSave();
  if (isOver(save) && !hadEnded) void attempt(() => showEnding(save));
  if (!isOver(save)) closeEnding();
  hadEnded = isOver(save);
  const visit = shownVisit();
  if (visit && isDone(visit) && !isInLobby(visit.room) && resultShown !== visit.room.id) {
    resultShown = visit.room.id;
    void attempt(showRoom);
  }
  followRoom();
  const question = isAsking || document.hidden ? undefined : nextQuestion();
  if (!question) return;
  isAsking = true;
  void attempt(() => question().catch(ignoreUnreachable)).finally(() => (isAsking = false));
}

function nextQuestion() {
  // A link that is being followed may bring a token.
  if (read("isForgotten")) return isReconnecting ? undefined : showForgotten;
  const slot = slotInConflict();
  return slot && isOnline() ? () => showConflict(slot) : undefined;
}

const slotInConflict = () => slots().find((slot) => readSave(slot)?.inConflict);

async function reconnect() {
  if (isReconnecting) return;
  isReconnecting = true;
  /** @type {unknown} */
  const failure = isEmbedded ? undefined : await followLink().catch((error) => error);
  await attempt(() => Promise.all([loadVariants(), isEmbedded ? openEmbedded() : catchUp()]).catch(ignoreUnreachable));
  if (view.message === t("needsConnection") && isOnline()) view.message = undefined;
  isReconnecting = false;
  onChange();
  if (failure) tell(explain(failure));
  // The next reconnection looks again.
  if (!isEmbedded && isOnline() && read("token")) void lookForCollections().catch(() => undefined);
}

function retry() {
  void translateRules();
  const lacksGame =
    !readSave() && (isEmbedded ? !view.obstacle && !view.offer : ![CUSTOM, ROOM].includes(currentSlot()));
  const hasLink = !isEmbedded && location.hash !== "";
  if (!isOnline() || lacksGame || slotInConflict() || hasLink) void reconnect();
  else if (hasWork()) sendSoon();
}

function tick() {
  if (document.hidden) return;
  if (!isOnline() || isSlow()) void attempt(startHere);
  renderFacts(readSave());
  renderCountdown();
  // It shows the time that is left.
  if (view.offer) render();
  if (!isChoosingByKey) introduceRules();
  waitWhileCovered();
}

function onSight() {
  followRoom();
  if (document.hidden) return stepAway(true);
  comeBack();
  void reconnect();
}

function afterEnding() {
  const save = readSave();
  return save && hasMoreAtEnd(save) ? showEnding(save) : playAgain();
}

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  "new-game": showNewGame,
  "leave-room": leaveRoom,
  room: showRoom,
  menu: showMenu,
  rules: showRules,
  again: afterEnding,
  begin: takeOffer,
  paste: showPaste,
  pause: togglePause,
  resume: togglePause,
  undo: () => travel("undo"),
  redo: () => travel("redo"),
  erase,
  notes: toggleNotes,
  check,
  review: showReview,
};
for (const [id, work] of Object.entries(BUTTONS)) byId(id).onclick = () => attempt(work);
// The second click of two would count another hint, or apply one that has not been read.
byId("hint").onclick = ({ detail: clicks }) => clicks > 1 || hint();
byId("links").append(...menuButtons(6));
byId("pad").onclick = ({ target, detail: clicks }) => {
  const digit = target instanceof HTMLButtonElement ? Number(target.value) : 0;
  const isDoubleTap = clicks > 1 && readSave()?.attempt.values[view.selected] === digit;
  if (digit && !isDoubleTap) enter(digit);
};
byId("slot").onkeydown = () => void (isChoosingByKey = true);
byId("slot").onpointerdown = byId("slot").onblur = () => void (isChoosingByKey = false);
byId("slot").onchange = ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) return;
  switchTo(target.value);
  if (!isChoosingByKey) {
    target.blur();
    board.focus(view.selected);
  }
  tick();
  void translateRules();
  void attempt(() => catchUp().catch(ignoreUnreachable));
};
addEventListener("keydown", onKey);
addEventListener("pointerdown", ({ target }) => {
  settleOne(target instanceof Node && board.grid.contains(target) ? 1 : undefined);
});
addEventListener("hashchange", isEmbedded ? () => location.reload() : reconnect);
addEventListener("online", reconnect);
addEventListener("online", reconnectRoom);
addEventListener("offline", render);
document.addEventListener("visibilitychange", onSight);
// A dialog's closing does not bubble.
addEventListener("close", comeBack, { capture: true });
addEventListener("pagehide", () => document.hidden || stepAway(true));
addEventListener("storage", () => {
  // The tab that went out of sight was not this one.
  comeBack();
  onChange();
});
changes.addEventListener("change", onChange);
device.listener = { onNews: announce, onHint: announceHint, sendInRoom: sendRoomMoves };
news.addEventListener("message", (event) => tell(t(/** @type {CustomEvent} */ (event).detail)));
news.addEventListener("hint", (event) => {
  const { hint, isStale } = /** @type {CustomEvent} */ (event).detail;
  showHint(hint, isStale);
});
roomNews.addEventListener("event", (event) => {
  const [text, visit] = [newsOf(/** @type {CustomEvent} */ (event).detail), shownVisit()];
  // The lobby has no line for messages, and at the end that line holds the player's own result.
  if (text) (visit && (isInLobby(visit.room) || isDone(visit)) ? say : tell)(text);
});
setInterval(tick, TICK_MS);
setInterval(retry, RETRY_MS);

document.documentElement.classList.toggle("embed", isEmbedded);
onChange();
if (!globalThis.WebAssembly) tell(t("noWebAssembly"));
comeBack();
void reconnect();
if (isEmbedded) dropOldLinks();
else {
  // Browsers offer service workers only on HTTPS and on localhost. Without one the game needs a connection to open.
  navigator.serviceWorker?.register("sw.js").catch(() => undefined);
  void navigator.serviceWorker?.ready.then(() => {
    view.isCached = true;
    render();
  });
}
