/** @param {Device} device @param {string} slot @param {Game} game @param {Sides} sides @returns {Conflict} */
export function conflictOf(device: Device, slot: string, game: Game, sides: Sides): Conflict;
export function newSlot(): string;
/**
 * Nothing of this game is sent until one of the three methods is called.
 */
export type Conflict = {
    game: Game;
    /**
     * `restored` means that the server went back to a backup.
     */
    cause: "other_device" | "restored" | "refused";
    /**
     * The game on this device.
     */
    mine: GameState;
    /**
     * The server's game, unless it is gone.
     */
    theirs: GameState | undefined;
    /**
     * The cells in which the two have different entries.
     */
    cells: Schemas["Cell"][];
    /**
     * `completed` or `game_over`, if adding this device's moves can end the game.
     */
    ending: string | undefined;
    /**
     * Adds this device's entries where the other has none. If that leaves any out,
     * or the two cannot be merged, both boards stay among `client.games()`, and only one is counted. It does not merge where that
     * would end the game, unless the player has solved it on this device.
     */
    keepBoth: () => Promise<void>;
    /**
     * This device's entries win.
     */
    keepMine: () => Promise<void>;
    /**
     * This device's unsent moves are dropped.
     */
    keepTheirs: () => Promise<void>;
};
import type { Device } from "./device.js";
import type { Game } from "./game.js";
import type { Sides } from "./sync/conflict.js";
import type { GameState } from "./types.js";
import type { Schemas } from "./types.js";
