/**
 * @param {Device} device
 * @param {Save | undefined} save
 * @param {boolean} [isToContinue] The game stays on the server, paused. A daily game always does.
 */
export function retire(device: Device, save: Save | undefined, isToContinue?: boolean): void;
/** Call it once the slot's moves are sent. @param {Device} device @param {string} slot */
export function dispose(device: Device, slot: string): Promise<void>;
export function isRetired(slot: string): boolean;
export function isGivenUp(save: Save): boolean;
import type { Device } from "../device.js";
import type { Save } from "../types.js";
