/** @import { Puzzle, Schemas } from "../types.js" */
import { keepProblem } from "../../sdk/src/errors.js";
import { Problem, askEither } from "../api.js";
import { Complaint, cancel, showDialog } from "../dialog.js";
import { choice, element, labelled } from "../dom.js";
import { playPuzzle, variantName } from "../games.js";
import { read } from "../storage.js";
import { isText, t } from "../texts.js";
import { isPlain } from "../variants.js";

/** Most puzzles that people paste are of this variant, whatever they played last. */
const USUAL = "classic";

export function showPaste() {
  const text = element("textarea", { rows: 7, spellcheck: false });
  // A bare grid cannot be of the other variants, and a text with constraints needs no choice.
  const variant = choice(
    (read("variants") ?? []).filter(({ id }) => isPlain(id)).map(({ id, name }) => [id, name]),
    USUAL,
  );
  /** @param {AbortSignal} cancelled */
  const run = async (cancelled) => {
    // A daily puzzle's link holds no puzzle to read, so it is followed.
    const dailyLink = text.value.match(/#daily&\S+/);
    if (dailyLink) location.hash = dailyLink[0];
    else await playPuzzle(await puzzleIn(text.value, variant), cancelled);
  };
  return showDialog(
    t("paste"),
    [labelled(t("pasteText"), text), labelled(t("variant"), variant)],
    [{ text: t("play"), run }, cancel()],
  );
}

/** @param {string} text @param {HTMLSelectElement} variant @returns {Promise<Puzzle>} */
async function puzzleIn(text, variant) {
  const { verdict, puzzle, detail, reason, subject = "", states_rules } = await analyse(text, variant.value);
  if (puzzle) return puzzle;
  const cause = `unreadable_${reason}`;
  if (isText(cause)) throw new Complaint(t(cause, { name: subject }));
  // The verdict comes in the player's language, and tells of drawings that may stand for rules.
  if (states_rules) throw new Complaint(detail);

  const key = `verdict_${verdict}`;
  const facts = { variant: variantName({ variant: variant.value }), count: text.match(/[\d.]/g)?.length ?? 0 };
  const complaint = t(isText(key) ? key : "verdict_unreadable", facts);
  // A grid does not say which rules it was made for.
  const others = verdict === "unreadable" || verdict === "too_complex" ? [] : [...variant.options];
  for (const { value, text: name } of others.filter((option) => !option.selected)) {
    if (!(await analyse(text, value).catch(() => undefined))?.puzzle) continue;
    variant.value = value;
    throw new Complaint(`${complaint} ${t("otherVariantFits", { variant: name })}`);
  }
  throw new Complaint(complaint);
}

/** @param {string} text @param {string} variant @returns {Promise<Schemas["Analysis"]>} */
async function analyse(text, variant) {
  // Without a variant, the text's own regions or cages decide.
  const request = /** @type {Schemas["SolveRequest"]} */ ({ text, ...(variant !== USUAL && { variant }) });
  const analysis = await askEither("puzzles/solve", (engine) => engine.solve(request), request).catch(keepProblem);
  return analysis instanceof Problem ? { verdict: "unreadable", detail: "" } : analysis;
}
