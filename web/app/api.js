// Speaks to the server.

import { changes, read, write } from "./storage.js";
import { language } from "./texts.js";

const PATIENCE_MS = 15_000;

/** There was no answer, or one that says to try again. An action may or may not have been applied. */
export class Unreachable extends Error {}

/** The server refused, and nothing changed. */
export class Refusal extends Error {
  /** @param {import("./types.js").Schemas["Problem"]} problem */
  constructor(problem) {
    super(problem.detail);
    this.code = problem.code;
  }
}

let answered = true;
let aheadOfServerMs = 0;
/** @type {Promise<string> | undefined} */
let signingUp;

export const isOnline = () => navigator.onLine && answered;

/** @param {string} instant By the server's clock. */
export const toLocalTime = (instant) => Date.parse(instant) + aheadOfServerMs;

/** @param {number} time By this device's clock. */
export const toInstant = (time) => new Date(time - aheadOfServerMs).toISOString();

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @param {unknown} error @param {...string} codes */
export const isRefusal = (error, ...codes) => error instanceof Refusal && codes.includes(error.code);

/**
 * A request as the player, who is created when first needed.
 * @template T
 * @param {string} method
 * @param {string} path Below /v1/.
 * @param {object} [body]
 * @param {string} [key] The idempotency key.
 * @returns {Promise<T>}
 */
export async function request(method, path, body, key) {
  const token = read("token") ?? (await signUp());
  try {
    return await send(method, path, body, { Authorization: `Bearer ${token}`, ...(key && { "Idempotency-Key": key }) });
  } catch (error) {
    // The player has expired or was deleted, so the next request makes a new one.
    if (isRefusal(error, "unauthorized") && read("token") === token) write("token", undefined);
    throw error;
  }
}

/** @returns {Promise<string>} */
function signUp() {
  const create = async () => {
    const zone = { time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone };
    /** @type {import("./types.js").Schemas["NewPlayer"]} */
    const player = await send("POST", "players", zone).catch((error) => {
      if (isRefusal(error, "invalid_request")) return send("POST", "players");
      throw error;
    });
    if (!read("token")) write("token", player.token);
    return read("token") ?? player.token;
  };
  return (signingUp ??= create().finally(() => (signingUp = undefined)));
}

/**
 * A request without a player.
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<T>}
 */
export async function send(method, path, body, headers) {
  try {
    if (!navigator.onLine) throw new Unreachable();
    const response = await fetch(`v1/${path}`, {
      method,
      headers: { "Accept-Language": language(), ...headers },
      body: JSON.stringify(body),
      cache: "no-store",
      keepalive: path.endsWith("/pause"),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.status >= 500 || [408, 429].includes(response.status)) throw new Unreachable();
    const answer = response.status === 204 ? undefined : await response.json();
    aheadOfServerMs = Date.now() - Date.parse(response.headers.get("Date") ?? "") || 0;
    setAnswered(true);
    if (!response.ok) throw new Refusal(answer);
    return answer;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    setAnswered(false);
    throw new Unreachable("no answer", { cause: error });
  }
}

/** @param {boolean} value */
function setAnswered(value) {
  if (answered === value) return;
  answered = value;
  changes.dispatchEvent(new Event("change"));
}
