// One game on this device. Each action is judged and saved at once, and sent when it can be.

/** @import { Device } from "./device.js" */
/** @import { GameState, Hint, HintRequest, Move, Played, Replay, Review, Save, Schemas } from "./types.js" */
import { elapsedMs, hasEnded } from "./attempts.js";
import { Problem, isProblem } from "./errors.js";
import { replayOf, reviewOf } from "./review.js";
import { Subscribers } from "./subscribers.js";
import { checkPlayable, engineGame, gameToPlay, restartsIn, tryMove, withPlayed } from "./sync/queue.js";
import { retire } from "./sync/retired.js";
import { localSave } from "./sync/saves.js";
import { actOnServer, sendSoon } from "./sync/send.js";

/** The fields of a game that only the server can know. */
const SERVERS_FIELDS = [
  "version",
  "daily_date",
  "collection",
  "index",
  "room_id",
  "client_data",
  "shared",
  "ranked",
  "unranked_reason",
  "created_at",
  "expires_at",
];

/** Tells a game's subscribers that its save has changed. It is no part of the package's interface. */
export const NOTIFY = Symbol("notify");

/** @param {Device} device @param {Save} save @returns {GameState} */
export function stateOf(device, save) {
  const { game, puzzle, attempt, queue, local } = save;
  if (!puzzle || !device.engine) return /** @type {GameState} */ (game);
  const state = device.engine.state(engineGame(save, puzzle));
  if (attempt.startedAt !== undefined) {
    state.elapsed_ms = elapsedMs(attempt, Date.now());
    delete state.clock_stops_at;
  }
  const known = Object.entries(game).filter(([name, value]) => SERVERS_FIELDS.includes(name) && value !== undefined);
  const own = { id: game.id || (local?.key ?? ""), attempt: game.attempt + restartsIn(queue) };
  if (queue.length > 0 || local) return { ...state, ...Object.fromEntries(known), ...own };
  // The server has everything, and knows of steps that were made elsewhere.
  return { ...state, ...game, elapsed_ms: state.elapsed_ms, puzzle: state.puzzle };
}

/** @param {{attempt: Save["attempt"]}} save */
const essence = ({ attempt }) =>
  `${attempt.values} ${attempt.notes} ${attempt.hints} ${attempt.mistakes} ${attempt.status} ${attempt.advised}`;

/**
 * A hint that only enters a digit is sent as a `reveal`, because a batch can hold that, and so keeps the game's day.
 * @param {Device} device @param {Save} save @param {Move} move @param {Played} played @returns {Move}
 */
function asBatchMove(device, save, move, played) {
  if (!played.hint?.cell) return move;
  /** @type {Move} */
  const reveal = { type: "reveal", ...played.hint.cell };
  const instead = tryMove(device, save, reveal, Date.now());
  return instead && essence(instead) === essence(played) ? reveal : move;
}

export class Game {
  #device;
  #slot;
  /** @type {Subscribers<[state: GameState]>} */
  #subscribers = new Subscribers();
  /** @type {Promise<unknown>} Actions keep their order, though a hint takes a while. */
  #lastAction = Promise.resolve();
  /** @type {Save | undefined} So that a game which has been deleted can still be shown. */
  #lastSave;

  /** Use `client.newGame` or `client.games`. @param {Device} device @param {string} slot */
  constructor(device, slot) {
    this.#device = device;
    this.#slot = slot;
    this.#lastSave = device.readSave(slot);
  }

  /** The server's id for the game. Until the server has it, it is one that this device has made up. */
  get id() {
    return this.state.id;
  }

