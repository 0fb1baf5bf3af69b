export function newKey(): string;
export function hasNetwork(): boolean;
export class Connection {
    /**
     * @param {{url: string, app?: string, store: Store, language: () => string, onChange: () => void}} options
     * `url` is what stands before `v1/`. `onChange` is called when `isOnline` or `isSlow` may have changed.
     */
    constructor(options: {
        url: string;
        app?: string;
        store: Store;
        language: () => string;
        onChange: () => void;
    });
    /** How many requests have had an answer. */
    answers: number;
    /** @param {string} path Below `v1/`. */
    urlOf: (path: string) => string;
    isOnline: () => boolean;
    isSlow: () => boolean;
    /** @param {string} instant By the server's clock. */
    toLocalTime: (instant: string) => number;
    /** @param {number} time By this device's clock. */
    toInstant: (time: number) => string;
    /** Cuts off every request, now and later. */
    close: () => void;
    /**
     * A request as the player, who is created when first needed.
     * @param {string} method
     * @param {string} path
     * @param {unknown} [body]
     * @param {string} [key] The idempotency key.
     * @param {HeaderList} [headers]
     * @returns {Promise<any>}
     */
    request: (method: string, path: string, body?: unknown, key?: string, headers?: HeaderList) => Promise<any>;
    /** Reads what is public, and as the player where the server has nothing public. @param {string} path */
    get: (path: string) => Promise<any>;
    /** @returns {Promise<string>} */
    signUp: () => Promise<string>;
    /**
     * A request without a player, which tells whether the server is slow or out of reach.
     * @param {string} method
     * @param {string} path
     * @param {unknown} [body]
     * @param {HeaderList} [headers]
     * @returns {Promise<any>}
     */
    send: (method: string, path: string, body?: unknown, headers?: HeaderList) => Promise<any>;
    #private;
}
export type HeaderList = Record<string, string>;
import type { Store } from "./types.js";
