// The ways in which a call fails. Each error has a `code` to act on.

/** @import { Schemas } from "./types.js" */

/** The server or the engine refused, and nothing changed. */
export class Problem extends Error {
  /** @param {Pick<Schemas["Problem"], "code" | "detail"> & Partial<Schemas["Problem"]>} problem */
  constructor({ code, detail, status, field }) {
    super(detail);
    this.name = "Problem";
    this.code = code;
    this.detail = detail;
    this.status = status;
    this.field = field;
  }
}

/** There was no answer, or one that says to try again. An action may or may not have been applied. */
export class Unreachable extends Error {
  /** @param {{code?: string, retryAfterMs?: number, cause?: unknown}} [facts] `code` is the server's, if it sent one. */
  constructor({ code = "unreachable", retryAfterMs = 0, cause } = {}) {
    super(`The server did not take the request (${code}).`, { cause });
    this.name = "Unreachable";
    this.code = code;
    this.retryAfterMs = retryAfterMs;
  }
}

/** The server does not know the token. Nothing can be sent until there is another. */
export class Forgotten extends Unreachable {
  constructor() {
    super({ code: "unauthorized" });
  }
}

/** @param {unknown} error @param {...string} codes */
export const isProblem = (error, ...codes) => error instanceof Problem && codes.includes(error.code);

/** For `catch`: gives a problem as a value. @param {unknown} error */
export function keepProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}

/** For `catch`. @param {unknown} error */
export function ignoreUnreachable(error) {
  if (!(error instanceof Unreachable)) throw error;
}
