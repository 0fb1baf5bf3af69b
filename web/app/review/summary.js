// What a review says of the whole game. Each part leads to an entry or to a technique.

/** @import { Review, ReviewEntry } from "../types.js" */
/** @import { Techniques } from "./techniques.js" */
import { element } from "../dom.js";
import { t } from "../texts.js";
import { VERDICTS, badge, entryName, timeTaken, verdictOf } from "./words.js";

const LONGEST_SHOWN = 3;

/** @param {Review} review */
export function headline({ entries, complete }) {
  const count = entries.filter((entry) => verdictOf(entry) === "deduced").length;
  return complete && count === entries.length ? t("reviewAll") : t("reviewSome", { count, total: entries.length });
}

/** The legend of the timeline. @param {ReviewEntry[]} entries @param {(among: ReviewEntry[]) => void} goToNext */
export function tally(entries, goToNext) {
  const buttons = VERDICTS.flatMap((verdict) => {
    const among = entries.filter((entry) => verdictOf(entry) === verdict);
    const label = [badge(verdict), `${t(`entry_${verdict}`)} `, element("b", {}, `${among.length}`)];
    return among.length > 0 ? element("button", { type: "button", onclick: () => goToNext(among) }, ...label) : [];
  });
  return element("div", { className: "tally" }, ...buttons);
}

/** @param {string} title @param {HTMLElement[][]} rows */
function section(title, rows) {
  const list = element("ul", {}, ...rows.map((row) => element("li", {}, ...row)));
  return rows.length > 0 ? [element("section", {}, element("h3", {}, title), list)] : [];
}

/** @param {Review} review @param {Techniques} techniques @param {(among: ReviewEntry[]) => void} goToNext */
export function summary({ entries, guesses, practise, complete }, techniques, goToNext) {
  const advice = practise
    .flatMap((id) => techniques.get(id) ?? [])
    .map((technique) => [
      element("p", {}, element("b", {}, technique.name), element("small", {}, technique.description)),
      ...techniques.buttons(technique),
    ]);
  const longest = [...entries].sort((one, other) => other.took_ms - one.took_ms).slice(0, LONGEST_SHOWN);
  const thinks = longest.map((entry) => {
    const verdict = verdictOf(entry);
    const cause = (verdict === "deduced" && techniques.get(entry.technique)?.name) || t(`entry_${verdict}`);
    const label = [
      badge(verdict),
      element("b", {}, timeTaken(entry)),
      ` ${entryName(entry)} `,
      element("small", {}, cause),
    ];
    return [element("button", { type: "button", className: "entry", onclick: () => goToNext([entry]) }, ...label)];
  });
  const remarks = [...(complete ? [] : [t("reviewCutShort")]), ...(guesses > 0 ? [t("guessCaveat")] : [])];
  return [
    ...remarks.map((text) => element("p", { className: "remark" }, text)),
    ...section(t("worthPractising"), advice),
    ...section(t("longestThinks"), thinks),
  ];
}
