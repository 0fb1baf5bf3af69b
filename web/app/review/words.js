// How a review names an entry.

/** @import { ReviewEntry } from "../types.js" */
import { element } from "../dom.js";
import { duration, t } from "../texts.js";

export const VERDICTS = /** @type {const} */ (["deduced", "guess", "mistake", "hint"]);

/** A verdict that a later server adds is shown as the plainest. @param {ReviewEntry} entry */
export const verdictOf = ({ verdict }) => VERDICTS.find((known) => known === verdict) ?? "deduced";

/** The verdict's shape, in its colour. @param {string} verdict */
export const badge = (verdict) => element("span", { className: `badge ${verdict}` });

/** @param {ReviewEntry} entry */
export const entryName = ({ cell, value }) =>
  t("entryAt", { digit: value, row: cell.row + 1, column: cell.column + 1 });

/** @param {ReviewEntry} entry */
export const timeTaken = ({ took_ms }) =>
  took_ms < 60_000 ? t("seconds", { count: took_ms < 1000 ? "<1" : Math.floor(took_ms / 1000) }) : duration(took_ms);
