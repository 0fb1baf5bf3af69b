// What the page itself says of a collection: whose puzzle is on the board, and an embed's puzzle that waits for Start.

/** @import { Collection, CollectionPuzzle, Save } from "../types.js" */
import { byId, element, setText } from "../dom.js";
import { COLLECTION, currentSlot, read } from "../storage.js";
import { language, t } from "../texts.js";
import { warningFor } from "./play.js";
import { byline, levelOf, timeLeft, titleOf } from "./words.js";

/** @typedef {{collection: Collection, puzzle?: CollectionPuzzle}} Offer Without a puzzle, it offers only the standings. */

/** What the line shows, so that it is not built anew at each move. */
let shown = "";

/** @param {Save | undefined} save @param {Offer | undefined} offer */
export function renderCollection(save, offer) {
  document.documentElement.classList.toggle("has-collections", read("hasCollections") === true);
  const credit = offer?.puzzle ?? (save && currentSlot() === COLLECTION ? read("credit") : undefined);
  const wanted = JSON.stringify([language(), credit]);
  if (shown !== wanted) {
    const setter = credit?.author ? [" ", element("span", {}, ...byline(credit))] : [];
    const parts = credit ? [element("b", {}, element("bdi", {}, titleOf(credit))), ...setter] : [];
    byId("credit").replaceChildren(...parts);
    byId("credit").title = byId("credit").textContent ?? "";
  }
  shown = wanted;
  byId("begin").hidden = !offer;
  setText("begin", t(!offer?.puzzle ? "leaderboard" : offer.puzzle.status === "open" ? "start" : "playAgain"));
}

/** @param {Offer | undefined} offer */
export function offerText(offer) {
  if (!offer?.puzzle) return undefined;
  const { collection, puzzle } = offer;
  const text = warningFor(collection, puzzle) ?? t(puzzle.status === "completed" ? "completed" : "gameOver");
  return [levelOf(puzzle), text, timeLeft(collection)].filter(Boolean).join("\n");
}
