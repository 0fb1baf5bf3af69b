// The server's own engine, without a server. Requests, answers and problems are the JSON of the HTTP API.

/** @import { Attempt, GameState, Hint, Move, Played, Puzzle, Replay, Review, Schemas } from "../types.js" */
/** @import { Call } from "./module.js" */
import { Problem } from "../errors.js";
import { Background } from "./background.js";
import { compile, instantiate } from "./module.js";

export { Problem };

/** @typedef {Pick<Schemas["NewGameRequest"], "mode" | "mistake_limit" | "auto_clean_notes" | "revives" | "hint_limit">} GameRules */
/** @typedef {{puzzle: Puzzle, rules: object, attempt: Attempt}} EngineGame Plain data, which can be saved as JSON. */
/** @typedef {{x: number, y: number}} Point In cells, from the grid's top left corner. */
/** @typedef {{css: string, name: string}} Colour `name` is the same in every theme, such as `green` or `paper`. */

/**
 * @typedef {{type: "line", points: Point[], width: number, colour: Colour}
 *   | {type: "disc", centre: Point, radius: number, fill: Colour | null, edge: Colour | null}
 *   | {type: "square", centre: Point, side: number, colour: Colour}
 *   | {type: "dot", centre: Point, black: boolean}
 *   | {type: "label", centre: Point, text: string, height: number}
 *   | {type: "cage", cells: number[], sum: number}
 *   | {type: "tint", cells: number[]}} Figure
 */

/**
 * @typedef {object} Scene A puzzle's constraints, ready to draw. Cells are numbered in reading order.
 * @property {Figure[]} below What lies under the grid's lines, in the order in which to draw it.
 * @property {Figure[]} above What lies over them.
 * @property {number[][]} peers For each cell, those that must hold another digit.
 * @property {string[][]} descriptions For each cell, its part in each constraint, for a screen reader.
 */

/**
 * @typedef {object} EngineOptions
 * @property {string} [language] `en`, `es` or `de`.
 * @property {URL | string | BufferSource} [wasm] The file `engine.wasm`, if it is not where the package has it.
 * @property {boolean} [worker] Whether slow work goes to a worker. By default it does in a page.
 */

/** @param {EngineOptions} [options] */
export async function loadEngine({ language = "en", wasm, worker = "document" in globalThis } = {}) {
  const module = await compile(wasm ?? new URL("../../engine.wasm", import.meta.url));
  return new Engine(await instantiate(module), worker ? new Background(module) : undefined, language);
}

const randomSeed = () => Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);

/** @param {ReturnType<Call>} answer */
function parse({ json, isProblem }) {
  if (isProblem) throw new Problem(JSON.parse(json));
  return JSON.parse(json);
}

/** Play needs only these. @param {EngineGame} game */
const essentials = ({ puzzle: { code, solution }, rules, attempt }) => ({ puzzle: { code, solution }, rules, attempt });

/** Methods that may take long give a promise. The others answer at once. */
export class Engine {
  #call;
  #background;

  /** Use `loadEngine`. @param {Call} call @param {Background | undefined} background @param {string} language */
  constructor(call, background, language) {
    this.#call = call;
    this.#background = background;
    /** The language of all texts, which may be changed at any time. */
    this.language = language;
  }

  #tag = () => this.language.toLowerCase().split(/[^a-z]/)[0];

  /** @param {string} method @param {object} request */
  #quick = (method, request = {}) => parse(this.#call(method, this.#tag(), JSON.stringify(request)));

