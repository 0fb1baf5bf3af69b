/** Call it when an attempt ends: its save may be gone before the server is asked again. @param {Device} device @param {Save} save */
export function noteEnding(device: Device, save: Save): void;
/**
 * Fetches a collection with its codes, and keeps it unless it is ranked. Call it in turn, so that no ending reaches the
 * server between its answer and the look at what is still unsent.
 * @param {Device} device @param {string} id @returns {Promise<Collection>}
 */
export function download(device: Device, id: string): Promise<Collection>;
/** @param {Device} device @param {string} id @returns {Collection | undefined} As the server will have it. */
export function readDownload(device: Device, id: string): Collection | undefined;
/** For another player, who keeps the puzzles and begins at the start. @param {Device} device */
export function forgetProgress(device: Device): void;
export function pathOf(id: string): string;
export function downloadedIds({ store }: Device): string[];
export function removeDownload({ store }: Device, id: string): void;
import type { Device } from "../device.js";
import type { Save } from "../types.js";
import type { Collection } from "../types.js";
