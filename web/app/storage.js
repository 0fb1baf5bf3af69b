// What this browser keeps. Every read goes to localStorage, so that two tabs see the same.

/** @import { Save, Variant } from "./types.js" */
/** @typedef {{token: string, slot: string, language: string, theme: string, variants: Variant[], [save: `save.${string}`]: Save}} Kept */

const PREFIX = "ninefold.";
/** @type {Map<string, string>} Stands in where storage is refused or full. */
const unsaved = new Map();

/** Fires "change" when something is written, here or in another tab. */
export const changes = new EventTarget();
addEventListener("storage", () => changes.dispatchEvent(new Event("change")));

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
  return JSON.parse(unsaved.get(name) ?? disk()?.getItem(PREFIX + name) ?? "null") ?? undefined;
}

/**
 * @template {keyof Kept} Name
 * @param {Name} name
 * @param {Kept[Name] | undefined} value
 */
export function write(name, value) {
  const text = JSON.stringify(value ?? null);
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
  changes.dispatchEvent(new Event("change"));
}

export const isLasting = () => unsaved.size === 0;

/** @returns {string[]} The slots that have held a game: variants, and "daily". */
export function slots() {
  const names = [...unsaved.keys(), ...Object.keys(disk() ?? {}).map((key) => key.replace(PREFIX, ""))];
  return [...new Set(names)].filter((name) => name.startsWith("save.")).map((name) => name.slice("save.".length));
}

export const currentSlot = () => read("slot") ?? "classic";

export const readSave = (slot = currentSlot()) => read(`save.${slot}`);

/** @param {string} slot @param {Save | undefined} save */
export const writeSave = (slot, save) => write(`save.${slot}`, save);

/** @param {string} [token] The next player's. */
export function forgetPlayer(token) {
  for (const slot of slots()) writeSave(slot, undefined);
  write("token", token);
}
