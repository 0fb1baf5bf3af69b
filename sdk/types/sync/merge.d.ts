/** The cells in which one side's entry must give way. @param {Save} mine @param {Save} theirs */
export function overlaps(mine: Save, theirs: Save): number[];
/**
 * Their game, with this device's changes queued.
 * @param {Device} device
 * @param {Save} mine
 * @param {Save} theirs
 * @param {boolean} replaces Whether this device's entry wins in every overlap. Otherwise only where they have no digit.
 * @returns {{save: Save, leftOut: number}}
 */
export function merge(device: Device, mine: Save, theirs: Save, replaces: boolean): {
    save: Save;
    leftOut: number;
};
/**
 * This device's board as a game of its own, with its mistakes, hints and time.
 * @param {Device} device
 * @param {Save} mine
 * @param {boolean} isCounted Whether the statistics have this attempt already.
 * @returns {Save | undefined}
 */
export function keptBoard(device: Device, mine: Save, isCounted: boolean): Save | undefined;
import type { Save } from "../types.js";
import type { Device } from "../device.js";
