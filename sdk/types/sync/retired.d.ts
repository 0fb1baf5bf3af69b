/** A daily game stays on the server, paused, so that it can be continued. @param {Device} device @param {Save | undefined} save */
export function retire(device: Device, save: Save | undefined): void;
/** Call it once the slot's moves are sent. @param {Device} device @param {string} slot */
export function dispose(device: Device, slot: string): Promise<void>;
export function isRetired(slot: string): boolean;
export function isGivenUp(save: Save): boolean;
import type { Device } from "../device.js";
import type { Save } from "../types.js";
