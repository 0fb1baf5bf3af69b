// One device's games: what it keeps of them, its engine, and its connection. Each save has a slot, which is any name.

/** @import { Connection } from "./connection.js" */
/** @import { Engine } from "./engine/index.js" */
/** @import { Hint, Save, Store } from "./types.js" */
import { hasEnded } from "./attempts.js";
import { noteEnding } from "./collections/downloads.js";

/**
 * @typedef {object} Listener Hears of work that was done in the background.
 * @property {(slot: string, news: "movedElsewhere" | "endedElsewhere" | "noHintsLeft" | "leftCollection") => void} [onNews]
 * @property {(slot: string, save: Save, hint: Hint) => void} [onHint] The words of an `advise`.
 * @property {(slot: string) => Promise<void>} [sendInRoom] Sends the moves of a save that belongs to a room.
 */

const PREFIX = "save.";

export class Device {
  /** @type {Engine | undefined} Until it has arrived, boards can be shown and sent but not played. */
  engine;
  /** @type {Promise<unknown>} */
  #lastWork = Promise.resolve();
  #lock;
  /** A browser that refuses storage refuses locks too. */
  #hasLocks = globalThis.navigator?.locks?.query().catch(() => undefined);
  isSendingDue = false;

  /**
   * @param {{store: Store, connection: Connection, engine: Promise<Engine>, language: () => string, lock: string,
   *   listener?: Listener}} parts Tabs that share a store share the name of its `lock`.
   */
  constructor({ store, connection, engine, language, lock, listener = {} }) {
    this.store = store;
    this.connection = connection;
    this.language = language;
    this.listener = listener;
    this.ready = engine.then((loaded) => (this.engine = loaded));
    this.#lock = lock;
  }

  slots() {
    return this.store.names().flatMap((name) => (name.startsWith(PREFIX) ? name.slice(PREFIX.length) : []));
  }

  /** @param {string} slot @returns {Save | undefined} */
  readSave(slot) {
    return this.store.read(PREFIX + slot);
  }

  /** @param {string} slot @param {Save | undefined} save */
  writeSave(slot, save) {
    const before = save?.game.collection && hasEnded(save.attempt) ? this.readSave(slot) : undefined;
    // Whoever hears of the ending may ask at once what it has unlocked.
    if (save && before && !hasEnded(before.attempt)) noteEnding(this, save);
    this.store.write(PREFIX + slot, save);
  }

  /**
   * Runs `work` after all earlier work, also of other tabs where the browser can tell.
   * @template T
   * @param {() => Promise<T>} work
   * @returns {Promise<T>}
   */
  inTurn(work) {
    const result = this.#lastWork.then(async () =>
      (await this.#hasLocks) ? await navigator.locks.request(this.#lock, work) : work(),
    );
    this.#lastWork = result.catch(() => undefined);
    return result;
  }
}
