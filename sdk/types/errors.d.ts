/** For `catch`: gives a problem as a value. @param {unknown} error */
export function keepProblem(error: unknown): Problem;
/** For `catch`. @param {unknown} error */
export function ignoreUnreachable(error: unknown): void;
/** @import { Schemas } from "./types.js" */
/** The server or the engine refused, and nothing changed. */
export class Problem extends Error {
    /** @param {Pick<Schemas["Problem"], "code" | "detail"> & Partial<Schemas["Problem"]>} problem */
    constructor({ code, detail, status, field }: Pick<Schemas["Problem"], "code" | "detail"> & Partial<Schemas["Problem"]>);
    code: string;
    detail: string;
    status: number | undefined;
    field: string | undefined;
}
/** There was no answer, or one that says to try again. An action may or may not have been applied. */
export class Unreachable extends Error {
    /** @param {{code?: string, retryAfterMs?: number, cause?: unknown}} [facts] `code` is the server's, if it sent one. */
    constructor({ code, retryAfterMs, cause }?: {
        code?: string;
        retryAfterMs?: number;
        cause?: unknown;
    });
    code: string;
    retryAfterMs: number;
}
/** The server does not know the token. Nothing can be sent until there is another. */
export class Forgotten extends Unreachable {
    constructor();
}
export function isProblem(error: unknown, ...codes: string[]): boolean;
import type { Schemas } from "./types.js";
