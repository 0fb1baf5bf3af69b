/** @param {Device} device @param {string} slot */
export function sendLocal(device: Device, slot: string): Promise<void>;
export function hasLocalWork({ local, attempt }: Save): boolean;
export type LocalSave = Save & {
    local: Local;
    puzzle: Puzzle;
};
import type { Device } from "../device.js";
import type { Save } from "../types.js";
import type { Local } from "../types.js";
import type { Puzzle } from "../types.js";
