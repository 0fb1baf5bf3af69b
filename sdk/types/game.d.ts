/** @param {Device} device @param {Save} save @returns {GameState} */
export function stateOf(device: Device, save: Save): GameState;
/** Tells a game's subscribers that its save has changed. It is no part of the package's interface. */
export const NOTIFY: unique symbol;
export class Game {
    /** Use `client.newGame` or `client.games`. @param {Device} device @param {string} slot */
    constructor(device: Device, slot: string);
    /** The server's id for the game. Until the server has it, it is one that this device has made up. */
    get id(): string;
    /** The game as the API has it, with every move that was made here. @returns {GameState} */
    get state(): GameState;
    /** Calls `listener` now, and after each change. @param {(state: GameState) => void} listener @returns {() => void} Ends that. */
    subscribe(listener: (state: GameState) => void): () => void;
    /**
     * As `POST /v1/games/{id}/moves`.
     * @param {Omit<Schemas["Move"], "version" | "elapsed_ms">} move
     * @returns {Promise<{result: string, game: GameState}>}
     */
    move(move: Omit<Schemas["Move"], "version" | "elapsed_ms">): Promise<{
        result: string;
        game: GameState;
    }>;
    /** As `POST /v1/games/{id}/hints`. @param {HintRequest} [request] @returns {Promise<{hint: Hint, game: GameState}>} */
    hint(request?: HintRequest): Promise<{
        hint: Hint;
        game: GameState;
    }>;
    /** Says which entries are wrong, and counts a hint. @returns {Promise<{wrong: Schemas["Cell"][], game: GameState}>} */
    check(): Promise<{
        wrong: Schemas["Cell"][];
        game: GameState;
    }>;
    /** A step that was made on another device can be undone only online. @returns {Promise<{game: GameState}>} */
    undo: () => Promise<{
        game: GameState;
    }>;
    /** @returns {Promise<{game: GameState}>} */
    redo: () => Promise<{
        game: GameState;
    }>;
    /** @returns {Promise<{game: GameState}>} */
    rewind: () => Promise<{
        game: GameState;
    }>;
    /** @returns {Promise<{game: GameState}>} */
    pause: () => Promise<{
        game: GameState;
    }>;
    /** @returns {Promise<{game: GameState}>} */
    resume: () => Promise<{
        game: GameState;
    }>;
    /** @returns {Promise<{game: GameState}>} */
    restart: () => Promise<{
        game: GameState;
    }>;
    /** @returns {Promise<{game: GameState}>} */
    revive: () => Promise<{
        game: GameState;
    }>;
    /** @returns {Promise<{game: GameState}>} */
    giveUp: () => Promise<{
        game: GameState;
    }>;
    /** As `GET /v1/games/{id}/review`. Offline, the engine reviews what was played on this device. @returns {Promise<Review>} */
    review(): Promise<Review>;
    /** As `GET /v1/games/{id}/replay`. Offline, it has what was played on this device. @returns {Promise<Replay>} */
    replay(): Promise<Replay>;
    /** Removes the game here and on the server. A result that it has is still counted. */
    delete(): Promise<void>;
    [NOTIFY](): void;
    #private;
}
import type { Device } from "./device.js";
import type { Save } from "./types.js";
import type { GameState } from "./types.js";
import type { Schemas } from "./types.js";
import type { HintRequest } from "./types.js";
import type { Hint } from "./types.js";
import type { Review } from "./types.js";
import type { Replay } from "./types.js";
