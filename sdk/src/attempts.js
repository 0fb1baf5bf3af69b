// What can be said of an attempt without the engine.

/** @import { Attempt, Entries, GameState, Save, UndoStep } from "./types.js" */

/** The server counts at most this much of the time between two actions. */
const LONGEST_SILENCE_MS = 30 * 60_000;

/** @param {number} count */
export const range = (count) => [...Array(count).keys()];

/** @param {number} notes @returns {number[]} */
export const digitsIn = (notes) => range(17).filter((digit) => (notes >> digit) & 1);

/** @param {number[]} digits */
export const toNotes = (digits) => digits.reduce((bits, digit) => bits | (1 << digit), 0);

/** @param {number} cell @param {number} size */
export const placeOf = (cell, size) => ({ row: Math.floor(cell / size), column: cell % size });

/** @param {{row: number, column: number, values: number[]}[]} noted @param {number} size */
export function notesByCell(noted, size) {
  const notes = range(size * size).map(() => 0);
  for (const { row, column, values } of noted) notes[row * size + column] = toNotes(values);
  return notes;
}

/** @param {{status: string}} attempt */
export const hasEnded = ({ status }) => status === "completed" || status === "game_over";

/** The server times such a game from its start to its end, whatever happens between. @param {Partial<GameState>} game */
export const isInRankedCollection = ({ collection, ranked }) => collection !== undefined && ranked !== undefined;

/** @param {Attempt} attempt @param {number} now */
export function elapsedMs({ clock, status, startedAt }, now) {
  if (startedAt !== undefined && !hasEnded({ status })) return Math.max(0, now - startedAt);
  return clock.elapsedMs + (status === "playing" ? Math.max(0, Math.min(now, clock.stopsAt) - clock.asOf) : 0);
}

/** @param {Save} save */
export function hasProgress({ game, puzzle, attempt }) {
  if (!puzzle || hasEnded(attempt)) return !puzzle && game.has_progress === true;
  const hasMarks = attempt.values.join() !== puzzle.givens.join() || attempt.notes.some(Boolean);
  return hasMarks || attempt.mistakes > 0 || attempt.hints > 0;
}

/** @param {number[]} givens @param {number} now @returns {Attempt} */
export function freshAttempt(givens, now) {
  const board = { values: givens, notes: givens.map(() => 0), past: [], future: [] };
  const clock = { elapsedMs: 0, asOf: now, stopsAt: now + LONGEST_SILENCE_MS };
  return { ...board, mistakes: 0, hints: 0, status: "playing", advised: false, clock };
}

/** @param {Entries} one @param {Entries} other @returns {UndoStep} */
export function stepBetween(one, other) {
  /** @type {UndoStep} */
  const differences = one.values.map((value, at) => [at, value ^ other.values[at], one.notes[at] ^ other.notes[at]]);
  return differences.filter(([, valueBits, noteBits]) => valueBits || noteBits);
}

/** @param {Entries} one @param {Entries} other */
export const isSameBoard = (one, other) => `${one.values} ${one.notes}` === `${other.values} ${other.notes}`;
