/** @import { Call } from "./module.js" */
export class Background {
    /** @param {WebAssembly.Module} module */
    constructor(module: WebAssembly.Module);
    /**
     * Gives nothing if the worker cannot run, as under a policy that forbids it.
     * @param {string} method @param {string} language @param {string} request
     * @returns {Promise<ReturnType<Call> | undefined>}
     */
    call(method: string, language: string, request: string): Promise<ReturnType<Call> | undefined>;
    stop(): void;
    #private;
}
import type { Call } from "./module.js";
