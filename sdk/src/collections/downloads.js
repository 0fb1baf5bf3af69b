// The collections that a device keeps for offline play: the server's last answer, with the endings that came after it.

/** @import { Device } from "../device.js" */
/** @import { Collection, CollectionPuzzle, Save } from "../types.js" */
import { hasEnded } from "../attempts.js";
import { isProblem } from "../errors.js";

const PREFIX = "collection.";

/** @param {string} id */
export const pathOf = (id) => `collections/${encodeURIComponent(id)}`;

/** @param {Device} device */
export const downloadedIds = ({ store }) =>
  store.names().flatMap((name) => (name.startsWith(PREFIX) ? name.slice(PREFIX.length) : []));

/** @param {Device} device @param {string} id @returns {Collection | undefined} */
const readStored = ({ store }, id) => store.read(PREFIX + id);

/** @param {Device} device @param {string} id */
export const removeDownload = ({ store }, id) => store.write(PREFIX + id, undefined);

/** @param {Device} device @param {string} id */
const savesIn = (device, id) =>
  device.slots().flatMap((slot) => {
    const save = device.readSave(slot);
    return save?.game.collection === id ? save : [];
  });

/** Changes `collection`. A puzzle that was completed once stays so. @param {Collection} collection @param {Save} save */
function addEnding(collection, { game, attempt, puzzle: played }) {
  const puzzle = collection.puzzles[game.index ?? -1];
  if (!puzzle || puzzle.status === "completed" || puzzle.puzzle_code !== played?.code) return;
  puzzle.status = attempt.status === "completed" ? "completed" : "game_over";
  delete puzzle.game_id;
  collection.completed += Number(attempt.status === "completed");
}

/** Call it when an attempt ends: its save may be gone before the server is asked again. @param {Device} device @param {Save} save */
export function noteEnding(device, save) {
  const collection = save.game.collection && readStored(device, save.game.collection);
  if (!collection) return;
  addEnding(collection, save);
  device.store.write(PREFIX + collection.id, collection);
}

/**
 * Fetches a collection with its codes, and keeps it unless it is ranked. Call it in turn, so that no ending reaches the
 * server between its answer and the look at what is still unsent.
 * @param {Device} device @param {string} id @returns {Promise<Collection>}
 */
export async function download(device, id) {
  /** @type {Collection} */
  const collection = await device.connection.request("GET", `${pathOf(id)}?download=true`).catch((error) => {
    if (isProblem(error, "not_found")) removeDownload(device, id);
    throw error;
  });
  if (collection.ranked) {
    removeDownload(device, id);
    return collection;
  }
  for (const save of savesIn(device, id)) {
    const isUnsent = save.local ? save.local.state !== "counted" : save.queue.length > 0;
    if (isUnsent && hasEnded(save.attempt)) addEnding(collection, save);
  }
  device.store.write(PREFIX + id, collection);
  return asOfNow(device, collection);
}

/** @param {Device} device @param {string} id @returns {Collection | undefined} As the server will have it. */
export function readDownload(device, id) {
  const collection = readStored(device, id);
  return collection && asOfNow(device, collection);
}

/** Applies the server's rules for locks to what has happened since it answered. @param {Device} device @param {Collection} collection @returns {Collection} */
function asOfNow(device, collection) {
  const { id, closes_at, in_order, puzzles } = collection;
  const isClosed = closes_at ? device.connection.toLocalTime(closes_at) <= Date.now() : false;
  const begun = savesIn(device, id).flatMap(({ game, attempt, isToDelete }) =>
    hasEnded(attempt) || isToDelete ? [] : game.index,
  );
  /** @param {CollectionPuzzle} puzzle @returns {CollectionPuzzle["status"]} */
  const statusOf = ({ index, status, puzzle_code }) => {
    if (status !== "completed" && begun.includes(index)) return "playing";
    if (status !== "locked" && status !== "open") return status;
    // A puzzle whose time had not come has no code.
    const isUnlocked = in_order && puzzle_code && puzzles[index - 1]?.status === "completed";
    return isClosed ? "locked" : isUnlocked ? "open" : status;
  };
  return {
    ...collection,
    status: isClosed ? "closed" : collection.status,
    puzzles: puzzles.map((puzzle) => ({ ...puzzle, status: statusOf(puzzle) })),
  };
}

/** For another player, who keeps the puzzles and begins at the start. @param {Device} device */
export function forgetProgress(device) {
  for (const collection of downloadedIds(device).flatMap((id) => readStored(device, id) ?? [])) {
    for (const puzzle of collection.puzzles) {
      const isLocked = puzzle.status === "locked" || (collection.in_order && puzzle.index > 0);
      Object.assign(puzzle, { status: isLocked ? "locked" : "open", game_id: undefined });
    }
    device.store.write(PREFIX + collection.id, { ...collection, completed: 0 });
  }
}
