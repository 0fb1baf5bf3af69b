/** @param {Device} device @param {Schemas["NewGameRequest"]} request @returns {Promise<Save>} */
export function startInCollection(device: Device, request: Schemas["NewGameRequest"]): Promise<Save>;
export function slotPlaying(device: Device, { collection, index }: Schemas["NewGameRequest"]): string | undefined;
import type { Device } from "../device.js";
import type { Schemas } from "../types.js";
import type { Save } from "../types.js";
