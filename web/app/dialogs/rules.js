/** @import { Puzzle } from "../types.js" */
import { showDialog } from "../dialog.js";
import { element } from "../dom.js";
import { isEmbedded } from "../embed/link.js";
import { currentRules, variantName } from "../games.js";
import { isMix, rulesOf } from "../puzzle-rules.js";
import { currentSlot, read, readSave, write } from "../storage.js";
import { t } from "../texts.js";

export function showRules() {
  const puzzle = readSave()?.puzzle;
  if (!puzzle) return undefined;
  const rules = (puzzle.rules || isMix(puzzle) ? rulesOf(puzzle) : [currentRules()]).map((rule) =>
    element("li", {}, rule),
  );
  return showDialog(t("rules"), [creditOf(puzzle), element("ul", { className: "stack" }, ...rules)]);
}

/** The title and the author are a stranger's text, which may run from right to left. @param {Puzzle} puzzle */
function creditOf(puzzle) {
  const title = element("b", {}, element("bdi", {}, puzzle.title ?? variantName(puzzle)));
  const author = puzzle.author ? [element("br"), `${t("setBy")} `, element("bdi", {}, puzzle.author)] : [];
  return element("p", {}, title, ...author);
}

/** Shows the rules of a mix once, since some have no drawing. It waits until no other dialog is open. */
export function introduceRules() {
  const { game, puzzle, attempt } = readSave() ?? {};
  if (!puzzle || !isMix(puzzle) || attempt?.status !== "playing" || document.querySelector("dialog")) return;
  // A dialog would take the focus from the framing page.
  if (isEmbedded && !document.hasFocus()) return;
  if (read("introduced")?.[currentSlot()] === puzzle.code) return;
  write("introduced", { ...read("introduced"), [currentSlot()]: puzzle.code });
  void showRules();
  // The player did not ask for them, so reading must not cost a rank.
  if (isEmbedded || game?.daily_date) document.querySelector("dialog")?.classList.add("stops-clock");
}
