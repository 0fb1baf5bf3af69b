// How a collection and its puzzles are named. Titles and authors are a stranger's text, which may run from right to left.

/** @import { Collection, CollectionPuzzle, CollectionSummary, Credit } from "../types.js" */
import { connection } from "../device.js";
import { element } from "../dom.js";
import { variantName } from "../games.js";
import { duration, language, levelName, t } from "../texts.js";

const HOUR_MS = 3_600_000;

/** @param {Collection} collection @param {CollectionPuzzle} puzzle @returns {Credit} */
export const creditOf = (collection, { index, title, author }) => ({
  collection: collection.title,
  index,
  title,
  author,
});

/** @param {Pick<Credit, "index" | "title">} puzzle */
export const titleOf = ({ index, title }) => title ?? t("puzzleNumber", { number: index + 1 });

/** @param {{author?: string}} puzzle @returns {(Node | string)[]} */
export const byline = ({ author }) => (author ? [`${t("setBy")} `, element("bdi", {}, author)] : []);

/** @param {CollectionPuzzle} puzzle */
export const levelOf = (puzzle) =>
  puzzle.difficulty === "unrated" ? variantName(puzzle) : `${variantName(puzzle)}, ${levelName(puzzle)}`;

/** @param {CollectionPuzzle} puzzle */
export const detailsOf = (puzzle) => [...byline(puzzle), puzzle.author ? " · " : "", levelOf(puzzle)];

/** @param {string} instant */
export const isFuture = (instant) => connection.toLocalTime(instant) > Date.now();

/** @param {string} instant */
export const timeName = (instant) =>
  new Date(instant).toLocaleString(language(), { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

/** Nothing for a collection that stays open. @param {CollectionSummary} collection */
export function timeLeft({ closes_at, status }) {
  if (!closes_at) return undefined;
  const leftMs = connection.toLocalTime(closes_at) - Date.now();
  if (status === "closed" || leftMs <= 0) return t("collectionClosed");
  const hours = Math.floor(leftMs / HOUR_MS);
  /** @param {number} count @param {string} unit */
  const amount = (count, unit) => count.toLocaleString(language(), { style: "unit", unit, unitDisplay: "long" });
  const days = [amount(Math.floor(hours / 24), "day"), ...(hours % 24 > 0 ? [amount(hours % 24, "hour")] : [])];
  return t("timeLeft", { time: hours < 24 ? duration(leftMs) : days.join(", ") });
}

/** @param {CollectionSummary} collection */
export const progressOf = ({ completed, puzzle_count }) => t("solvedOf", { count: completed, total: puzzle_count });

/** Why no puzzle can be started, if that is so. @param {Collection} collection */
export function whyAllLocked({ status, signed_in_only, puzzles }) {
  if (puzzles.some((puzzle) => puzzle.status !== "locked")) return undefined;
  if (status === "closed") return t("collectionOver");
  const isAnyDue = puzzles.some(({ opens_at }) => !opens_at || !isFuture(opens_at));
  return t(signed_in_only && isAnyDue ? "signedInOnly" : "nothingOpenYet");
}
