export class Room {
    /** Use `client.room`. @param {Connection} connection @param {string} id */
    constructor(connection: Connection, id: string);
    /** @type {RoomState | undefined} The room as the API has it, once it has arrived. */
    state: RoomState | undefined;
    /** Whether the room has expired, or no longer lets this player in. */
    isGone: boolean;
    /** @type {Promise<RoomState>} The first state. It fails with `not_found` if there is no such room. */
    ready: Promise<RoomState>;
    /**
     * Calls `listener` now if the room has arrived, and after each change. After a gap it gets the state without an event.
     * @param {(state: RoomState, event: RoomEvent | undefined) => void} listener
     * @returns {() => void} Ends the subscription.
     */
    subscribe(listener: (state: RoomState, event: RoomEvent | undefined) => void): () => void;
    close(): void;
    #private;
}
import type { RoomState } from "../types.js";
import type { RoomEvent } from "../types.js";
import type { Connection } from "../connection.js";
