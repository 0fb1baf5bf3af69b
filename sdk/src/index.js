// A client for a Ninefold server, whose games go on offline and reach the server exactly once.

/** @import { Conflict } from "./conflicts.js" */
/** @import { Engine, EngineOptions } from "./engine/index.js" */
/** @import { KeyValueStorage } from "./storage.js" */
/** @import { AnswerOf, GameState, Paths, RequestOf, Schemas, Store } from "./types.js" */
import { hasEnded } from "./attempts.js";
import { forgetProgress } from "./collections/downloads.js";
import { Collections } from "./collections/index.js";
import { conflictOf, newSlot } from "./conflicts.js";
import { Connection, newKey } from "./connection.js";
import { Device } from "./device.js";
import { loadEngine } from "./engine/index.js";
import { Forgotten, Problem, Unreachable, isProblem } from "./errors.js";
import { Game, NOTIFY } from "./game.js";
import { newGame } from "./new-game.js";
import { ifPrompt } from "./prompt.js";
import { Room } from "./rooms/room.js";
import { browserStore, storeIn } from "./storage.js";
import { Subscribers } from "./subscribers.js";
import { carryOver, fetchSides } from "./sync/conflict.js";
import { reconcile } from "./sync/reconcile.js";
import { isRetired } from "./sync/retired.js";
import { saveOf } from "./sync/saves.js";
import { hasWork, sendAll } from "./sync/send.js";

export { Collections, Game, Problem, Room, Unreachable };

/** @typedef {import("./types.js").Schemas} ApiSchemas The API's shapes by name, such as `ApiSchemas["Game"]`. */

/**
 * @typedef {object} Options
 * @property {string} url The server's address, without `/v1`.
 * @property {string} [app] The app whose player this is.
 * @property {KeyValueStorage} [storage] In a page, the default is `localStorage`.
 * @property {string} [token] The token of a player who exists already.
 */

/** @typedef {{conflict: [conflict: Conflict], signed_out: [], connection: [isOnline: boolean]}} Events */

const RETRY_MS = 3000;
const FIRST_RETRY_MS = 100;
const API_TRIES = 6;
/** So many finished games stay on the device. The server has them all. */
const MOST_FINISHED = 20;

/** @param {number} delayMs */
const sleep = (delayMs) => new Promise((resolve) => setTimeout(resolve, delayMs));

/** @param {Unreachable} failure @param {number} tries */
const delayAfter = (failure, tries) => Math.max(failure.retryAfterMs, Math.min(RETRY_MS, FIRST_RETRY_MS * 2 ** tries));

export class Ninefold {
  #device;
  #app;
  /** @type {Map<string, Game>} By slot. */
  #games = new Map();
  /** @type {Set<Room>} */
  #rooms = new Set();
  /** @type {{[Name in keyof Events]: Subscribers<Events[Name]>}} */
  #events = { conflict: new Subscribers(), signed_out: new Subscribers(), connection: new Subscribers() };
  /** @type {Set<string>} The slots whose conflict a listener has been told of, and "" for a token that is refused. */
  #announced = new Set();
  #closing = new AbortController();
  /** @type {Promise<void> | undefined} */
  #round;
  #timer;

