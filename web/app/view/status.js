// What the page says about the game and the connection.

/** @import { Save } from "../types.js" */
/** @import { View } from "../view.js" */
import { elapsedMs, hasEnded, isInRankedCollection } from "../../sdk/src/attempts.js";
import { changesBoard, restartsIn } from "../../sdk/src/sync/queue.js";
import { isOnline, isSlow } from "../api.js";
import { dateName, isLate, today } from "../dates.js";
import { device } from "../device.js";
import { byId, setText } from "../dom.js";
import { isEmbedded, namesPuzzle } from "../embed/link.js";
import { currentRules, mistakeLimit } from "../games.js";
import { outcomeOf } from "../rooms/dialogs.js";
import { clockMs, isDone, shownVisit } from "../rooms/visit.js";
import { isLasting, readSave, slots } from "../storage.js";
import { duration, isText, levelName, t } from "../texts.js";

/** @param {Save | undefined} save */
export function renderFacts(save) {
  const limit = save?.game.mistake_limit ? `/${mistakeLimit(save)}` : "";
  const date = save?.game.daily_date;
  const day = date && date !== today() ? ` · ${dateName(date, { day: "numeric", month: "short" })}` : "";
  const visit = shownVisit();
  const level = save?.game ?? visit?.room;
  setText("level", level ? levelName(level) + day : "");
  // An embed has no room for a variant's rules below the board.
  byId("rules").hidden = !save?.puzzle?.rules && !(isEmbedded && save?.puzzle && save.game.variant !== "classic");
  byId("again").hidden = !(isEmbedded && save && hasEnded(save.attempt));
  setText("again", t(save && hasMoreAtEnd(save) ? "result" : namesPuzzle ? "restart" : "newGame"));
  setText("mistakes", save?.game.mode === "strict" ? `${t("mistakes")} ${save.attempt.mistakes}${limit}` : "");
  const time = visit ? clockMs(visit) : save ? elapsedMs(save.attempt, Date.now()) : 0;
  setText("timer", time === undefined ? "" : duration(time));
  setText("rank", save && hasRank(save) ? rankText(save) : "");
}

/** Whether the game is of a kind that can be ranked. @param {Save} save */
export const hasRank = ({ game }) => game.daily_date !== undefined || isInRankedCollection(game);

/** Whether an embed's ending leads to standings or other puzzles, and so is worth opening again. @param {Save} save */
export const hasMoreAtEnd = ({ game }) => game.daily_date !== undefined || game.collection !== undefined;

/** The server's reason, or the one that it will give once it has the queued moves. @param {Save} save */
export function whyUnranked({ game, attempt, queue, local }) {
  if (restartsIn(queue) > 0) return "not_first_attempt";
  if (game.unranked_reason) return game.unranked_reason;
  if (local) return "not_timed_by_server";
  if (attempt.status === "game_over") return "game_over";
  if (attempt.hints > 0) return "hints_used";
  return game.status !== "completed" && isLate(game.daily_date ?? "") ? "too_late" : undefined;
}

/** @param {Save} save */
export function rankText(save) {
  const reason = whyUnranked(save);
  const key = reason === "too_late" && save.game.collection ? "unrankedClosed" : `unranked_${reason}`;
  return t(!reason ? "ranked" : isText(key) ? key : "unranked");
}

/** @param {Save | undefined} save @param {View} view */
export function renderMessage(save, view) {
  const loud = view.hasPendingOne ? t("pendingOne") : (view.message ?? (save && remarkOn(save, view)));
  setText("message", loud ?? currentRules());
  byId("message").classList.toggle("loud", loud !== undefined);
}

/** @param {Save} save @param {View} view */
function remarkOn({ game, attempt, room }, { hint }) {
  const visit = shownVisit();
  if (visit && hasEnded(attempt)) return isDone(visit) ? outcomeOf(visit) : t("awaitingResult");
  if (hasEnded(attempt)) return t(attempt.status === "completed" ? "completed" : "gameOver");
  if (attempt.status === "paused") return undefined;
  if (hint?.level === "nudge") return hint.text;
  if (game.mode !== "relaxed" || !attempt.values.every(Boolean)) return undefined;
  return t(room ? "fullButWrongInRoom" : "fullButWrong");
}

/** @param {boolean} hasPage Whether the page and its game would open without a connection. */
export function renderConnection(hasPage) {
  const trouble = !isOnline() ? "offline" : isSlow() ? "slow" : !isLasting() ? "notSaved" : undefined;
  const count = slots().reduce((sum, slot) => sum + (readSave(slot)?.queue.filter(changesBoard).length ?? 0), 0);
  const isReady = hasPage && device.engine !== undefined;
  setText("connection", trouble ? t(trouble, { count }) : isReady ? t("availableOffline") : "");
  byId("connection").classList.toggle("trouble", trouble !== undefined);
}