  /** The game as the API has it, with every move that was made here. @returns {GameState} */
  get state() {
    this.#lastSave = this.#device.readSave(this.#slot) ?? this.#lastSave;
    return stateOf(this.#device, this.#lastSave ?? this.#save());
  }

  /** Calls `listener` now, and after each change. @param {(state: GameState) => void} listener @returns {() => void} Ends that. */
  subscribe(listener) {
    listener(this.state);
    return this.#subscribers.add(listener);
  }

  [NOTIFY]() {
    if (!this.#subscribers.isEmpty) this.#subscribers.call(this.state);
  }

  /**
   * As `POST /v1/games/{id}/moves`.
   * @param {Omit<Schemas["Move"], "version" | "elapsed_ms">} move
   * @returns {Promise<{result: string, game: GameState}>}
   */
  async move(move) {
    const { result, game } = await this.#act(/** @type {Move} */ ({ type: "place", ...move }));
    return { result, game };
  }

  /** As `POST /v1/games/{id}/hints`. @param {HintRequest} [request] @returns {Promise<{hint: Hint, game: GameState}>} */
  async hint(request) {
    const { hint, game } = await this.#act({ ...request, type: "hint" });
    return { hint: /** @type {Hint} */ (hint), game };
  }

  /** Says which entries are wrong, and counts a hint. @returns {Promise<{wrong: Schemas["Cell"][], game: GameState}>} */
  async check() {
    const { wrong = [], game } = await this.#act({ type: "check" });
    return { wrong, game };
  }

  /** A step that was made on another device can be undone only online. @returns {Promise<{game: GameState}>} */
  undo = () => this.#simply("undo");
  /** @returns {Promise<{game: GameState}>} */
  redo = () => this.#simply("redo");
  /** @returns {Promise<{game: GameState}>} */
  rewind = () => this.#simply("rewind");
  /** @returns {Promise<{game: GameState}>} */
  pause = () => this.#simply("pause");
  /** @returns {Promise<{game: GameState}>} */
  resume = () => this.#simply("resume");
  /** @returns {Promise<{game: GameState}>} */
  restart = () => this.#simply("restart");
  /** @returns {Promise<{game: GameState}>} */
  revive = () => this.#simply("revive");
  /** @returns {Promise<{game: GameState}>} */
  giveUp = () => this.#simply("give_up");

  /** As `GET /v1/games/{id}/review`. Offline, the engine reviews what was played on this device. @returns {Promise<Review>} */
  async review() {
    await this.#lastAction;
    return reviewOf(this.#device, this.#slot, this.#save());
  }

  /** As `GET /v1/games/{id}/replay`. Offline, it has what was played on this device. @returns {Promise<Replay>} */
  async replay() {
    await this.#lastAction;
    return replayOf(this.#device, this.#slot, this.#save());
  }

  /** Removes the game here and on the server. A result that it has is still counted. */
  async delete() {
    await this.#lastAction;
    retire(this.#device, this.#save());
    this.#device.writeSave(this.#slot, undefined);
    await this.#device.store.flush?.();
    sendSoon(this.#device);
  }

  #save() {
    const save = this.#device.readSave(this.#slot);
    if (!save) throw new Problem({ code: "not_found", status: 404, detail: "The game has been deleted." });
    return save;
  }

  /** @param {"undo" | "redo" | "rewind" | "pause" | "resume" | "restart" | "revive" | "give_up"} type */
  async #simply(type) {
    try {
      await this.#act({ type });
    } catch (error) {
      const { puzzle, game, queue } = this.#save();
      const steps = type === "undo" ? game.undo_steps : type === "redo" ? game.redo_steps : 0;
      const isElsewhere = isProblem(error, `nothing_to_${type}`) && queue.length === 0 && steps > 0;
      if (puzzle && !isElsewhere) throw error;
      await actOnServer(this.#device, this.#slot, type.replace("_", "-"));
    }
    return { game: this.state };
  }

  /** @param {Move} move @returns {Promise<Played & {game: GameState}>} */
  #act(move) {
    const done = this.#lastAction.then(async () => {
      const played = await this.#play(move);
      return { ...played, game: this.state };
    });
    this.#lastAction = done.catch(() => undefined);
    return done.then(async (outcome) => {
      await this.#device.store.flush?.();
      sendSoon(this.#device);
      return outcome;
    });
  }

  /** @param {Move} move @returns {Promise<Played>} */
  async #play(move) {
    const [device, engine, before] = [this.#device, await this.#device.ready, this.#save()];
    const game = gameToPlay(engine, before, checkPlayable(before, move));
    const played = move.type === "hint" ? await engine.takeHint(game, move) : engine.play(game, move);
    const save = this.#save();
    // Another device's moves may have arrived while a hint was worked out.
    if (essence(save) !== essence(before)) return this.#play(move);
    if (move.type === "restart" && save.local && hasEnded(save.attempt)) {
      // An ending that the server has not heard of is reported by itself, whatever becomes of the next attempt.
      retire(device, save);
      device.writeSave(this.#slot, localSave(device, game.puzzle, save.game));
    } else if (played.changed) {
      device.writeSave(this.#slot, withPlayed(device, save, asBatchMove(device, save, move, played), played));
    }
    return played;
  }
}
