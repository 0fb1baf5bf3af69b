/** @param {Device} device @param {Save} save @returns {Sending} */
export function nextRequest(device: Device, save: Save): Sending;
export namespace MINIMAL {
    let Prefer: string;
}
export function reportable(device: Device, time: number): string;
export function bodyOf(save: Save, { route, body }: Sending): object;
import type { Device } from "../device.js";
import type { Save } from "../types.js";
import type { Sending } from "../types.js";
