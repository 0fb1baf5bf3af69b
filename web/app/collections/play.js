// Puts a collection's puzzle on the board. All collections share one slot.

/** @import { Collection, CollectionPuzzle, Save } from "../types.js" */
import { hasEnded } from "../../sdk/src/attempts.js";
import { slotPlaying, startInCollection } from "../../sdk/src/collections/play.js";
import { retire } from "../../sdk/src/sync/retired.js";
import { device } from "../device.js";
import { Complaint, cancel, rewording, showDialog } from "../dialog.js";
import { element, paragraph } from "../dom.js";
import { mayLose, put, resume, switchTo } from "../games.js";
import { COLLECTION, readSave, write, writeSave } from "../storage.js";
import { sendSoon } from "../sync.js";
import { t } from "../texts.js";
import { creditOf, detailsOf, titleOf } from "./words.js";

/** Whether a game that gives up the slot can be continued from its collection. @param {Save} save */
const canBeContinued = ({ game, local }) =>
  game.collection !== undefined && local?.state !== "kept" && local?.state !== "counted";

/**
 * Starts the puzzle, or goes on with its game. A ranked one's clock starts at once.
 * @param {Collection} collection @param {CollectionPuzzle} puzzle @param {AbortSignal} [cancelled]
 */
export async function playInCollection(collection, puzzle, cancelled) {
  const request = { collection: collection.id, index: puzzle.index, auto_clean_notes: true };
  if (slotPlaying(device, request) !== COLLECTION) {
    const old = readSave(COLLECTION);
    if (old?.inConflict) throw new Complaint(t("conflictTitle"));
    if (old && !canBeContinued(old) && !(await mayLose(COLLECTION))) return;
    // A game that was left offline still waits in a slot of its own.
    const waiting = slotPlaying(device, request);
    const save =
      (waiting && readSave(waiting)) ||
      (await startInCollection(device, request).catch(rewording({ not_found: "collectionGone" })));
    if (cancelled?.aborted) {
      if (!waiting && !save.local) retire(device, save, !hasEnded(save.attempt));
      return sendSoon();
    }
    put(COLLECTION, save);
    if (waiting) writeSave(waiting, undefined);
  }
  write("credit", creditOf(collection, puzzle));
  switchTo(COLLECTION);
  await resume();
}

/** What the player must know before a ranked puzzle starts, or starts again. @param {Collection} collection @param {CollectionPuzzle} puzzle */
export const warningFor = ({ ranked }, { status }) =>
  !ranked || status === "playing" ? undefined : t(status === "open" ? "rankedStart" : "rankedAgain");

/**
 * Asks before it starts a ranked clock. Says whether the player went ahead.
 * @param {Collection} collection @param {CollectionPuzzle} puzzle @param {AbortSignal} [cancelled]
 */
export async function offerPuzzle(collection, puzzle, cancelled) {
  const warning = warningFor(collection, puzzle);
  if (!warning) return playInCollection(collection, puzzle, cancelled).then(() => true);
  /** @type {import("../dialog.js").Choice} */
  const start = { text: t("start"), run: (cancelled) => playInCollection(collection, puzzle, cancelled) };
  const content = [element("p", {}, ...detailsOf(puzzle)), paragraph(warning)];
  return (await showDialog(titleOf(puzzle), content, [start, cancel()])) === start;
}
