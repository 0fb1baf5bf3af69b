// The server's rules of play, so that a move shows at once and play goes on offline. The server has the last word.

/** @import { Attempt, Entries, Move, Rules, Save, UndoStep } from "./types.js" */
import { Layout, range } from "./layout.js";

const KEPT_STEPS = 100;
const LONGEST_SILENCE_MS = 30 * 60_000;

/** The moves that a room does not have. What an undo does to a shared board cannot be foreseen. */
const BARRED = {
  race: ["pause", "restart", "check", "advise", "reveal", "apply"],
  together: ["pause", "restart", "check", "reveal", "apply", "undo", "redo"],
};

/** @param {{status: string}} attempt */
export const hasEnded = ({ status }) => status === "completed" || status === "game_over";

/** @param {number[]} digits */
export const toNotes = (digits) => digits.reduce((bits, digit) => bits | (1 << digit), 0);

/** @param {Layout} layout @param {number[]} values */
export const wrongCells = (layout, values) =>
  layout.cells.filter((cell) => values[cell] && values[cell] !== layout.solution[cell]);

/** @param {{row: number, column: number, values: number[]}[]} noted @param {number} size */
export function notesByCell(noted, size) {
  const notes = range(size * size).map(() => 0);
  for (const { row, column, values } of noted) notes[row * size + column] = toNotes(values);
  return notes;
}

/** @param {Layout} layout @param {number[]} values @param {number} cell */
export const unseenDigits = (layout, values, cell) =>
  ((2 << layout.size) - 2) & ~toNotes(layout.peers[cell].map((peer) => values[peer]));

/**
 * The digits of every set that fills the cage, given those that are entered in it.
 * @param {Layout} layout @param {number[]} values @param {{sum: number, cells: number[]}} cage
 */
function cageDigits(layout, values, { sum, cells }) {
  const entered = toNotes(cells.map((cell) => values[cell]).filter(Boolean));
  /** Adds `count` digits up to `highest`, which make `rest`. @type {(set: number, highest: number, count: number, rest: number) => number} */
  const complete = (set, highest, count, rest) => {
    if (count === 0) return rest === 0 && (set & entered) === entered ? set : 0;
    if (highest < count || rest < count || rest > count * highest) return 0;
    return (
      complete(set | (1 << highest), highest - 1, count - 1, rest - highest) | complete(set, highest - 1, count, rest)
    );
  };
  return complete(0, layout.size, cells.length, sum);
}

/** @param {Attempt} attempt @param {number} now */
export function elapsedMs({ clock, status }, now) {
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

/**
 * @param {Save} save
 * @param {Move} move
 * @param {number} now
 * @returns {Attempt | undefined} Nothing if the move is not allowed, or would change nothing.
 */
export function play({ game, puzzle, attempt: before, room }, move, now) {
  if (!puzzle || (room && BARRED[room].includes(move.type))) return undefined;
  const layout = Layout.of(puzzle);
  const clock = { elapsedMs: elapsedMs(before, now), asOf: now, stopsAt: now + LONGEST_SILENCE_MS };
  if (move.type === "restart") return freshAttempt(layout.givens, now);
  if (before.status !== (move.type === "resume" ? "paused" : "playing")) return undefined;
  if (move.type === "pause" || move.type === "resume") {
    return { ...before, clock, status: move.type === "pause" ? "paused" : "playing" };
  }
  if ("row" in move && layout.givens[layout.numberOf(move)]) return undefined;

  const attempt = structuredClone(before);
  playOnBoard(game, layout, attempt, move);
  if (move.type !== "advise" && JSON.stringify(attempt) === JSON.stringify(before)) return undefined;
  if (attempt.hints > (game.hint_limit ?? Infinity)) return undefined;
  attempt.marked &&= attempt.marked.filter((cell) => attempt.values[cell] === before.values[cell]);
  attempt.advised &&= attempt.values.join() === before.values.join();
  if (attempt.values.join() === layout.solution.join()) attempt.status = "completed";
  else if (game.mistake_limit > 0 && attempt.mistakes >= game.mistake_limit) attempt.status = "game_over";
  return { ...attempt, clock };
}

/** @param {Rules} game @param {Layout} layout @param {Attempt} attempt @param {Move} move */
function playOnBoard(game, layout, attempt, move) {
  if (move.type === "undo" || move.type === "redo") {
    const [from, to] = move.type === "undo" ? [attempt.past, attempt.future] : [attempt.future, attempt.past];
    const step = from.pop();
    if (step) to.push(flip(attempt, step));
    return;
  }
  if (move.type === "mistake") return void (attempt.mistakes += Number(game.mode === "strict"));
  if (move.type === "check") {
    attempt.hints += 1;
    attempt.marked = wrongCells(layout, attempt.values);
    return;
  }
  if (move.type === "advise" || move.type === "reveal" || move.type === "apply") {
    attempt.hints += Number(!attempt.advised);
    attempt.advised = move.type === "advise";
  }
  const cell = "row" in move ? layout.numberOf(move) : -1;
  const [values, notes] = [[...attempt.values], [...attempt.notes]];
  if (move.type === "place" || move.type === "reveal") {
    const digit = move.type === "place" ? move.value : layout.solution[cell];
    const isMistake = game.mode === "strict" && digit !== layout.solution[cell];
    attempt.mistakes += Number(isMistake);
    const entered = values.map((value, at) => (at === cell ? digit : value));
    const isConflict = game.mode === "relaxed" && move.type === "place" && layout.conflicts(entered).has(cell);
    if (game.auto_clean_notes && !isMistake && !isConflict && values[cell] !== digit) {
      for (const peer of layout.peers[cell]) notes[peer] &= ~(1 << digit);
    }
    [values[cell], notes[cell]] = [digit, 0];
  }
  if (move.type === "erase") [values[cell], notes[cell]] = [0, 0];
  if (move.type === "toggle_note" && !values[cell]) notes[cell] ^= 1 << move.value;
  if (move.type === "set_notes" && !values[cell]) notes[cell] = toNotes(move.values);
  if (move.type === "apply") for (const noted of move.notes) notes[layout.numberOf(noted)] = toNotes(noted.values);
  if (move.type === "fill_notes") {
    for (const empty of layout.cells.filter((other) => !values[other]))
      notes[empty] = unseenDigits(layout, values, empty);
    for (const cage of move.smart ? layout.cages : []) {
      const allowed = cageDigits(layout, values, cage);
      for (const member of cage.cells) notes[member] &= allowed;
    }
  }
  const step = stepBetween(attempt, { values, notes });
  if (step.length > 0) [attempt.past, attempt.future] = [[...attempt.past, flip(attempt, step)].slice(-KEPT_STEPS), []];
}

/** @param {Entries} one @param {Entries} other @returns {UndoStep} */
export function stepBetween(one, other) {
  /** @type {UndoStep} */
  const differences = one.values.map((value, at) => [at, value ^ other.values[at], one.notes[at] ^ other.notes[at]]);
  return differences.filter(([, valueBits, noteBits]) => valueBits || noteBits);
}

/** @param {Entries} one @param {Entries} other */
export const isSameBoard = (one, other) => `${one.values} ${one.notes}` === `${other.values} ${other.notes}`;

/** @param {Entries} attempt @param {UndoStep} step */
export function flip(attempt, step) {
  for (const [cell, valueBits, noteBits] of step) {
    attempt.values[cell] ^= valueBits;
    attempt.notes[cell] ^= noteBits;
  }
  return step;
}
