export class Device {
    /**
     * @param {{store: Store, connection: Connection, engine: Promise<Engine>, language: () => string, lock: string,
     *   listener?: Listener}} parts Tabs that share a store share the name of its `lock`.
     */
    constructor({ store, connection, engine, language, lock, listener }: {
        store: Store;
        connection: Connection;
        engine: Promise<Engine>;
        language: () => string;
        lock: string;
        listener?: Listener;
    });
    /** @type {Engine | undefined} Until it has arrived, boards can be shown and sent but not played. */
    engine: Engine | undefined;
    isSendingDue: boolean;
    store: Store;
    connection: Connection;
    language: () => string;
    listener: Listener;
    ready: Promise<Engine>;
    slots(): string[];
    /** @param {string} slot @returns {Save | undefined} */
    readSave(slot: string): Save | undefined;
    /** @param {string} slot @param {Save | undefined} save */
    writeSave(slot: string, save: Save | undefined): void;
    /**
     * Runs `work` after all earlier work, also of other tabs where the browser can tell.
     * @template T
     * @param {() => Promise<T>} work
     * @returns {Promise<T>}
     */
    inTurn<T>(work: () => Promise<T>): Promise<T>;
    #private;
}
/**
 * Hears of work that was done in the background.
 */
export type Listener = {
    onNews?: ((slot: string, news: "movedElsewhere" | "endedElsewhere" | "noHintsLeft" | "leftCollection") => void) | undefined;
    /**
     * The words of an `advise`.
     */
    onHint?: ((slot: string, save: Save, hint: Hint) => void) | undefined;
    /**
     * Sends the moves of a save that belongs to a room.
     */
    sendInRoom?: ((slot: string) => Promise<void>) | undefined;
};
import type { Engine } from "./engine/index.js";
import type { Store } from "./types.js";
import type { Connection } from "./connection.js";
import type { Save } from "./types.js";
import type { Hint } from "./types.js";
