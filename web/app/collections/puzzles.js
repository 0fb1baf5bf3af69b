// A collection's puzzles, a page at a time: as rows where they have names or dates, and otherwise as numbered tiles.

/** @import { Collection, CollectionPuzzle } from "../types.js" */
import { range } from "../../sdk/src/attempts.js";
import { dialogButton } from "../dialog.js";
import { choice, element } from "../dom.js";
import { duration, t } from "../texts.js";
import { firstToPlay } from "./catalogue.js";
import { offerPuzzle } from "./play.js";
import { detailsOf, isFuture, levelOf, timeName, titleOf } from "./words.js";

const ROWS_A_PAGE = 10;
const TILES_A_PAGE = 25;

/** @type {Record<string, {sign: string, className: string, label: import("../texts.js").TextKey} | undefined>} By status. */
const MARKS = {
  completed: { sign: "✓", className: "solved", label: "puzzleSolved" },
  playing: { sign: "…", className: "unfinished", label: "unfinished" },
  game_over: { sign: "×", className: "gameOver", label: "gameOver" },
  locked: { sign: "", className: "locked", label: "locked" },
};

/** @param {Collection} collection */
export function puzzlePages(collection) {
  const { puzzles } = collection;
  const hasRows = puzzles.length <= ROWS_A_PAGE || puzzles.some((one) => one.title ?? one.author ?? one.opens_at);
  const perPage = hasRows ? ROWS_A_PAGE : TILES_A_PAGE;
  const count = Math.ceil(puzzles.length / perPage);
  const wanted = firstToPlay(collection);
  const shownFirst = wanted ?? puzzles.findLast(({ status }) => status !== "locked");
  const list = element("div", { className: hasRows ? "puzzle-rows" : "puzzle-tiles" });
  const pages = choice(
    range(count).map((page) => [`${page}`, `${page * perPage + 1}–${Math.min((page + 1) * perPage, puzzles.length)}`]),
    `${Math.floor((shownFirst?.index ?? 0) / perPage)}`,
  );
  /** @param {string} sign @param {string} ariaLabel @param {number} step */
  const arrow = (sign, ariaLabel, step) => {
    const turn = () => {
      pages.selectedIndex = Math.max(0, Math.min(count - 1, pages.selectedIndex + step));
      show();
    };
    return Object.assign(dialogButton(sign, turn), { ariaLabel });
  };
  const [previous, next] = [arrow("‹", t("earlierPuzzles"), -1), arrow("›", t("laterPuzzles"), 1)];
  const show = () => {
    const page = pages.selectedIndex;
    [previous.ariaDisabled, next.ariaDisabled] = [`${page === 0}`, `${page === count - 1}`];
    const buttons = puzzles.slice(page * perPage, (page + 1) * perPage).map((puzzle) => {
      const button = dialogButton("", async (close, cancelled) => {
        if (await offerPuzzle(collection, puzzle, cancelled)) close();
      });
      (hasRows ? fillRow : fillTile)(button, puzzle);
      return Object.assign(button, {
        className: MARKS[puzzle.status]?.className ?? "",
        disabled: puzzle.status === "locked",
        ariaCurrent: puzzle === wanted ? "true" : null,
      });
    });
    list.replaceChildren(...buttons);
  };
  Object.assign(pages, { ariaLabel: t("puzzles"), onchange: show });
  show();
  return count > 1 ? [element("div", { className: "pages" }, previous, pages, next), list] : [list];
}

/** @param {HTMLElement} button @param {CollectionPuzzle} puzzle */
function fillTile(button, puzzle) {
  const mark = MARKS[puzzle.status];
  button.append(`${puzzle.index + 1}`, element("small", {}, mark?.sign ?? ""));
  button.title = levelOf(puzzle);
  button.ariaLabel = titleOf(puzzle) + (mark ? `, ${t(mark.label)}` : "");
}

/** @param {HTMLElement} button @param {CollectionPuzzle} puzzle */
function fillRow(button, puzzle) {
  const [mark, { opens_at, elapsed_ms, status }] = [MARKS[puzzle.status], puzzle];
  const isUpcoming = status === "locked" && opens_at && isFuture(opens_at);
  const state = isUpcoming
    ? t("opensAt", { time: timeName(opens_at) })
    : [mark?.sign, mark && t(mark.label), elapsed_ms && duration(elapsed_ms)].filter(Boolean).join(" ");
  button.append(
    element("b", {}, element("bdi", {}, titleOf(puzzle))),
    element("small", {}, ...detailsOf(puzzle)),
    element("small", { className: "state" }, state),
  );
}
