// The server's game is not the one that this device played on. The player says what becomes of their moves.

/** @import { Game, Move, Save } from "../types.js" */
import { request } from "../api.js";
import { showDialog } from "../dialog.js";
import { paragraph } from "../dom.js";
import { catchUp, create } from "../games.js";
import { Layout, digitsIn } from "../layout.js";
import { hasEnded } from "../rules.js";
import { saveOf } from "../saves.js";
import { writeSave } from "../storage.js";
import { fetchGame, withMove } from "../sync.js";
import { t } from "../texts.js";
import { tell } from "../view.js";

/** @param {string} slot @param {Save} mine */
export async function showConflict(slot, mine) {
  const theirs = await fetchGame(mine.game.id);
  const canJoin = theirs && !hasEnded(theirs) && theirs.attempt === mine.game.attempt;
  const keep = canJoin
    ? { text: t("addMine"), run: () => addMine(slot, mine) }
    : { text: t("keepMine"), run: () => keepMine(slot, mine) };
  const drop = { text: t("dropMine"), run: async () => writeSave(slot, theirs && (await saveOf(theirs, mine.puzzle))) };
  const text = canJoin ? t("conflictMoved", { count: mine.queue.length }) : t("conflictGone");
  if (await showDialog(t("conflictTitle"), [paragraph(text)], [keep, drop])) await catchUp();
}

/** @param {Save} save @param {Move[]} moves */
const withMoves = (save, moves) => moves.reduce((soFar, move) => withMove(soFar, move) ?? soFar, save);

/** @param {string} slot @param {Save} mine */
async function addMine(slot, mine) {
  const path = `games/${mine.game.id}`;
  /** @type {Game} */
  let theirs = await request("GET", path);
  if (theirs.status === "paused") theirs = /** @type {{game: Game}} */ (await request("POST", `${path}/resume`)).game;
  const joined = withMoves(
    await saveOf(theirs, mine.puzzle),
    mine.queue.map(({ move }) => move),
  );
  writeSave(slot, joined);
  const count = mine.queue.length - joined.queue.length;
  if (count > 0) tell(t("leftOut", { count }));
}

/** Starts the puzzle again, with this device's digits and notes. @param {string} slot @param {Save} mine */
async function keepMine(slot, { game, puzzle, attempt: { values, notes } }) {
  if (!puzzle) return writeSave(slot, undefined);
  const layout = Layout.of(puzzle);
  /** @type {Move[]} */
  const digits = layout.cells
    .filter((cell) => values[cell])
    .map((cell) => ({ type: "place", ...layout.placeOf(cell), value: values[cell] }));
  /** @type {Move[]} */
  const noted = layout.cells.map((cell) => ({
    type: "set_notes",
    ...layout.placeOf(cell),
    values: digitsIn(notes[cell]),
  }));
  const copy = withMoves(await create({ puzzle_code: puzzle.code, mode: game.mode }), [...digits, ...noted]);
  // As a batch, so that a copied board sets no best time.
  writeSave(slot, { ...copy, queue: copy.queue.map((queued) => ({ ...queued, offline: true })) });
}
