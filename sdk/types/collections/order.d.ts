export function inSendingOrder(device: Device, slots: string[]): string[];
export function awaitsEarlierGame(device: Device, save: Save): boolean;
import type { Device } from "../device.js";
import type { Save } from "../types.js";
