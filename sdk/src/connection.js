// Speaks to the server.

/** @import { Schemas, Store } from "./types.js" */
import { Forgotten, Problem, Unreachable, isProblem } from "./errors.js";

const TIMEOUT_MS = 15_000;
/** The server gives a book 20 seconds. */
const BOOK_TIMEOUT_MS = 35_000;
const SLOW_MS = 1500;
const FILE_TYPES = /^(image\/|text\/plain|application\/(pdf|xml))/;

/** @typedef {Record<string, string>} HeaderList */

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const hasNetwork = () => globalThis.navigator?.onLine !== false;

export class Connection {
  #options;
  #wasAnswered = true;
  #overdue = 0;
  /** How many requests have had an answer. */
  answers = 0;
  #aheadOfServerMs = 0;
  /** @type {Promise<string> | undefined} */
  #signingUp;
  #closing = new AbortController();

  /**
   * @param {{url: string, app?: string, store: Store, language: () => string, onChange: () => void}} options
   * `url` is what stands before `v1/`. `onChange` is called when `isOnline` or `isSlow` may have changed.
   */
  constructor(options) {
    this.#options = options;
  }

  /** @param {string} path Below `v1/`. */
  urlOf = (path) => `${this.#options.url}v1/${path}`;

  isOnline = () => hasNetwork() && this.#wasAnswered;

  isSlow = () => this.#overdue > 0;

  /** @param {string} instant By the server's clock. */
  toLocalTime = (instant) => Date.parse(instant) + this.#aheadOfServerMs;

  /** @param {number} time By this device's clock. */
  toInstant = (time) => new Date(time - this.#aheadOfServerMs).toISOString();

  /** Cuts off every request, now and later. */
  close = () => this.#closing.abort();

  /**
   * A request as the player, who is created when first needed.
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body]
   * @param {string} [key] The idempotency key.
   * @param {HeaderList} [headers]
   * @returns {Promise<any>}
   */
  request = async (method, path, body, key, headers) => {
    const { store } = this.#options;
    if (store.read("isForgotten")) throw new Forgotten();
    const token = store.read("token") ?? (await this.signUp());
    // A request must not outlive the memory of its key and its token.
    if (store.flush) await store.flush();
    try {
      const all = { ...headers, Authorization: `Bearer ${token}`, ...(key && { "Idempotency-Key": key }) };
      return await this.send(method, path, body, all);
    } catch (error) {
      if (!isProblem(error, "unauthorized")) throw error;
      if (store.read("token") === token) store.write("isForgotten", true);
      throw new Forgotten();
    }
  };

  /** Reads what is public, and as the player where the server has nothing public. @param {string} path */
  get = (path) =>
    this.send("GET", path).catch((error) =>
      isProblem(error, "unauthorized") ? this.request("GET", path) : Promise.reject(error),
    );

  /** @returns {Promise<string>} */
  signUp = () => {
    const { app, store } = this.#options;
    const create = async () => {
      const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
      /** @type {Schemas["NewPlayer"]} */
      const player = await this.send("POST", "players", { app, time_zone }).catch((error) => {
        if (isProblem(error, "invalid_request")) return this.send("POST", "players", { app });
        throw error;
      });
      if (!store.read("token")) store.write("token", player.token);
      return store.read("token");
    };
    return (this.#signingUp ??= create().finally(() => (this.#signingUp = undefined)));
  };

  /**
   * A request without a player, which tells whether the server is slow or out of reach.
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body]
   * @param {HeaderList} [headers]
   * @returns {Promise<any>}
   */
  send = async (method, path, body, headers) => {
    let [isOverdue, isAnswered] = [false, true];
    const timer = setTimeout(() => {
      [isOverdue, this.#overdue] = [true, this.#overdue + 1];
      this.#options.onChange();
    }, SLOW_MS);
    try {
      return await this.#fetch(method, path, body, headers);
    } catch (error) {
      isAnswered = error instanceof Problem;
      throw error;
    } finally {
      clearTimeout(timer);
      this.answers += Number(isAnswered);
      const isNews = isOverdue || isAnswered !== this.#wasAnswered;
      [this.#wasAnswered, this.#overdue] = [isAnswered, this.#overdue - Number(isOverdue)];
      if (isNews) this.#options.onChange();
    }
  };

  /** @param {string} method @param {string} path @param {unknown} body @param {HeaderList} [headers] */
  async #fetch(method, path, body, headers) {
    if (!hasNetwork() || this.#closing.signal.aborted) throw new Unreachable();
    const ending = new AbortController();
    const end = () => ending.abort();
    const timer = setTimeout(end, path === "books" ? BOOK_TIMEOUT_MS : TIMEOUT_MS);
    this.#closing.signal.addEventListener("abort", end, { signal: ending.signal });
    try {
      const response = await fetch(this.urlOf(path), {
        method,
        headers: { "Accept-Language": this.#options.language(), ...headers },
        body: typeof body === "string" || body instanceof Blob ? body : JSON.stringify(body),
        cache: "no-store",
        // A page that is closing sends its pause.
        keepalive: path.endsWith("/pause"),
        signal: ending.signal,
      });
      if (response.status >= 500 || [408, 429].includes(response.status)) {
        const { code } = await response.json().catch(() => ({}));
        throw new Unreachable({ code, retryAfterMs: 1000 * Number(response.headers.get("Retry-After")) || 0 });
      }
      const isFile = response.ok && FILE_TYPES.test(response.headers.get("Content-Type") ?? "");
      const answer = response.status === 204 ? undefined : await (isFile ? response.blob() : response.json());
      this.#aheadOfServerMs = Date.now() - Date.parse(response.headers.get("Date") ?? "") || 0;
      if (!response.ok) throw new Problem(answer);
      return answer;
    } catch (cause) {
      throw cause instanceof Problem || cause instanceof Unreachable ? cause : new Unreachable({ cause });
    } finally {
      clearTimeout(timer);
      this.#closing.signal.removeEventListener("abort", end);
    }
  }
}