  /** @param {string} method @param {object} request */
  async #slow(method, request) {
    const [language, json] = [this.#tag(), JSON.stringify(request)];
    return parse((await this.#background?.call(method, language, json)) ?? this.#call(method, language, json));
  }

  /**
   * A new puzzle with its solution. A `seed` gives the first puzzle of `ninefold generate --seed` in the same release.
   * @param {{variant?: string, size?: number, difficulty?: string, technique?: string, symmetry?: string,
   *   min_rating?: number, max_rating?: number, max_clues?: number, kinds?: string[], seed?: number}} [order]
   * @returns {Promise<Puzzle>}
   */
  generate(order = {}) {
    return this.#slow("generate", { ...order, seed: order.seed ?? randomSeed() });
  }

  /** As `GET /v1/puzzles/{code}`. @param {{puzzle_code: string}} request @returns {Promise<Puzzle>} */
  puzzle(request) {
    return this.#slow("puzzle", request);
  }

  /** As `POST /v1/puzzles/solve`. @param {Schemas["SolveRequest"]} request @returns {Promise<Schemas["Analysis"]>} */
  solve(request) {
    return this.#slow("solve", request);
  }

  /**
   * As `POST /v1/puzzles/examine`.
   * @param {Schemas["ExamineRequest"]} request
   * @returns {Promise<Schemas["Examination"]>}
   */
  examine(request) {
    return this.#slow("examine", request);
  }

  /** As `POST /v1/puzzles/hint`. @param {Schemas["PositionHintRequest"]} request @returns {Promise<Hint>} */
  hint(request) {
    return this.#slow("hint", request);
  }

  /** As `POST /v1/puzzles/steps`. @param {Schemas["StepsRequest"]} request @returns {Promise<Schemas["StepList"]>} */
  steps(request) {
    return this.#slow("steps", request);
  }

  /** As `GET /v1/variants`. @returns {Schemas["VariantList"]} */
  variants() {
    return this.#quick("variants");
  }

  /** As `GET /v1/techniques`. @returns {Schemas["TechniqueList"]} */
  techniques() {
    return this.#quick("techniques");
  }

  /** As `GET /v1/techniques/{id}`. @param {{technique: string}} request @returns {Promise<Schemas["Lesson"]>} */
  lesson(request) {
    return this.#slow("lesson", request);
  }

  /**
   * As `GET /v1/techniques/{id}/practice`.
   * @param {{technique: string, seed?: number}} request
   * @returns {Promise<Schemas["Exercise"]>}
   */
  practice(request) {
    return this.#slow("practice", { ...request, seed: request.seed ?? randomSeed() });
  }

  /** @param {{puzzle_code: string}} request @returns {Scene} */
  scene(request) {
    return this.#quick("scene", request);
  }

  /**
   * The cells that visibly break a rule. `values` and the answer are in reading order.
   * @param {{puzzle_code: string, values: number[]}} request
   * @returns {number[]}
   */
  conflicts(request) {
    return this.#quick("conflicts", request);
  }

  /** @param {Puzzle} puzzle With its solution. @param {GameRules} [rules] @returns {EngineGame} */
  newGame(puzzle, rules = {}, now = Date.now()) {
    return { puzzle, rules, attempt: this.#quick("start", { puzzle, rules, now }) };
  }

  /**
   * Applies a move by the server's rules, and leaves `game` as it is.
   * @param {EngineGame} game
   * @param {Move | Schemas["BatchMove"]} move
   * @returns {Played & {game: EngineGame}}
   */
  play(game, move, now = Date.now()) {
    const played = this.#quick("play", { ...essentials(game), move, now });
    return { ...played, game: { ...game, attempt: played.attempt } };
  }

  /**
   * As `play` with the move `hint`, for a page that should not wait for it.
   * @param {EngineGame} game
   * @param {import("../types.js").HintRequest} [request]
   * @returns {Promise<Played & {game: EngineGame}>}
   */
  async takeHint(game, request, now = Date.now()) {
    const played = await this.#slow("play", { ...essentials(game), move: { ...request, type: "hint" }, now });
    return { ...played, game: { ...game, attempt: played.attempt } };
  }

  /** The game as the API shows one. Its id, version and dates mean nothing. @param {EngineGame} game @returns {GameState} */
  state(game, now = Date.now()) {
    const state = { ...this.#quick("show", { ...essentials(game), now }), difficulty: game.puzzle.difficulty };
    const shown = Object.entries(game.puzzle).filter(([name]) => name !== "solution" && name !== "language");
    return state.board ? { ...state, puzzle: Object.fromEntries(shown) } : state;
  }

  /** As `GET /v1/games/{id}/review`. @param {EngineGame} game @returns {Promise<Review>} */
  review(game, now = Date.now()) {
    return this.#slow("review", { ...essentials(game), now });
  }

  /** As `GET /v1/games/{id}/replay`. Its id means nothing. @param {EngineGame} game @returns {Replay} */
  replay(game, now = Date.now()) {
    return this.#quick("replay", { ...essentials(game), now });
  }

  /** Ends the worker, if there is one. */
  close() {
    this.#background?.stop();
  }
}
