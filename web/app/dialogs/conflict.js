// The server's game is not the one that this device played on. The player says what becomes of their moves.

/** @import { TextKey } from "../texts.js" */
/** @import { Settlement, Sides } from "../../sdk/src/sync/conflict.js" */
/** @import { Theirs } from "../../sdk/src/sync/reconcile.js" */
/** @import { Entries, Save } from "../types.js" */
import { digitsIn, isSameBoard } from "../../sdk/src/attempts.js";
import { fetchSides, keepingMine, settle } from "../../sdk/src/sync/conflict.js";
import { merge, overlaps } from "../../sdk/src/sync/merge.js";
import { changesBoard, hasUnsentMoves, restartsIn } from "../../sdk/src/sync/queue.js";
import { device } from "../device.js";
import { showDialog } from "../dialog.js";
import { element, paragraph, table, tableRow } from "../dom.js";
import { catchUp, variantName } from "../games.js";
import { currentSlot } from "../storage.js";
import { stepAway } from "../sync/presence.js";
import { levelName, t } from "../texts.js";
import { tell } from "../view.js";

/** @typedef {{content: Node[], ways: [TextKey, Settlement][]}} Offer */

/** @param {string} slot */
export async function showConflict(slot) {
  const sides = await fetchSides(device, slot);
  if (!sides) return;
  const { mine, theirs, ending, isCounted } = sides;
  const isRestored = mine.cause === "restored";
  const canMerge = theirs && sides.canMerge;
  const { content, ways } = canMerge ? offerToMerge(mine, theirs) : offerToKeep(sides);
  if (ending)
    content.push(element("p", {}, element("b", {}, t(ending === "completed" ? "mergeSolves" : "mergeLoses"))));
  ways.push([isRestored ? "takeTheirs" : hasUnsentMoves(mine) ? "dropMine" : "dropBoard", () => ({ save: theirs })]);
  // With the same entries on both sides there is nothing to ask.
  if (canMerge && !ending && isSameBoard(mine.attempt, theirs.attempt)) return choose(slot, ways[0][1]);

  const which = `${mine.game.daily_date ? t("daily") : variantName(mine.game)}, ${levelName(mine.game)}`;
  const isGone = !theirs && !isCounted;
  const title = isRestored ? "restoredTitle" : isGone ? "goneTitle" : mine.cause ? "refusedTitle" : "conflictTitle";
  const choices = ways.map(([key, settlement]) => ({ text: t(key), run: () => choose(slot, settlement) }));
  if (await showDialog(t(title), [paragraph(which), ...content], choices)) await catchUp();
}

/** @param {string} slot @param {Settlement} settlement */
async function choose(slot, settlement) {
  const settled = await settle(device, slot, settlement);
  if (settled && slot !== currentSlot()) stepAway(false, slot);
  if (settled?.leftOut) tell(t("leftOut", { count: settled.leftOut }));
}

/** @param {Save} mine @param {Theirs} theirs @returns {Offer} */
function offerToMerge(mine, theirs) {
  const [cells, { size }, isRestored] = [overlaps(mine, theirs), mine.game, mine.cause === "restored"];
  const rows = cells.map((cell) => {
    const name = `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
    return tableRow([name, entryIn(mine.attempt, cell), entryIn(theirs.attempt, cell)]);
  });
  const headings = [t("cell"), t("here"), t(mine.cause ? "onServer" : "onOtherDevice")];
  const differences = cells.length > 0 ? [table(headings, rows)] : [];
  /** @param {boolean} replaces @returns {Settlement} */
  const merged = (replaces) => (now) => merge(device, now, theirs, replaces);
  if (isRestored)
    return { content: [paragraph(t("restoredText")), ...differences], ways: [["keepMine", merged(true)]] };

  const count = mine.queue.filter(changesBoard).length;
  const isContested = cells.some((cell) => theirs.attempt.values[cell]);
  const texts = [
    t(mine.cause ? "conflictRefused" : "conflictMoved", { count }),
    restartsIn(mine.queue) > 0 ? t("conflictRestart") : "",
    cells.length > 0 ? t(isContested ? "conflictDigits" : "conflictNotes") : "",
  ];
  /** @type {Offer} */
  const offer = {
    content: [...texts.filter(Boolean).map(paragraph), ...differences],
    ways: [["addMine", merged(false)]],
  };
  if (isContested) offer.ways.push(["replaceTheirs", merged(true)]);
  return offer;
}

/** @param {Entries} entries @param {number} cell */
const entryIn = ({ values, notes }, cell) =>
  values[cell] || (notes[cell] ? `${t("notes")} ${digitsIn(notes[cell]).join(" ")}` : t("empty"));

/** @param {Sides} sides @returns {Offer} */
function offerToKeep(sides) {
  const { mine, theirs, isCounted } = sides;
  const isRestored = mine.cause === "restored";
  const isRestarted = theirs && theirs.game.attempt > mine.game.attempt;
  const cause = isRestored
    ? "restoredText"
    : !theirs && !isCounted
      ? "conflictGone"
      : isRestarted
        ? "conflictRestarted"
        : "conflictEnded";
  return {
    content: [paragraph(t(cause)), paragraph(t(isCounted ? "keepUncounted" : "keepText"))],
    ways: [["keepMine", keepingMine(device, sides)]],
  };
}
