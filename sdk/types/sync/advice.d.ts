/** @param {Device} device @param {string} slot */
export function answerAdvice(device: Device, slot: string): Promise<void>;
export function awaitsAdvice({ move, isAnswered }: Queued): boolean;
import type { Device } from "../device.js";
import type { Queued } from "../types.js";
