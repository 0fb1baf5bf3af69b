/**
 * Holds everything in memory too. Writes reach the storage one at a time and in order, so wherever the process is killed,
 * the storage holds a state that this one once had.
 * @param {KeyValueStorage} storage
 * @param {string} prefix
 * @returns {Promise<Store>}
 */
export function storeIn(storage: KeyValueStorage, prefix: string): Promise<Store>;
/** Every read goes to `localStorage`, so that two tabs see the same. @param {string} prefix @returns {Store} */
export function browserStore(prefix: string): Store;
/**
 * Each `set` must replace a value whole, or not at all.
 */
export type KeyValueStorage = {
    get: (key: string) => Promise<string | null | undefined>;
    set: (key: string, value: string) => Promise<unknown>;
    delete: (key: string) => Promise<unknown>;
};
import type { Store } from "./types.js";
