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
export function loadEngine({ language, wasm, worker }?: EngineOptions): Promise<Engine>;
export { Problem };
/** Methods that may take long give a promise. The others answer at once. */
export class Engine {
    /** Use `loadEngine`. @param {Call} call @param {Background | undefined} background @param {string} language */
    constructor(call: Call, background: Background | undefined, language: string);
    /** The language of all texts, which may be changed at any time. */
    language: string;
    /**
     * A new puzzle with its solution. A `seed` gives the first puzzle of `ninefold generate --seed` in the same release.
     * @param {{variant?: string, size?: number, difficulty?: string, technique?: string, symmetry?: string,
     *   min_rating?: number, max_rating?: number, max_clues?: number, kinds?: string[], seed?: number}} [order]
     * @returns {Promise<Puzzle>}
     */
    generate(order?: {
        variant?: string;
        size?: number;
        difficulty?: string;
        technique?: string;
        symmetry?: string;
        min_rating?: number;
        max_rating?: number;
        max_clues?: number;
        kinds?: string[];
        seed?: number;
    }): Promise<Puzzle>;
    /** As `GET /v1/puzzles/{code}`. @param {{puzzle_code: string}} request @returns {Promise<Puzzle>} */
    puzzle(request: {
        puzzle_code: string;
    }): Promise<Puzzle>;
    /** As `POST /v1/puzzles/solve`. @param {Schemas["SolveRequest"]} request @returns {Promise<Schemas["Analysis"]>} */
    solve(request: Schemas["SolveRequest"]): Promise<Schemas["Analysis"]>;
    /**
     * As `POST /v1/puzzles/examine`.
     * @param {Schemas["ExamineRequest"]} request
     * @returns {Promise<Schemas["Examination"]>}
     */
    examine(request: Schemas["ExamineRequest"]): Promise<Schemas["Examination"]>;
    /** As `POST /v1/puzzles/hint`. @param {Schemas["PositionHintRequest"]} request @returns {Promise<Hint>} */
    hint(request: Schemas["PositionHintRequest"]): Promise<Hint>;
    /** As `POST /v1/puzzles/steps`. @param {Schemas["StepsRequest"]} request @returns {Promise<Schemas["StepList"]>} */
    steps(request: Schemas["StepsRequest"]): Promise<Schemas["StepList"]>;
    /** As `GET /v1/variants`. @returns {Schemas["VariantList"]} */
    variants(): Schemas["VariantList"];
    /** As `GET /v1/techniques`. @returns {Schemas["TechniqueList"]} */
    techniques(): Schemas["TechniqueList"];
    /** As `GET /v1/techniques/{id}`. @param {{technique: string}} request @returns {Promise<Schemas["Lesson"]>} */
    lesson(request: {
        technique: string;
    }): Promise<Schemas["Lesson"]>;
    /**
     * As `GET /v1/techniques/{id}/practice`.
     * @param {{technique: string, seed?: number}} request
     * @returns {Promise<Schemas["Exercise"]>}
     */
    practice(request: {
        technique: string;
        seed?: number;
    }): Promise<Schemas["Exercise"]>;
    /** @param {{puzzle_code: string}} request @returns {Scene} */
    scene(request: {
        puzzle_code: string;
    }): Scene;
    /**
     * The cells that visibly break a rule. `values` and the answer are in reading order.
     * @param {{puzzle_code: string, values: number[]}} request
     * @returns {number[]}
     */
    conflicts(request: {
        puzzle_code: string;
        values: number[];
    }): number[];
    /** @param {Puzzle} puzzle With its solution. @param {GameRules} [rules] @returns {EngineGame} */
    newGame(puzzle: Puzzle, rules?: GameRules, now?: number): EngineGame;
    /**
     * Applies a move by the server's rules, and leaves `game` as it is.
     * @param {EngineGame} game
     * @param {Move | Schemas["BatchMove"]} move
     * @returns {Played & {game: EngineGame}}
     */
    play(game: EngineGame, move: Move | Schemas["BatchMove"], now?: number): Played & {
        game: EngineGame;
    };
    /**
     * As `play` with the move `hint`, for a page that should not wait for it.
     * @param {EngineGame} game
     * @param {import("../types.js").HintRequest} [request]
     * @returns {Promise<Played & {game: EngineGame}>}
     */
    takeHint(game: EngineGame, request?: import("../types.js").HintRequest, now?: number): Promise<Played & {
        game: EngineGame;
    }>;
    /** The game as the API shows one. Its id, version and dates mean nothing. @param {EngineGame} game @returns {GameState} */
    state(game: EngineGame, now?: number): GameState;
    /** As `GET /v1/games/{id}/review`. @param {EngineGame} game @returns {Promise<Review>} */
    review(game: EngineGame, now?: number): Promise<Review>;
    /** As `GET /v1/games/{id}/replay`. Its id means nothing. @param {EngineGame} game @returns {Replay} */
    replay(game: EngineGame, now?: number): Replay;
    /** Ends the worker, if there is one. */
    close(): void;
    #private;
}
export type GameRules = Pick<Schemas["NewGameRequest"], "mode" | "mistake_limit" | "auto_clean_notes" | "revives" | "hint_limit">;
/**
 * Plain data, which can be saved as JSON.
 */
export type EngineGame = {
    puzzle: Puzzle;
    rules: object;
    attempt: Attempt;
};
/**
 * In cells, from the grid's top left corner.
 */
export type Point = {
    x: number;
    y: number;
};
/**
 * `name` is the same in every theme, such as `green` or `paper`.
 */
export type Colour = {
    css: string;
    name: string;
};
export type Figure = {
    type: "line";
    points: Point[];
    width: number;
    colour: Colour;
} | {
    type: "disc";
    centre: Point;
    radius: number;
    fill: Colour | null;
    edge: Colour | null;
} | {
    type: "square";
    centre: Point;
    side: number;
    colour: Colour;
} | {
    type: "dot";
    centre: Point;
    black: boolean;
} | {
    type: "label";
    centre: Point;
    text: string;
    height: number;
} | {
    type: "cage";
    cells: number[];
    sum: number;
} | {
    type: "tint";
    cells: number[];
};
/**
 * A puzzle's constraints, ready to draw. Cells are numbered in reading order.
 */
export type Scene = {
    /**
     * What lies under the grid's lines, in the order in which to draw it.
     */
    below: Figure[];
    /**
     * What lies over them.
     */
    above: Figure[];
    /**
     * For each cell, those that must hold another digit.
     */
    peers: number[][];
    /**
     * For each cell, its part in each constraint, for a screen reader.
     */
    descriptions: string[][];
};
export type EngineOptions = {
    /**
     * `en`, `es` or `de`.
     */
    language?: string | undefined;
    /**
     * The file `engine.wasm`, if it is not where the package has it.
     */
    wasm?: string | URL | BufferSource | undefined;
    /**
     * Whether slow work goes to a worker. By default it does in a page.
     */
    worker?: boolean | undefined;
};
import { Problem } from "../errors.js";
import type { Puzzle } from "../types.js";
import type { Schemas } from "../types.js";
import type { Hint } from "../types.js";
import type { Move } from "../types.js";
import type { Played } from "../types.js";
import type { GameState } from "../types.js";
import type { Review } from "../types.js";
import type { Replay } from "../types.js";
import type { Call } from "./module.js";
import { Background } from "./background.js";
import type { Attempt } from "../types.js";