  /** It needs no connection. @param {Options & EngineOptions} options */
  static async open({ url, app, storage, token, ...engineOptions }) {
    const prefix = `ninefold-sdk.${app ?? "default"}.`;
    const [store, engine] = await Promise.all([
      storage ? storeIn(storage, prefix) : browserStore(prefix),
      loadEngine(engineOptions),
    ]);
    const client = new Ninefold(url.replace(/\/*$/, "/"), app, store, engine, prefix);
    const device = client.#device;
    await device.ready;
    try {
      // Only the server can tell whether the saved games are this token's.
      if (token && client.token && token !== client.token) await client.signIn({ token });
      else if (token && !client.token) client.#takeToken(token);
      // An app without guests signs its player in next.
      const unlessClosed = (/** @type {unknown} */ error) => isProblem(error, "signup_closed") || Promise.reject(error);
      if (!client.token) await ifPrompt(device, device.connection.signUp).catch(unlessClosed);
      await store.flush?.();
    } catch (error) {
      await client.close();
      throw error;
    }
    // The caller adds its listeners first.
    setTimeout(() => client.#inBackground());
    return client;
  }

  /** Use `Ninefold.open`. @param {string} url @param {string | undefined} app @param {Store} kept @param {Engine} engine @param {string} prefix */
  constructor(url, app, kept, engine, prefix) {
    /** @type {Store} */
    const store = {
      ...kept,
      write: (name, value) => {
        // Another client may have the storage by now.
        if (this.#closing.signal.aborted) throw new Unreachable({ code: "closed" });
        kept.write(name, value);
        queueMicrotask(() => this.#onChange(name));
      },
    };
    let wasOnline = true;
    const onChange = () => wasOnline !== this.isOnline && this.#events.connection.call((wasOnline = this.isOnline));
    const language = () => engine.language;
    const connection = new Connection({ url, app, store, language, onChange });
    this.#device = new Device({ store, connection, engine: Promise.resolve(engine), language, lock: prefix });
    this.#app = app;
    /** The server's engine, for puzzles and lessons outside a game. */
    this.engine = engine;
    /** The app's campaigns, tournaments and other lists of puzzles. */
    this.collections = new Collections(this.#device);
    this.#timer = setInterval(() => this.#inBackground(), RETRY_MS);
    // In Node, a client that is not closed does not keep the process alive.
    this.#timer.unref?.();
    const { signal } = this.#closing;
    globalThis.addEventListener?.("online", () => this.#inBackground(), { signal });
    globalThis.addEventListener?.("storage", ({ key }) => this.#onChange(key?.slice(prefix.length) ?? ""), { signal });
  }

  /** The player's token, once the server has made the player. @returns {string | undefined} */
  get token() {
    return this.#device.store.read("token");
  }

  /** Whether the last request had an answer. */
  get isOnline() {
    return this.#device.connection.isOnline();
  }

  /**
   * Without a listener, a `conflict` is settled by `keepBoth`, and `signed_out` by `continueAsGuest`.
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {(...values: Events[Name]) => unknown} listener
   * @returns {() => void} Removes the listener.
   */
  on(name, listener) {
    return this.#events[name].add(listener);
  }

  /**
   * As `POST /v1/games`. It needs a connection only for a daily puzzle, and for a collection that is not downloaded.
   * @param {Schemas["NewGameRequest"]} [request]
   */
  async newGame(request = {}) {
    return this.#gameIn(await newGame(this.#device, request));
  }

  /** The saved games. With a connection, the player's unfinished games from other devices are among them. */
  async games() {
    if (this.token) await ifPrompt(this.#device, () => this.#device.inTurn(() => this.#fetchOthers()));
    return this.#slots().map((slot) => this.#gameIn(slot));
  }

  /** Resolves once the server has everything and this device has the server's games. Offline, it waits. */
  async sync() {
    const device = this.#device;
    for (let tries = 0; ; tries++) {
      if (this.#closing.signal.aborted) throw new Unreachable({ code: "closed" });
      const { answers } = device.connection;
      try {
        await this.#sendAndSettle();
        await device.inTurn(async () => {
          for (const slot of this.#slots()) await reconcile(device, slot);
          await this.#fetchOthers();
        });
        if (!hasWork(device) && this.#inConflict().length === 0) return void (await device.store.flush?.());
        await sleep(FIRST_RETRY_MS);
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        if (error instanceof Forgotten && this.#announced.has("")) throw error;
        // A connection that works now and then is worth trying again soon.
        if (device.connection.answers > answers) tries = 0;
        await sleep(delayAfter(error, tries));
      }
    }
  }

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
  async api(method, route, request = {}) {
    const {
      path = {},
      query = {},
      body,
      key = method === "POST" ? newKey() : undefined,
    } = /** @type {any} */ (request);
    const filled = route.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(path[name]));
    const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined));
    const address = `${filled.startsWith("/v1/") ? filled.slice("/v1/".length) : `..${filled}`}${search.size > 0 ? "?" : ""}${search}`;
    for (let tries = 1; ; tries++) {
      try {
        return await this.#device.connection.request(method, address, body, key);
      } catch (error) {
        const isFinal = error instanceof Forgotten || tries === API_TRIES || this.#closing.signal.aborted;
        if (!(error instanceof Unreachable) || isFinal) throw error;
        await sleep(delayAfter(error, tries));
      }
    }
  }

  /** Follows a room that the player is in. Make or join it with `api`. @param {string} id */
  room(id) {
    const room = new Room(this.#device.connection, id);
    this.#rooms.add(room);
    return room;
  }

  /**
   * Signs in with a provider's `id_token`, or with a `token` that your backend got for the user. A guest's games go to the
   * account. Those of another signed-in player are sent, and then leave the device.
   * @param {{id_token: string, nonce?: string, name?: string} | {token: string}} proof
   * @returns {Promise<Schemas["Player"]>}
   */
  signIn(proof) {
    const [device, { request, send }] = [this.#device, this.#device.connection];
    return device.inTurn(async () => {
      /** @type {Schemas["Player"] | undefined} */
      const before = this.token
        ? await sendAll(device)
            .then(() => request("GET", "me"))
            .catch((error) => (error instanceof Forgotten ? undefined : Promise.reject(error)))
        : undefined;
      const guest_token = before && !before.external_id && !("token" in proof) ? this.token : undefined;
      /** @type {{token: string, player: Schemas["Player"]}} */
      const { token, player } =
        "token" in proof
          ? { ...proof, player: await send("GET", "me", undefined, { Authorization: `Bearer ${proof.token}` }) }
          : await send("POST", "sessions", { ...proof, app: this.#app, guest_token });
      if (before?.external_id && before.id !== player.id) {
        for (const slot of device.slots().filter((slot) => !device.readSave(slot)?.inConflict))
          device.writeSave(slot, undefined);
        forgetProgress(device);
      } else if (before && before.id !== player.id && !guest_token) carryOver(device);
      this.#takeToken(token);
      await device.store.flush?.();
      return player;
    });
  }

  /** After `signed_out`, goes on with all boards under a new guest. */
  continueAsGuest() {
    return this.#device.inTurn(async () => {
      if (!this.#device.store.read("isForgotten")) return;
      carryOver(this.#device);
      this.#takeToken(undefined);
      await this.#device.store.flush?.();
    });
  }

  /** Stops all work. What has not been sent stays in the storage, and is sent after the next `open`. */
  async close() {
    this.#closing.abort();
    clearInterval(this.#timer);
    for (const room of this.#rooms) room.close();
    this.#device.connection.close();
    this.engine.close();
    await this.#device.store.flush?.();
  }

  /** @param {string | undefined} token */
  #takeToken(token) {
    this.#device.store.write("token", token);
    this.#device.store.write("isForgotten", undefined);
    this.#announced.delete("");
  }

  #slots = () => this.#device.slots().filter((slot) => !isRetired(slot));

  #inConflict = () => this.#device.slots().filter((slot) => this.#device.readSave(slot)?.inConflict);

  /** @param {string} slot */
  #gameIn(slot) {
    const game = this.#games.get(slot) ?? new Game(this.#device, slot);
    this.#games.set(slot, game);
    return game;
  }

  /** @param {string} name Of what was written. */
  #onChange(name) {
    const slot = name.slice("save.".length);
    this.#games.get(slot)?.[NOTIFY]();
    const value = this.#device.store.read(name);
    if (name.startsWith("save.") && !value?.inConflict) this.#announced.delete(slot);
    else if (value && (name === "isForgotten" || (value.inConflict && !this.#announced.has(slot))))
      this.#inBackground();
  }

  #inBackground() {
    const isNeeded = !this.token || !this.isOnline || hasWork(this.#device) || this.#inConflict().length > 0;
    if (this.#closing.signal.aborted || !(isNeeded || this.#device.store.read("isForgotten"))) return;
    // Whatever fails here is tried again, and is thrown by `sync`.
    this.#sendAndSettle().catch(() => undefined);
  }

  #sendAndSettle() {
    const device = this.#device;
    const run = async () => {
      if (device.store.read("isForgotten")) await this.#onSignedOut();
      if (!this.token) await device.connection.signUp();
      if (!this.isOnline && !hasWork(device)) await device.connection.get("variants?limit=1");
      await device.inTurn(() => sendAll(device));
      for (const slot of this.#inConflict().filter((slot) => !this.#announced.has(slot))) await this.#onConflict(slot);
      await device.inTurn(() => sendAll(device));
    };
    return (this.#round ??= run().finally(() => (this.#round = undefined)));
  }

  async #onSignedOut() {
    if (this.#events.signed_out.isEmpty) return this.continueAsGuest();
    if (this.#announced.has("")) throw new Forgotten();
    this.#announced.add("");
    this.#events.signed_out.call();
    throw new Forgotten();
  }

  /** @param {string} slot */
  async #onConflict(slot) {
    const sides = await fetchSides(this.#device, slot);
    if (!sides) return;
    const conflict = conflictOf(this.#device, slot, this.#gameIn(slot), sides);
    if (this.#events.conflict.isEmpty || isRetired(slot)) return conflict.keepBoth();
    this.#announced.add(slot);
    this.#events.conflict.call(conflict);
  }

  /** Call it in turn. It also lets go of old finished games. */
  async #fetchOthers() {
    const device = this.#device;
    const saves = () =>
      device.slots().flatMap((slot) => [device.readSave(slot)].flatMap((save) => (save ? { slot, ...save } : [])));
    // A game whose creation has had no answer would be taken for another device's.
    if (saves().some(({ local }) => local?.state === "uploading")) return;
    /** @type {Schemas["GameList"]} */
    const { items } = await device.connection.request("GET", "games?status=playing,paused&limit=100");
    for (const { id } of items.filter(({ id, room_id }) => !room_id && !saves().some(({ game }) => game.id === id))) {
      /** @type {GameState | void} */
      const game = await device.connection
        .request("GET", `games/${id}`)
        .catch((error) => (error instanceof Problem ? undefined : Promise.reject(error)));
      if (game) device.writeSave(newSlot(), await saveOf(device, game));
    }
    const isDone = (/** @type {import("./types.js").Save} */ { attempt, queue, local, inConflict }) =>
      hasEnded(attempt) && queue.length === 0 && !inConflict && (local?.state ?? "counted") === "counted";
    const finished = saves()
      .filter(isDone)
      .sort((one, other) => one.attempt.clock.asOf - other.attempt.clock.asOf);
    for (const { slot } of finished.slice(0, -MOST_FINISHED)) device.writeSave(slot, undefined);
  }
}
