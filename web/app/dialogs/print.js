// Has the server make a PDF of this puzzle, or of new ones of its level.

/** @import { Level } from "../types.js" */
import { Busy, Problem, Unreachable, fetchFile } from "../api.js";
import { Complaint, cancel, showDialog } from "../dialog.js";
import { choice, element, labelled } from "../dom.js";
import { isSameLevel, variantName, variantOf } from "../games.js";
import { readSave } from "../storage.js";
import { levelName, t } from "../texts.js";
import { currentCode } from "./sharing.js";

/** They fill one page. */
const NEW_PUZZLES = 4;
const LETTER_REGIONS = ["US", "CA"];
/** A browser may ask where to save the file before it reads it. */
const FILE_KEPT_MS = 5 * 60_000;

export function showPrint() {
  const game = readSave()?.game;
  if (!game) throw new Complaint(t("printNothing"));
  const { variant, size, difficulty } = game;
  const level = { variant, size, difficulty };
  const fresh = t("printNew", { count: NEW_PUZZLES, variant: variantName(level), level: levelName(level) });
  const puzzles = choice([["this", t("printThis")], ...(canBeMade(level) ? [["new", fresh]] : [])]);
  const paper = choice(
    [
      ["a4", "A4"],
      ["letter", t("paperLetter")],
      ["a5", "A5"],
      ["6x9", t("paper6x9")],
    ],
    LETTER_REGIONS.includes(navigator.language.split("-").at(-1)?.toUpperCase() ?? "") ? "letter" : "a4",
  );
  const solutions = choice([
    ["", t("solutionsNone")],
    ["yes", t("solutionsAtBack")],
  ]);

  /** @param {AbortSignal} cancelled */
  const order = async (cancelled) => {
    const content =
      puzzles.value === "new"
        ? { sections: [{ ...level, count: NEW_PUZZLES }], per_page: NEW_PUZZLES }
        : { sections: [{ puzzle_codes: [await currentCode()] }], per_page: 1 };
    const book = { ...content, solutions: Boolean(solutions.value), paper: paper.value };
    download(await fetchFile("books", book, cancelled), "sudoku.pdf");
  };
  const fields = [labelled(t("puzzles"), puzzles), labelled(t("paper"), paper), labelled(t("solutions"), solutions)];
  return showDialog(t("print"), fields, [
    { text: t("printDownload"), run: (cancelled) => order(cancelled).catch(reword) },
    cancel(),
  ]);
}

/** A pasted puzzle may have rules or a rating that the server does not make. @param {Level} level */
const canBeMade = (level) =>
  variantOf(level.variant)?.levels.some((made) => isSameLevel({ ...made, variant: level.variant }, level));

/** @param {unknown} error */
function reword(error) {
  if (error instanceof Unreachable) throw new Complaint(t(error instanceof Busy ? "printBusy" : "printOffline"));
  throw error instanceof Problem && error.code !== "level_unavailable" ? new Complaint(t("printRefused")) : error;
}

/** A download needs neither a pop-up nor a frame, which the page's policy forbids. @param {Blob} file @param {string} name */
function download(file, name) {
  const href = URL.createObjectURL(file);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_KEPT_MS);
}
