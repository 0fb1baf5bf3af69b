/** @typedef {(mine: Save) => {save: Save | undefined, leftOut?: number}} Settlement */
/**
 * @typedef {object} Sides
 * @property {Save} mine
 * @property {Theirs | undefined} theirs Nothing if the server no longer has the game.
 * @property {boolean} canMerge
 * @property {string} [ending] `completed` or `game_over`, if a merge can end the game, which it does on both devices.
 * @property {boolean} isCounted Whether the statistics have, or will get, this attempt from the server's game.
 */
/** @param {Device} device @param {string} slot @returns {Promise<Sides | undefined>} Nothing if it has been settled. */
export function fetchSides(device: Device, slot: string): Promise<Sides | undefined>;
/**
 * If the server has moved on since the sides were fetched, the next request finds that out.
 * @param {Device} device @param {string} slot @param {Settlement} settlement
 * @returns {Promise<{leftOut?: number} | undefined>} Nothing if another tab has settled it meanwhile.
 */
export function settle(device: Device, slot: string, settlement: Settlement): Promise<{
    leftOut?: number;
} | undefined>;
/** Makes every board a game of this device, for a player whom the server does not know. @param {Device} device */
export function carryOver(device: Device): void;
export function keepingMine(device: Device, { theirs, isCounted }: Sides): Settlement;
export type Settlement = (mine: Save) => {
    save: Save | undefined;
    leftOut?: number;
};
export type Sides = {
    mine: Save;
    /**
     * Nothing if the server no longer has the game.
     */
    theirs: Theirs | undefined;
    canMerge: boolean;
    /**
     * `completed` or `game_over`, if a merge can end the game, which it does on both devices.
     */
    ending?: string | undefined;
    /**
     * Whether the statistics have, or will get, this attempt from the server's game.
     */
    isCounted: boolean;
};
import type { Device } from "../device.js";
import type { Save } from "../types.js";
import type { Theirs } from "./reconcile.js";
