/**
 * The game as the server has it, or nothing if it is gone.
 * @param {Device} device
 * @param {Save} mine
 * @param {(game: GameState) => boolean} shouldResume A paused game hides its board.
 * @returns {Promise<Theirs | undefined>}
 */
export function fetchTheirs(device: Device, mine: Save, shouldResume: (game: GameState) => boolean): Promise<Theirs | undefined>;
/** Whether the player's history has the end of an attempt. It outlasts the game. @param {Device} device @param {string} gameId @param {number} attempt */
export function isInHistory(device: Device, gameId: string, attempt: number): Promise<boolean>;
/** Call it in turn. @param {Device} device @param {string} slot */
export function reconcile(device: Device, slot: string): Promise<void>;
export function canJoin(mine: Save, game: GameState): boolean;
export type Theirs = Save & {
    game: GameState;
};
import type { Device } from "../device.js";
import type { Save } from "../types.js";
import type { GameState } from "../types.js";
