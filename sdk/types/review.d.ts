export function reviewOf(device: Device, slot: string, save: Save): Promise<Review>;
export function replayOf(device: Device, slot: string, save: Save): Promise<Replay>;
import type { Device } from "./device.js";
import type { Save } from "./types.js";
import type { Review } from "./types.js";
import type { Replay } from "./types.js";
