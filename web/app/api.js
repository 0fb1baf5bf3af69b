// Speaks to the server.

/** @import { Engine } from "../sdk/src/engine/index.js" */
import { Forgotten, Problem, Unreachable, ignoreUnreachable, isProblem } from "../sdk/src/errors.js";
import { connection, device } from "./device.js";
import { language } from "./texts.js";

export { Forgotten, Problem, Unreachable, ignoreUnreachable, isProblem };
export const { isOnline, isSlow, request, send, signUp } = connection;

/** The server may have to make the puzzles in a file first. */
const FILE_PATIENCE_MS = 60_000;
/** After so long without an answer, the engine is asked too. */
const ENGINE_DELAY_MS = 1500;

/** The server answers, but has no time for this now. */
export class Busy extends Unreachable {}

/**
 * A request without a player, which the engine answers where the server is slow or out of reach.
 * @template T
 * @param {string} path
 * @param {(engine: Engine) => T | Promise<T>} here
 * @param {object} [body]
 * @returns {Promise<T>}
 */
export function askEither(path, here, body) {
  return new Promise((resolve, reject) => {
    const askEngine = () => device.ready.then(here).then(resolve, reject);
    if (device.engine && (!isOnline() || isSlow())) return void askEngine();
    const timer = setTimeout(askEngine, ENGINE_DELAY_MS);
    send(body ? "POST" : "GET", path, body)
      .finally(() => clearTimeout(timer))
      .then(resolve, (error) => (error instanceof Unreachable ? askEngine() : reject(error)));
  });
}

/**
 * Posts a request whose answer is a file.
 * @param {string} path
 * @param {object} body
 * @param {AbortSignal} cancelled
 */
export async function fetchFile(path, body, cancelled) {
  try {
    if (!navigator.onLine) throw new Unreachable();
    const response = await fetch(`v1/${path}`, {
      method: "POST",
      headers: { "Accept-Language": language(), "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.any([cancelled, AbortSignal.timeout(FILE_PATIENCE_MS)]),
    });
    if (response.ok) return await response.blob();
    throw [429, 503].includes(response.status) ? new Busy() : new Problem(await response.json());
  } catch (error) {
    throw error instanceof Problem || error instanceof Busy ? error : new Unreachable({ cause: error });
  }
}
