/**
 * The save as the engine plays on it. Saves are made without the engine, so the replay begins here, on an untouched board.
 * @param {Engine} engine @param {Save} save @param {Puzzle} puzzle
 */
export function gameToPlay(engine: Engine, save: Save, puzzle: Puzzle): {
    puzzle: Puzzle;
    rules: {
        mode: string;
        mistake_limit: number;
        auto_clean_notes: boolean;
        hint_limit: number | undefined;
        revives: number | undefined;
    };
    attempt: Attempt;
};
/** @param {Save} save @param {Move} move @returns {Puzzle} The puzzle, if the move can be played here. */
export function checkPlayable({ puzzle, room }: Save, move: Move): Puzzle;
/**
 * @param {Device} device
 * @param {Save} save
 * @param {Move} move
 * @param {number} now
 * @returns {Played | undefined} Nothing if the move is refused or would change nothing, or the engine has not arrived.
 */
export function tryMove(device: Device, save: Save, move: Move, now: number): Played | undefined;
/** Queues a move that the engine has played. @param {Device} device @param {Save} save @param {Move} move @param {Played} played @returns {Save} */
export function withPlayed(device: Device, save: Save, move: Move, played: Played): Save;
/** @param {Device} device @param {Save} save @param {Move} move @returns {Save | undefined} Nothing if it does nothing. */
export function withMove(device: Device, save: Save, move: Move): Save | undefined;
/** The game as it was before the queued moves. @param {Save} save @returns {Progress} */
export function baseOf({ game, puzzle, attempt, queue }: Save): Progress;
export function engineGame({ game, attempt }: Save, puzzle: Puzzle): {
    puzzle: Puzzle;
    rules: {
        mode: string;
        mistake_limit: number;
        auto_clean_notes: boolean;
        hint_limit: number | undefined;
        revives: number | undefined;
    };
    attempt: Attempt;
};
export function withMoves(device: Device, save: Save, moves: Move[]): Save;
export function changesBoard({ move }: Queued): boolean;
export function hasUnsentMoves(save: Save): boolean;
export function restartsIn(queue: Queued[]): number;
import type { Engine } from "../engine/index.js";
import type { Save } from "../types.js";
import type { Puzzle } from "../types.js";
import type { Attempt } from "../types.js";
import type { Move } from "../types.js";
import type { Device } from "../device.js";
import type { Played } from "../types.js";
import type { Progress } from "../types.js";
import type { Queued } from "../types.js";
