/** The rules that a game began with. An answer's `mistake_limit` has grown by the revives. @param {Rules & Partial<SavedGame>} game */
export function rulesOf(game: Rules & Partial<SavedGame>): {
    mode: string;
    mistake_limit: number;
    auto_clean_notes: boolean;
    hint_limit: number | undefined;
    revives: number | undefined;
};
/**
 * @param {Device} device
 * @param {GameState} game
 * @param {Attempt} [own] This device's copy, if nobody else has moved: its steps can still be undone here.
 * @returns {Attempt}
 */
export function attemptOf(device: Device, game: GameState, own?: Attempt): Attempt;
/**
 * A save of the game as the server has it. It holds the solution, so that entries can be checked offline.
 * @param {Device} device
 * @param {GameState} game
 * @param {Puzzle} [known]
 * @returns {Promise<Save & {game: GameState}>}
 */
export function saveOf(device: Device, game: GameState, known?: Puzzle): Promise<Save & {
    game: GameState;
}>;
/** @param {Device} device @param {Puzzle} puzzle @param {Rules} rules @param {Local["state"]} [state] @returns {Save} */
export function localSave(device: Device, puzzle: Puzzle, rules: Rules, state?: Local["state"]): Save;
export function withLanguage(device: Device, puzzle: Puzzle): Puzzle;
import type { Rules } from "../types.js";
import type { SavedGame } from "../types.js";
import type { Device } from "../device.js";
import type { GameState } from "../types.js";
import type { Attempt } from "../types.js";
import type { Puzzle } from "../types.js";
import type { Save } from "../types.js";
import type { Local } from "../types.js";
