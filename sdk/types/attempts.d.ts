/** @param {{row: number, column: number, values: number[]}[]} noted @param {number} size */
export function notesByCell(noted: {
    row: number;
    column: number;
    values: number[];
}[], size: number): number[];
/** @param {Attempt} attempt @param {number} now */
export function elapsedMs({ clock, status, startedAt }: Attempt, now: number): number;
/** @param {Save} save */
export function hasProgress({ game, puzzle, attempt }: Save): boolean;
/** @param {number[]} givens @param {number} now @returns {Attempt} */
export function freshAttempt(givens: number[], now: number): Attempt;
/** @param {Entries} one @param {Entries} other @returns {UndoStep} */
export function stepBetween(one: Entries, other: Entries): UndoStep;
export function range(count: number): number[];
export function digitsIn(notes: number): number[];
export function toNotes(digits: number[]): number;
export function placeOf(cell: number, size: number): {
    row: number;
    column: number;
};
export function hasEnded({ status }: {
    status: string;
}): boolean;
export function isInRankedCollection({ collection, ranked }: Partial<GameState>): boolean;
export function isSameBoard(one: Entries, other: Entries): boolean;
import type { Attempt } from "./types.js";
import type { Save } from "./types.js";
import type { Entries } from "./types.js";
import type { UndoStep } from "./types.js";
import type { GameState } from "./types.js";
