/**
 * @typedef {object} RoomListener
 * @property {() => number | undefined} version The version of the room as it is known.
 * @property {(room: RoomState, isLatest: boolean) => void} onRoom `isLatest` says that it is, whatever its version: the
 * server may have been restored from a backup.
 * @property {(event: RoomEvent) => void} onEvent
 * @property {() => void} onGone
 */
export class Follower {
    /** @param {Connection} connection @param {string} id @param {RoomListener} listener */
    constructor(connection: Connection, id: string, listener: RoomListener);
    stop(): void;
    #private;
}
export type RoomListener = {
    /**
     * The version of the room as it is known.
     */
    version: () => number | undefined;
    /**
     * `isLatest` says that it is, whatever its version: the
     * server may have been restored from a backup.
     */
    onRoom: (room: RoomState, isLatest: boolean) => void;
    onEvent: (event: RoomEvent) => void;
    onGone: () => void;
};
import type { Connection } from "../connection.js";
import type { RoomState } from "../types.js";
import type { RoomEvent } from "../types.js";
