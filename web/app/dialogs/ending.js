/** @import { Save } from "../types.js" */
import { showDialog, unlessSlow } from "../dialog.js";
import { element, figures, paragraph } from "../dom.js";
import { playAgain } from "../embed/game.js";
import { isEmbedded, namesPuzzle } from "../embed/link.js";
import { restart } from "../games.js";
import { duration, levelName, t } from "../texts.js";
import { rankText, whyUnranked } from "../view/status.js";
import { showDaily } from "./daily.js";
import { missingNameField } from "./name.js";
import { showNewGame } from "./new-game.js";

/** @type {HTMLElement | undefined} */
let shown;

/** For an ending that another tab or device has overtaken. */
export function closeEnding() {
  shown?.closest("dialog")?.close();
  shown = undefined;
}

/** @param {Save} save */
export async function showEnding(save) {
  const { game, attempt } = save;
  const content = (shown = element("div", { className: "stack" }));
  const name = game.daily_date && !whyUnranked(save) ? await unlessSlow(missingNameField()) : undefined;
  if (shown !== content) return;
  content.append(
    figures([
      [t("difficulty"), levelName(game)],
      [t("time"), duration(attempt.clock.elapsedMs)],
      [t("mistakes"), attempt.mistakes],
      [t("hints"), attempt.hints],
    ]),
    ...(game.daily_date ? [paragraph(rankText(save))] : []),
    ...(name ? [name.node] : []),
  );
  const [board, another, again, close] = /** @type {const} */ (["leaderboard", "newGame", "restart", "close"]).map(
    (key) => ({ text: t(key), run: name?.save }),
  );
  const onward = isEmbedded ? (namesPuzzle ? [] : [another]) : [...(game.daily_date ? [board] : []), another];
  // The first choice is the main one, and a solved board is not to be wiped by a stray Enter.
  const choices = onward.length > 0 ? [...onward, again, close] : [close, again];
  const chosen = await showDialog(t(attempt.status === "completed" ? "completed" : "gameOver"), [content], choices);
  if (chosen === another) await (isEmbedded ? playAgain() : showNewGame());
  if (chosen === again) await restart();
  if (chosen === board) await showDaily(game.daily_date, game);
}
