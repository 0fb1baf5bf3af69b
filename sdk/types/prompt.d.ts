/**
 * Gives what `work` gives, or nothing if the server is out of reach or slow.
 * @template T @param {Device} device @param {() => Promise<T>} work @returns {Promise<T | undefined>}
 */
export function ifPrompt<T>(device: Device, work: () => Promise<T>): Promise<T | undefined>;
import type { Device } from "./device.js";
