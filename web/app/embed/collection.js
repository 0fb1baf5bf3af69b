// Opens the newest open puzzle of the collection that an embed's link names.

/** @import { Collection } from "../types.js" */
import { hasEnded } from "../../sdk/src/attempts.js";
import { retire } from "../../sdk/src/sync/retired.js";
import { isProblem } from "../api.js";
import { collections, firstToPlay } from "../collections/catalogue.js";
import { showCollection } from "../collections/dialogs.js";
import { playInCollection } from "../collections/play.js";
import { whyAllLocked } from "../collections/words.js";
import { device } from "../device.js";
import { Complaint, explain, waitFor } from "../dialog.js";
import { COLLECTION, readSave, write, writeSave } from "../storage.js";
import { sendSoon } from "../sync.js";
import { t } from "../texts.js";
import { render, view } from "../view.js";

/** It is chosen once for each load of the page, so that a puzzle which opens later does not take a board away. */
let isChosen = false;

/** Of several that opened together, it is the first that is still to play. @param {Collection} collection */
function newestOpen(collection) {
  const open = collection.puzzles.filter(({ status }) => status !== "locked");
  /** @param {{opens_at?: string}} puzzle */
  const timeOf = ({ opens_at }) => Date.parse(opens_at ?? collection.opens_at);
  const latest = Math.max(...open.map(timeOf));
  const newest = open.filter((puzzle) => timeOf(puzzle) === latest);
  const saved = readSave(COLLECTION);
  const begun = saved && !hasEnded(saved.attempt) && newest.find(({ index }) => index === saved.game.index);
  const wanted = begun || firstToPlay(collection, newest);
  return wanted ?? newest.find(({ index }) => index === saved?.game.index) ?? newest.at(-1);
}

/** @param {string} id */
export async function openInCollection(id) {
  if (isChosen && (readSave(COLLECTION) || view.offer)) return;
  const collection = await collections.get(id).catch((error) => {
    if (!isProblem(error, "not_found", "invalid_request")) throw error;
  });
  const [puzzle, saved] = [collection && newestOpen(collection), readSave(COLLECTION)];
  write("slot", COLLECTION);
  if (saved && (!puzzle || puzzle.index === saved.game.index)) return void (isChosen = true);
  if (!collection) throw new Complaint(t("collectionGone"));
  if (!puzzle) {
    if (collection.ranked && collection.status === "closed") view.offer = { collection };
    throw new Complaint(whyAllLocked(collection));
  }
  // Loading a page starts neither a ranked clock nor a second attempt.
  if (puzzle.status === "playing" || (puzzle.status === "open" && !collection.ranked)) {
    await playInCollection(collection, puzzle);
  } else {
    view.offer = { collection, puzzle };
    retire(device, saved, saved && !hasEnded(saved.attempt));
    writeSave(COLLECTION, undefined);
    sendSoon();
  }
  isChosen = true;
}

/** What the button on the cover does. */
export async function takeOffer() {
  const { collection, puzzle } = view.offer ?? {};
  if (!collection) return;
  if (!puzzle) return showCollection(collection.id);
  try {
    await waitFor(t("start"), playInCollection(collection, puzzle));
  } catch (error) {
    if (!(error instanceof Complaint || isProblem(error, "puzzle_locked"))) throw error;
    // The collection has closed or gone since the page was loaded.
    view.obstacle = explain(error);
    view.offer = error instanceof Complaint || !collection.ranked ? undefined : { collection };
    render();
  }
}
