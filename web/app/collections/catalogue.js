// Reads the app's collections. Those that are not ranked are kept when the player opens them, for offline play.

/** @import { Collection, CollectionPuzzle } from "../types.js" */
import { downloadedIds, readDownload, removeDownload } from "../../sdk/src/collections/downloads.js";
import { Collections } from "../../sdk/src/collections/index.js";
import { isProblem, request } from "../api.js";
import { device } from "../device.js";
import { rewording } from "../dialog.js";
import { isEmbedded } from "../embed/link.js";
import { read, write } from "../storage.js";

/** An app with a new collection every week must not fill the browser's storage. */
const DOWNLOADS_KEPT = 5;

export const collections = new Collections(device);

/** The menu offers collections only if there are any. */
export async function lookForCollections() {
  /** @type {import("../types.js").Schemas["CollectionList"]} */
  const { items } = await request("GET", "collections?limit=1");
  const hasAny = items.length > 0 || undefined;
  if (read("hasCollections") !== hasAny) write("hasCollections", hasAny);
}

/** @param {string} id @returns {Promise<Collection>} */
export async function openCollection(id) {
  const collection = await collections.get(id).catch(rewording({ not_found: "collectionGone" }));
  if (!collection.ranked && !isEmbedded) void keep(id);
  return collection;
}

/** @param {string} id */
async function keep(id) {
  const recent = [...new Set([id, ...(read("openedCollections") ?? [])])].slice(0, DOWNLOADS_KEPT);
  write("openedCollections", recent);
  for (const old of downloadedIds(device)) if (!recent.includes(old)) removeDownload(device, old);
  // The next look at the collection tries again.
  if (!downloadedIds(device).includes(id)) await collections.download(id).catch(() => undefined);
}

/** A ranked puzzle counts only once, and any other can be tried until it is solved. @param {Collection} collection @param {CollectionPuzzle} puzzle */
export const isToPlay = ({ ranked }, { status }) =>
  status === "open" || status === "playing" || (status === "game_over" && !ranked);

/** The puzzle that the player is likely to want. @param {Collection} collection @param {CollectionPuzzle[]} [among] */
export const firstToPlay = (collection, among = collection.puzzles) =>
  among.find(({ status }) => status === "playing") ?? among.find((puzzle) => isToPlay(collection, puzzle));

/** The next one to play, or else one that was left out. @param {string} id @param {number} index */
export async function puzzleAfter(id, index) {
  const collection =
    readDownload(device, id) ??
    (await collections.get(id).catch((error) => (isProblem(error, "not_found") ? undefined : Promise.reject(error))));
  if (!collection) return undefined;
  const others = [...collection.puzzles.slice(index + 1), ...collection.puzzles.slice(0, index)];
  const puzzle = others.find((other) => isToPlay(collection, other));
  return puzzle && { collection, puzzle };
}
