// What this browser keeps. Every read goes to localStorage, so that two tabs see the same.

/** @import { Credit, Save, Variant, Visit } from "./types.js" */
import { recall, remember } from "./embed/history.js";
import { embedKey } from "./embed/keys.js";
import { isEmbedded } from "./embed/link.js";

/**
 * @typedef {object} Settings
 * @property {string} token
 * @property {boolean} isForgotten The server refuses the token, and the player has not been told yet.
 * @property {{id: string, token: string}} deviceLink The last token that was made for another device.
 * @property {string} slot
 * @property {{puzzle: string, cell: number}} selection
 * @property {boolean} isNoting
 * @property {string} language
 * @property {string} theme
 * @property {Variant[]} variants
 * @property {unknown} pack Of earlier releases.
 * @property {Visit} visit
 * @property {boolean} hasCollections
 * @property {string[]} openedCollections Their ids, the latest first.
 * @property {Credit} credit Of the puzzle in the collections' slot.
 * @property {Record<string, string>} introduced By slot, the code of the last puzzle whose rules were shown unasked.
 */
/** @typedef {Settings & {[save: `save.${string}`]: Save}} Kept */

/** The slot of the room that the player is in. */
export const ROOM = "room";
/** The slot of the puzzle that was last opened from a collection. */
export const COLLECTION = "collection";

/** @param {string} name */
const keyOf = (name) => (isEmbedded ? embedKey(name) : `ninefold.${name}`);

/** @type {Map<string, string>} Stands in where storage is refused or full. */
const unsaved = new Map(isEmbedded ? recall() : []);

/** Fires "change" when this tab writes something. Another tab's writes fire the window's "storage". */
export const changes = new EventTarget();

/** @returns {Storage | undefined} */
function disk() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/**
 * @template {keyof Kept} Name
 * @param {Name} name
 * @returns {Kept[Name] | undefined}
 */
export function read(name) {
  return JSON.parse(unsaved.get(name) ?? disk()?.getItem(keyOf(name)) ?? "null") ?? undefined;
}

/**
 * @template {keyof Kept} Name
 * @param {Name} name
 * @param {Kept[Name] | undefined} value
 */
export function write(name, value) {
  const text = JSON.stringify(value ?? null);
  try {
    if (value === undefined) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
  if (isEmbedded) remember(unsaved);
  changes.dispatchEvent(new Event("change"));
}

export const isLasting = () => unsaved.size === 0;

export const names = () => [
  ...new Set([...unsaved.keys(), ...Object.keys(disk() ?? {}).map((key) => key.replace(keyOf(""), ""))]),
];

/** The slots that have held a game: variants, "daily", "collection", "room", and those of retired games. */
export const slots = () => names().flatMap((name) => (name.startsWith("save.") ? name.slice("save.".length) : []));

export const currentSlot = () => read("slot") ?? "classic";

export const readSave = (slot = currentSlot()) => read(`save.${slot}`);

/** @param {string} slot @param {Save | undefined} save */
export const writeSave = (slot, save) => write(`save.${slot}`, save);

/** Without a token, the next request makes a new player. @param {string} [token] */
export function changePlayer(token) {
  if (currentSlot() === ROOM) write("slot", read("visit")?.cameFrom);
  write("visit", undefined);
  writeSave(ROOM, undefined);
  write("token", token);
  write("deviceLink", undefined);
  write("isForgotten", undefined);
}

export function dropSaves() {
  for (const slot of slots()) writeSave(slot, undefined);
}
