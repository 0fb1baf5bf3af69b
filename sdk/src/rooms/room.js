// A room, kept up to date.

/** @import { Connection } from "../connection.js" */
/** @import { RoomEvent, RoomState } from "../types.js" */
import { Problem } from "../errors.js";
import { Subscribers } from "../subscribers.js";
import { withEvent } from "./events.js";
import { Follower } from "./follower.js";

export class Room {
  /** @type {RoomState | undefined} The room as the API has it, once it has arrived. */
  state;
  /** Whether the room has expired, or no longer lets this player in. */
  isGone = false;
  /** @type {Subscribers<[state: RoomState, event: RoomEvent | undefined]>} */
  #subscribers = new Subscribers();
  #follower;

  /** Use `client.room`. @param {Connection} connection @param {string} id */
  constructor(connection, id) {
    /** @type {{resolve: (room: RoomState) => void, reject: (problem: Problem) => void}} */
    let first;
    /** @type {Promise<RoomState>} The first state. It fails with `not_found` if there is no such room. */
    this.ready = new Promise((resolve, reject) => (first = { resolve, reject }));
    this.ready.catch(() => undefined);
    this.#follower = new Follower(connection, id, {
      version: () => this.state?.version,
      onRoom: (room, isLatest) => {
        if (room.version !== this.state?.version && (isLatest || room.version > (this.state?.version ?? 0)))
          this.#show(room);
        first.resolve(room);
      },
      onEvent: (event) => {
        if (!this.state || event.version <= this.state.version) return;
        this.#show(event.room ?? withEvent(this.state, event), event);
      },
      onGone: () => {
        this.isGone = true;
        first.reject(new Problem({ code: "not_found", status: 404, detail: "There is no such room for this player." }));
        if (this.state) this.#show(this.state);
        this.close();
      },
    });
  }

  /** @param {RoomState} state @param {RoomEvent} [event] */
  #show(state, event) {
    this.state = state;
    this.#subscribers.call(state, event);
  }

  /**
   * Calls `listener` now if the room has arrived, and after each change. After a gap it gets the state without an event.
   * @param {(state: RoomState, event: RoomEvent | undefined) => void} listener
   * @returns {() => void} Ends the subscription.
   */
  subscribe(listener) {
    if (this.state) listener(this.state, undefined);
    return this.#subscribers.add(listener);
  }

  close() {
    this.#follower.stop();
  }
}
