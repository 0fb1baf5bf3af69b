/** @param {Device} device @param {Schemas["NewGameRequest"]} request @returns {Promise<string>} The game's slot. */
export function newGame(device: Device, request: Schemas["NewGameRequest"]): Promise<string>;
import type { Device } from "./device.js";
import type { Schemas } from "./types.js";
