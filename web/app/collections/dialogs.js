// The list of the app's collections, and one of them with its progress and standings.

/** @import { Collection, CollectionSummary } from "../types.js" */
import { attempt } from "../actions.js";
import { dialogButton, panel, showDialog, unlessSlow, waitFor } from "../dialog.js";
import { standingsWithRank } from "../dialogs/leaderboard.js";
import { element, paragraph, showText } from "../dom.js";
import { t } from "../texts.js";
import { collections, firstToPlay, openCollection } from "./catalogue.js";
import { offerPuzzle } from "./play.js";
import { puzzlePages } from "./puzzles.js";
import { progressOf, timeLeft, whyAllLocked } from "./words.js";

const TICK_MS = 500;

export async function showCollections() {
  const items = await waitFor(t("collections"), collections.list());
  if (items.length === 1) return showCollection(items[0].id);
  const content = items.length > 0 ? items.map(entryFor) : [paragraph(t("noCollections"))];
  await showDialog(t("collections"), [element("div", { className: "puzzle-rows" }, ...content)]);
}

/** @param {CollectionSummary} collection */
function entryFor(collection) {
  const button = dialogButton(element("b", {}, element("bdi", {}, collection.title)), async (close, cancelled) => {
    const opened = await openCollection(collection.id);
    if (cancelled.aborted) return;
    close();
    void attempt(() => showOpened(opened));
  });
  const facts = [progressOf(collection), collection.ranked && t("ranked")].filter(Boolean).join(" · ");
  button.append(element("small", {}, facts), element("small", {}, timeLeft(collection) ?? ""));
  return button;
}

/** @param {string} id */
export const showCollection = async (id) => showOpened(await waitFor(t("collections"), openCollection(id)));

/** @param {Collection} collection */
async function showOpened(collection) {
  const { id, ranked, in_order, completed, puzzle_count, status } = collection;
  const clock = element("span", { role: "timer" }, timeLeft(collection) ?? "");
  const isUnlocking = in_order && status === "open" && completed < puzzle_count - 1;
  const note = whyAllLocked(collection) ?? (isUnlocking ? t("inOrder") : undefined);
  const content = [
    element("p", { className: "collection-facts" }, element("span", {}, progressOf(collection)), clock),
    element("progress", { className: "collection-progress", max: puzzle_count, value: completed, ariaHidden: "true" }),
    ...(note ? [paragraph(note)] : []),
    ...puzzlePages(collection),
  ];
  if (ranked) {
    const board = panel(() => standingsWithRank(`collections/${encodeURIComponent(id)}/leaderboard`));
    await unlessSlow(board.load());
    content.push(element("h3", {}, t(collection.final ? "finalStandings" : "leaderboard")), board.node);
  }
  const wanted = firstToPlay(collection);
  /** @type {import("../dialog.js").Choice[]} */
  const choices = [{ text: t("close") }];
  if (wanted) {
    const text = t(wanted.status === "playing" ? "continueNumber" : "playNumber", { number: wanted.index + 1 });
    choices.unshift({ text, run: (cancelled) => offerPuzzle(collection, wanted, cancelled) });
  }
  const timer = setInterval(() => showText(clock, timeLeft(collection) ?? ""), TICK_MS);
  await showDialog(collection.title, content, choices).finally(() => clearInterval(timer));
}
