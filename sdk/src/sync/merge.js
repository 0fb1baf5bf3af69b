// Puts two boards together, cell by cell. Replaying the moves would not do: on another board a toggle removes a note,
// an undo takes back another move, and a restart wipes everything.

/** @import { Device } from "../device.js" */
/** @import { Entries, Move, Progress, Save } from "../types.js" */
import { digitsIn, elapsedMs, freshAttempt, hasEnded, isInRankedCollection, placeOf, range } from "../attempts.js";
import { baseOf, restartsIn, withMoves } from "./queue.js";
import { localSave } from "./saves.js";

/** What this device's changes are measured from. @param {Save} mine @param {Save} theirs @returns {Progress} */
function startOf(mine, theirs) {
  if (mine.cause === "restored") return theirs.attempt;
  return restartsIn(mine.queue) > 0 ? freshAttempt(mine.puzzle?.givens.flat() ?? [], 0) : baseOf(mine);
}

/** The cells in which one side's entry must give way. @param {Save} mine @param {Save} theirs */
export function overlaps(mine, theirs) {
  const [start, here, there] = [startOf(mine, theirs), mine.attempt, theirs.attempt];
  /** @param {Entries} side @param {number} cell */
  const hasEntered = ({ values, notes }, cell) =>
    values[cell] !== start.values[cell] || notes[cell] & ~start.notes[cell];
  /** @param {number} cell */
  const isClaimed = (cell) =>
    mine.cause === "restored" ? there.values[cell] : hasEntered(here, cell) && hasEntered(there, cell);
  return range(here.values.length).filter((cell) => here.values[cell] !== there.values[cell] && isClaimed(cell));
}

/**
 * Their game, with this device's changes queued.
 * @param {Device} device
 * @param {Save} mine
 * @param {Save} theirs
 * @param {boolean} replaces Whether this device's entry wins in every overlap. Otherwise only where they have no digit.
 * @returns {{save: Save, leftOut: number}}
 */
export function merge(device, mine, theirs, replaces) {
  const [start, here, there] = [startOf(mine, theirs), mine.attempt, theirs.attempt];
  const contested = overlaps(mine, theirs);
  const [values, notes] = [[...there.values], [...there.notes]];
  for (const cell of values.keys()) {
    if (contested.includes(cell)) {
      if (replaces || !there.values[cell]) [values[cell], notes[cell]] = [here.values[cell], here.notes[cell]];
      continue;
    }
    const changed = here.notes[cell] ^ start.notes[cell];
    if (here.values[cell] !== start.values[cell]) values[cell] = here.values[cell];
    notes[cell] = values[cell] ? 0 : (there.notes[cell] & ~changed) | (here.notes[cell] & changed);
  }
  const mistakes = there.mistakes + Math.max(0, here.mistakes - start.mistakes);
  const hints = there.hints + Math.max(0, here.hints - start.hints);
  const save = broughtTo(device, theirs, { values, notes, mistakes, hints }, mine);
  const isLeftOut = (/** @type {number} */ cell) =>
    save.attempt.values[cell] !== here.values[cell] && (contested.includes(cell) || values[cell] === here.values[cell]);
  return { save, leftOut: range(values.length).filter(isLeftOut).length };
}

/**
 * This device's board as a game of its own, with its mistakes, hints and time.
 * @param {Device} device
 * @param {Save} mine
 * @param {boolean} isCounted Whether the statistics have this attempt already.
 * @returns {Save | undefined}
 */
export function keptBoard(device, mine, isCounted) {
  if (!mine.puzzle) return undefined;
  // Asked for a collection's puzzle, the server would give back the game that this board is parting from.
  const staysHere = hasEnded(mine.attempt) || (mine.game.collection && !isInRankedCollection(mine.game));
  const fresh = localSave(device, mine.puzzle, mine.game, isCounted ? "counted" : staysHere ? "kept" : undefined);
  return fresh.local?.state === "new"
    ? broughtTo(device, fresh, mine.attempt, mine)
    : { ...fresh, attempt: { ...mine.attempt, startedAt: undefined }, isAway: mine.isAway };
}

/** Queues the moves that lead from `from` to `goal`. @param {Device} device @param {Save} from @param {Progress} goal @param {Save} mine */
function broughtTo(device, from, goal, mine) {
  if (!from.puzzle) return from;
  const { attempt, game } = from;
  const [cells, solution] = [range(game.size ** 2), from.puzzle.solution?.flat() ?? []];
  const changed = cells.filter((cell) => goal.values[cell] !== attempt.values[cell]);
  const isWrong = (/** @type {number} */ cell) =>
    game.mode === "strict" && goal.values[cell] > 0 && goal.values[cell] !== solution[cell];
  // Two devices' mistakes together never end a game that neither had lost.
  const room = (game.mistake_limit || Infinity) - 1 - attempt.mistakes;
  const isLost = mine.attempt.status === "game_over";
  const wrong = changed.filter(isWrong).slice(0, isLost ? undefined : room);
  const unseen = Math.min(goal.mistakes - attempt.mistakes, room) - wrong.length;
  /** @param {"check" | "mistake" | "pause"} type @param {number} count @returns {Move[]} */
  const times = (type, count) => range(Math.max(0, count)).map(() => ({ type }));
  /** @param {number} cell @returns {Move} */
  const entry = (cell) =>
    goal.values[cell]
      ? { type: "place", ...placeOf(cell, game.size), value: goal.values[cell] }
      : { type: "erase", ...placeOf(cell, game.size) };
  /** @param {number} cell @returns {Move} */
  const notes = (cell) => ({ type: "set_notes", ...placeOf(cell, game.size), values: digitsIn(goal.notes[cell]) });

  // A review would take digits in reading order for guesses.
  const turnOf = (/** @type {number} */ cell) =>
    mine.attempt.past.findLastIndex((step) => step.some(([at, valueBits]) => at === cell && valueBits));
  const right = changed.filter((cell) => !isWrong(cell)).sort((one, other) => turnOf(one) - turnOf(other));

  // The counts come first, because the last digit may end the game. The notes follow the digits that clean them.
  const moves = [
    ...times("check", goal.hints - attempt.hints),
    ...times("mistake", unseen),
    ...right.map(entry),
    ...cells.filter((cell) => !goal.values[cell]).map(notes),
    ...wrong.map(entry),
    ...times("mistake", isLost ? game.mistake_limit : 0),
    ...times("pause", Number(mine.attempt.status === "paused")),
  ];
  const now = Date.now();
  const clock = {
    ...attempt.clock,
    asOf: now,
    elapsedMs: Math.max(elapsedMs(attempt, now), elapsedMs(mine.attempt, now)),
  };
  const save = withMoves(device, { ...from, attempt: { ...attempt, clock } }, moves);
  const marked = mine.attempt.marked?.filter((cell) => save.attempt.values[cell] === mine.attempt.values[cell]);
  // As after any gap, a long queue goes as a batch.
  const queue = save.queue.map((queued) => ({ ...queued, offline: true }));
  return { ...save, attempt: { ...save.attempt, marked }, queue, isAway: mine.isAway };
}
