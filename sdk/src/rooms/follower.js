// Follows a room's events. It reconnects after any failure that is not final, and resumes where it was.

/** @import { Connection } from "../connection.js" */
/** @import { RoomEvent, RoomState } from "../types.js" */
import { isProblem } from "../errors.js";

/** Only asking tells a quiet room from a dead connection. */
const LONGEST_QUIET_MS = 20_000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;

/**
 * @typedef {object} RoomListener
 * @property {() => number | undefined} version The version of the room as it is known.
 * @property {(room: RoomState, isLatest: boolean) => void} onRoom `isLatest` says that it is, whatever its version: the
 * server may have been restored from a backup.
 * @property {(event: RoomEvent) => void} onEvent
 * @property {() => void} onGone
 */

export class Follower {
  #connection;
  #id;
  #listener;
  /** @type {AbortController | undefined} */
  #stream;
  #failures = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #isStopped = false;

  /** @param {Connection} connection @param {string} id @param {RoomListener} listener */
  constructor(connection, id, listener) {
    this.#connection = connection;
    this.#id = id;
    this.#listener = listener;
    this.#refreshAfter(0);
  }

  stop() {
    this.#isStopped = true;
    this.#hangUp();
    clearTimeout(this.#timer);
  }

  #hangUp() {
    this.#stream?.abort();
    this.#stream = undefined;
  }

  /** @param {number} delayMs */
  #refreshAfter(delayMs) {
    clearTimeout(this.#timer);
    if (!this.#isStopped) this.#timer = setTimeout(() => this.#refresh(), delayMs);
  }

  #retry() {
    this.#hangUp();
    this.#refreshAfter(Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++) * (0.5 + Math.random() / 2));
  }

  async #refresh() {
    const known = this.#listener.version();
    /** @type {RoomState} */
    let room;
    try {
      room = await this.#connection.request("GET", `rooms/${encodeURIComponent(this.#id)}`);
    } catch (error) {
      if (!this.#isStopped && isProblem(error, "not_found")) this.#listener.onGone();
      return this.#retry();
    }
    if (this.#isStopped) return;
    const isLatest = this.#listener.version() === known;
    if (isLatest && room.version !== known) this.#hangUp();
    this.#listener.onRoom(room, isLatest);
    if (!this.#stream && !this.#isStopped) void this.#listen(room);
    this.#refreshAfter(LONGEST_QUIET_MS);
  }

  /** `EventSource` gives up for good after an error's status, and Node has none. @param {RoomState} room */
  async #listen({ events_url = "", version }) {
    const stream = (this.#stream = new AbortController());
    const url = this.#connection.urlOf(`${events_url.replace("/v1/", "")}&last_event_id=${version}`);
    const response = await fetch(url, {
      headers: { Accept: "text/event-stream" },
      cache: "no-store",
      signal: stream.signal,
    }).catch(() => undefined);
    const reader = response?.ok ? response.body?.pipeThrough(new TextDecoderStream()).getReader() : undefined;
    if (reader) this.#failures = 0;
    for (let rest = ""; ;) {
      const text = (await reader?.read().catch(() => undefined))?.value;
      if (text === undefined) break;
      const lines = (rest + text).split("\n");
      rest = lines.pop() ?? "";
      // The server writes each event's JSON on one line.
      for (const line of lines.filter((line) => line.startsWith("data:"))) {
        if (stream.signal.aborted) return;
        this.#refreshAfter(LONGEST_QUIET_MS);
        this.#listener.onEvent(JSON.parse(line.slice("data:".length)));
      }
    }
    if (!stream.signal.aborted) this.#retry();
  }
}
