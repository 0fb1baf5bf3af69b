/**
 * Gives what `work` gives, or nothing if the server is out of reach or slow.
 * @template T @param {Device} device @param {() => Promise<T>} work @returns {Promise<T | undefined>}
 */
export function ifPrompt<T>(device: Device, work: () => Promise<T>): Promise<T | undefined>;
/** @param {Device} device @param {Schemas["NewGameRequest"]} request @returns {Promise<string>} The game's slot. */
export function newGame(device: Device, request: Schemas["NewGameRequest"]): Promise<string>;
/** A new game does not wait longer than this for the server. */
export const LONGEST_WAIT_MS: 1500;
import type { Device } from "./device.js";
import type { Schemas } from "./types.js";
