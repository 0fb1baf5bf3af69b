/**
 * Plays a move here at once, and on the server as soon as possible. Says whether it did anything.
 * @param {Device} device @param {string} slot @param {Move} move
 */
export function act(device: Device, slot: string, move: Move): boolean;
/** @param {Device} device */
export function sendSoon(device: Device): void;
/** @param {Device} device */
export function hasWork(device: Device): boolean;
/** Call it in turn. @param {Device} device @param {string[]} first The slots to begin with. */
export function sendAll(device: Device, first?: string[]): Promise<void>;
/** @param {Device} device @param {string} slot @param {Save} before */
export function sendNext(device: Device, slot: string, before: Save): Promise<void>;
/**
 * For what this device cannot foresee: steps made elsewhere, and a board that it has not seen.
 * @param {Device} device @param {string} slot @param {string} route
 */
export function actOnServer(device: Device, slot: string, route: string): Promise<void>;
import type { Device } from "../device.js";
import type { Move } from "../types.js";
import type { Save } from "../types.js";
