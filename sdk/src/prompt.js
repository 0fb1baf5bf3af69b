// For work that the device can do without, or do itself.

/** @import { Device } from "./device.js" */
import { ignoreUnreachable } from "./errors.js";

/** Nothing of that kind waits longer than this for the server. */
const LONGEST_WAIT_MS = 1500;

/**
 * Gives what `work` gives, or nothing if the server is out of reach or slow.
 * @template T @param {Device} device @param {() => Promise<T>} work @returns {Promise<T | undefined>}
 */
export function ifPrompt(device, work) {
  if (!device.connection.isOnline() || device.connection.isSlow()) return Promise.resolve(undefined);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, LONGEST_WAIT_MS, undefined);
    const answer = work().catch((error) => void ignoreUnreachable(error));
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
