/** @import { Save } from "../types.js" */
import { isInRankedCollection } from "../../sdk/src/attempts.js";
import { ignoreUnreachable } from "../api.js";
import { puzzleAfter } from "../collections/catalogue.js";
import { showCollection } from "../collections/dialogs.js";
import { offerPuzzle } from "../collections/play.js";
import { Complaint, panel, rewording, showDialog, unlessSlow } from "../dialog.js";
import { element, figures, paragraph } from "../dom.js";
import { playAgain } from "../embed/game.js";
import { isEmbedded, namesPuzzle } from "../embed/link.js";
import { restart } from "../games.js";
import { offerReview } from "../review/open.js";
import { readSave } from "../storage.js";
import { duration, levelName, t } from "../texts.js";
import { hasRank, rankText, whyUnranked } from "../view/status.js";
import { showDaily } from "./daily.js";
import { standingsWithRank } from "./leaderboard.js";
import { missingNameField } from "./name.js";
import { showNewGame } from "./new-game.js";

/** @type {HTMLElement | undefined} */
let shown;

/** For an ending that another tab or device has overtaken. */
export function closeEnding() {
  shown?.closest("dialog")?.close();
  shown = undefined;
}

/** The full client has the daily leaderboard in a dialog of its own. @param {Save} save */
function standingsOf({ game }) {
  const { collection, index, daily_date, variant, size, difficulty } = game;
  if (isInRankedCollection(game)) {
    const load = () => standingsWithRank(`collections/${collection}/leaderboard`, { index: `${index}` });
    return panel(() => load().catch(rewording({ not_found: "collectionGone" })));
  }
  if (!isEmbedded || !daily_date) return undefined;
  return panel(() => standingsWithRank(`daily/${daily_date}/leaderboard`, { variant, size: `${size}`, difficulty }));
}

/** @param {Save} save @param {boolean} hasStandings They say that a game is ranked, but not why it is not. */
function factsOf(save, hasStandings) {
  const { game, attempt } = save;
  const numbers = figures([
    [t("difficulty"), levelName(game)],
    [t("time"), duration(attempt.clock.elapsedMs)],
    [t("mistakes"), attempt.mistakes],
    [t("hints"), attempt.hints],
  ]);
  return hasRank(save) && (!hasStandings || whyUnranked(save)) ? [numbers, paragraph(rankText(save))] : [numbers];
}

/** @param {Save} save */
export async function showEnding(save) {
  const { game, attempt } = save;
  const content = (shown = element("div", { className: "stack" }));
  const standings = standingsOf(save);
  const facts = element("div", { className: "stack" }, ...factsOf(save, standings !== undefined));
  const loadStandings = async () => {
    await standings?.load();
    // The server has the last move by now, and its time and its verdict are the ones that count.
    if (standings && shown === content) facts.replaceChildren(...factsOf(readSave() ?? save, true));
  };
  const next = game.collection ? puzzleAfter(game.collection, game.index ?? 0).catch(ignoreUnreachable) : undefined;
  // While the last moves are still on their way, there probably is a next puzzle.
  const [name, hasNext = true] = await Promise.all([
    hasRank(save) && !whyUnranked(save) ? unlessSlow(missingNameField()) : undefined,
    next ? unlessSlow(next.then(Boolean)) : false,
    standings && unlessSlow(loadStandings()),
  ]);
  if (shown !== content) return;
  if (standings) name?.node.addEventListener("change", () => name.save().then(standings.load, () => undefined));
  content.append(facts, ...(name ? [name.node] : []), ...(standings ? [standings.node] : []));
  const keys = /** @type {const} */ (["leaderboard", "newGame", "allPuzzles", "restart", "close"]);
  const [board, another, all, again, close] = keys.map((key) => ({ text: t(key), run: name?.save }));
  /** @param {AbortSignal} cancelled */
  const goOn = async (cancelled) => {
    await name?.save();
    const found = await next;
    if (!found) throw new Complaint(t("noNextPuzzle"));
    await offerPuzzle(found.collection, found.puzzle, cancelled);
  };
  const following = { text: t("nextPuzzle"), run: goOn };
  const outside = isEmbedded ? (namesPuzzle ? [] : [another]) : [...(game.daily_date ? [board] : []), another];
  const onward = game.collection ? [...(hasNext ? [following] : []), all] : outside;
  // The first choice is the main one, and a solved board is not to be wiped by a stray Enter.
  const usual = onward.length > 0 ? [...onward, again, close] : [close, again];
  // A solved puzzle can be played again from its collection, and a small screen has no room for four choices.
  const choices = game.collection && attempt.status === "completed" ? [...onward, close] : usual;
  const closed = showDialog(t(attempt.status === "completed" ? "completed" : "gameOver"), [content], choices);
  if (save.puzzle) offerReview(facts);
  const chosen = await closed;
  if (chosen === another) await (isEmbedded ? playAgain() : showNewGame());
  if (chosen === all && game.collection) await showCollection(game.collection);
  if (chosen === again) await restart();
  if (chosen === board) await showDaily(game.daily_date, game);
}
