export class Ninefold {
    /** It needs no connection. @param {Options & EngineOptions} options */
    static open({ url, app, storage, token, ...engineOptions }: Options & EngineOptions): Promise<Ninefold>;
    /** Use `Ninefold.open`. @param {string} url @param {string | undefined} app @param {Store} kept @param {Engine} engine @param {string} prefix */
    constructor(url: string, app: string | undefined, kept: Store, engine: Engine, prefix: string);
    /** The server's engine, for puzzles and lessons outside a game. */
    engine: Engine;
    /** The app's campaigns, tournaments and other lists of puzzles. */
    collections: Collections;
    /** The player's token, once the server has made the player. @returns {string | undefined} */
    get token(): string | undefined;
    /** Whether the last request had an answer. */
    get isOnline(): boolean;
    /**
     * Without a listener, a `conflict` is settled by `keepBoth`, and `signed_out` by `continueAsGuest`.
     * @template {keyof Events} Name
     * @param {Name} name
     * @param {(...values: Events[Name]) => unknown} listener
     * @returns {() => void} Removes the listener.
     */
    on<Name extends keyof Events>(name: Name, listener: (...values: Events[Name]) => unknown): () => void;
    /**
     * As `POST /v1/games`. It needs a connection only for a daily puzzle, and for a collection that is not downloaded.
     * @param {Schemas["NewGameRequest"]} [request]
     */
    newGame(request?: Schemas["NewGameRequest"]): Promise<Game>;
    /** The saved games. With a connection, the player's unfinished games from other devices are among them. */
    games(): Promise<Game[]>;
    /** Resolves once the server has everything and this device has the server's games. Offline, it waits. */
    sync(): Promise<undefined>;
    /**
     * Calls any route as the player. It tries again with the same key while the server is busy or out of reach, and in the
     * end throws `Unreachable`. A refusal is thrown as a `Problem`.
     * @template {keyof Paths} Path
     * @template {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} Method
     * @param {Method} method
     * @param {Path} route
     * @param {RequestOf<Paths[Path][Lowercase<Method> & keyof Paths[Path]]>} [request]
     * @returns {Promise<AnswerOf<Paths[Path][Lowercase<Method> & keyof Paths[Path]]>>}
     */
    api<Path extends keyof Paths, Method extends "GET" | "POST" | "PUT" | "PATCH" | "DELETE">(method: Method, route: Path, request?: RequestOf<Paths[Path][Lowercase<Method> & keyof Paths[Path]]>): Promise<AnswerOf<Paths[Path][Lowercase<Method> & keyof Paths[Path]]>>;
    /** Follows a room that the player is in. Make or join it with `api`. @param {string} id */
    room(id: string): Room;
    /**
     * Signs in with a provider's `id_token`, or with a `token` that your backend got for the user. A guest's games go to the
     * account. Those of another signed-in player are sent, and then leave the device.
     * @param {{id_token: string, nonce?: string, name?: string} | {token: string}} proof
     * @returns {Promise<Schemas["Player"]>}
     */
    signIn(proof: {
        id_token: string;
        nonce?: string;
        name?: string;
    } | {
        token: string;
    }): Promise<Schemas["Player"]>;
    /** After `signed_out`, goes on with all boards under a new guest. */
    continueAsGuest(): Promise<void>;
    /** Stops all work. What has not been sent stays in the storage, and is sent after the next `open`. */
    close(): Promise<void>;
    #private;
}
/**
 * The API's shapes by name, such as `ApiSchemas["Game"]`.
 */
export type ApiSchemas = import("./types.js").Schemas;
export type Options = {
    /**
     * The server's address, without `/v1`.
     */
    url: string;
    /**
     * The app whose player this is.
     */
    app?: string | undefined;
    /**
     * In a page, the default is `localStorage`.
     */
    storage?: KeyValueStorage | undefined;
    /**
     * The token of a player who exists already.
     */
    token?: string | undefined;
};
export type Events = {
    conflict: [conflict: Conflict];
    signed_out: [];
    connection: [isOnline: boolean];
};
import { Collections } from "./collections/index.js";
import { Game } from "./game.js";
import { Problem } from "./errors.js";
import { Room } from "./rooms/room.js";
import { Unreachable } from "./errors.js";
import type { Engine } from "./engine/index.js";
import type { Schemas } from "./types.js";
import type { Paths } from "./types.js";
import type { RequestOf } from "./types.js";
import type { AnswerOf } from "./types.js";
import type { EngineOptions } from "./engine/index.js";
import type { Store } from "./types.js";
import type { KeyValueStorage } from "./storage.js";
import type { Conflict } from "./conflicts.js";
export { Collections, Game, Problem, Room, Unreachable };
