// Where games are kept: in a caller's own storage, or in the browser's.

/** @import { Store } from "./types.js" */

/**
 * @typedef {object} KeyValueStorage Each `set` must replace a value whole, or not at all.
 * @property {(key: string) => Promise<string | null | undefined>} get
 * @property {(key: string, value: string) => Promise<unknown>} set
 * @property {(key: string) => Promise<unknown>} delete
 */

/** The storage cannot list its keys, so one of them does. */
const NAMES = "names";

/**
 * Holds everything in memory too. Writes reach the storage one at a time and in order, so wherever the process is killed,
 * the storage holds a state that this one once had.
 * @param {KeyValueStorage} storage
 * @param {string} prefix
 * @returns {Promise<Store>}
 */
export async function storeIn(storage, prefix) {
  /** @type {Map<string, string>} */
  const texts = new Map();
  for (const name of JSON.parse((await storage.get(prefix + NAMES)) ?? "[]")) {
    const text = await storage.get(prefix + name);
    if (typeof text === "string") texts.set(name, text);
  }
  /** @type {[name: string, text: string | undefined][]} A write that fails stays here, and is tried again. */
  const unwritten = [];
  /** @type {Promise<void>} */
  let flushing = Promise.resolve();
  const writeAll = async () => {
    for (; unwritten.length > 0; unwritten.shift()) {
      const [name, text] = unwritten[0];
      await (text === undefined ? storage.delete(prefix + name) : storage.set(prefix + name, text));
    }
  };
  const flush = () => (flushing = flushing.then(writeAll, writeAll));
  return {
    read: (name) => JSON.parse(texts.get(name) ?? "null") ?? undefined,
    write(name, value) {
      const text = value === undefined ? undefined : JSON.stringify(value);
      if (text === texts.get(name)) return;
      if (!texts.has(name)) unwritten.push([NAMES, JSON.stringify([...texts.keys(), name])]);
      unwritten.push([name, text]);
      if (text === undefined) texts.delete(name);
      else texts.set(name, text);
      // Whoever waits for a flush hears of a failure.
      flush().catch(() => undefined);
    },
    names: () => [...texts.keys()],
    flush,
  };
}

/** Every read goes to `localStorage`, so that two tabs see the same. @param {string} prefix @returns {Store} */
export function browserStore(prefix) {
  if (!("document" in globalThis))
    throw new Error('Outside a page, Ninefold.open needs `storage`. In Node, take folderStorage from "ninefold/node".');
  return {
    read: (name) => JSON.parse(localStorage.getItem(prefix + name) ?? "null") ?? undefined,
    write(name, value) {
      if (value === undefined) localStorage.removeItem(prefix + name);
      else localStorage.setItem(prefix + name, JSON.stringify(value));
    },
    names: () => Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])),
  };
}
