/** @import { RoomEvent, RoomState, Schemas } from "../types.js" */
/** @param {RoomState} before @param {RoomEvent} event Any but `room`. @returns {RoomState} */
export function withEvent(before: RoomState, event: RoomEvent): RoomState;
import type { RoomState } from "../types.js";
import type { RoomEvent } from "../types.js";
