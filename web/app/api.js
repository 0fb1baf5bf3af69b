// Speaks to the server.

import { link } from "./embed/link.js";
import { changes, read, write } from "./storage.js";
import { language } from "./texts.js";

const PATIENCE_MS = 15_000;
/** The server may have to make the puzzles in a file first. */
const FILE_PATIENCE_MS = 60_000;
const SLOW_MS = 1500;

/** There was no answer, or one that says to try again. An action may or may not have been applied. */
export class Unreachable extends Error {}

/** The server does not know the token. Nothing can be sent until the player has been told. */
export class Forgotten extends Unreachable {}

/** The server answers, but has no time for this now. */
export class Busy extends Unreachable {}

/** The server refused, and nothing changed. */
export class Refusal extends Error {
  /** @param {import("./types.js").Schemas["Problem"]} problem */
  constructor(problem) {
    super(problem.detail);
    this.code = problem.code;
  }
}

let answered = true;
let overdue = 0;
let aheadOfServerMs = 0;
/** @type {Promise<string> | undefined} */
let signingUp;

export const isOnline = () => navigator.onLine && answered;

export const isSlow = () => overdue > 0;

/** @param {unknown} error */
export function ignoreUnreachable(error) {
  if (!(error instanceof Unreachable)) throw error;
}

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
  if (read("isForgotten")) throw new Forgotten();
  const token = read("token") ?? (await signUp());
  try {
    return await send(method, path, body, { Authorization: `Bearer ${token}`, ...(key && { "Idempotency-Key": key }) });
  } catch (error) {
    if (!isRefusal(error, "unauthorized")) throw error;
    if (read("token") === token) write("isForgotten", true);
    throw new Forgotten();
  }
}

/** @returns {Promise<string>} */
export function signUp() {
  const create = async () => {
    const [app, time_zone] = [link.app, Intl.DateTimeFormat().resolvedOptions().timeZone];
    /** @type {import("./types.js").Schemas["NewPlayer"]} */
    const player = await send("POST", "players", { app, time_zone }).catch((error) => {
      if (isRefusal(error, "invalid_request")) return send("POST", "players", { app });
      throw error;
    });
    if (!read("token")) write("token", player.token);
    return read("token") ?? player.token;
  };
  return (signingUp ??= create().finally(() => (signingUp = undefined)));
}

/**
 * A request without a player. The page shows whether it is slow or fails.
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<T>}
 */
export async function send(method, path, body, headers) {
  let isOverdue = false;
  const timer = setTimeout(() => {
    [isOverdue, overdue] = [true, overdue + 1];
    changes.dispatchEvent(new Event("change"));
  }, SLOW_MS);
  let isAnswered = true;
  try {
    return await sendQuietly(method, path, body, headers);
  } catch (error) {
    isAnswered = error instanceof Refusal;
    throw error;
  } finally {
    clearTimeout(timer);
    const isNews = isOverdue || isAnswered !== answered;
    [answered, overdue] = [isAnswered, overdue - Number(isOverdue)];
    if (isNews) changes.dispatchEvent(new Event("change"));
  }
}

/**
 * A request that no player waits for.
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<T>}
 */
export async function sendQuietly(method, path, body, headers) {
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
    if (!response.ok) throw new Refusal(answer);
    return answer;
  } catch (error) {
    throw error instanceof Refusal ? error : new Unreachable("no answer", { cause: error });
  }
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
    throw [429, 503].includes(response.status) ? new Busy() : new Refusal(await response.json());
  } catch (error) {
    throw error instanceof Refusal || error instanceof Busy ? error : new Unreachable("no answer", { cause: error });
  }
}
