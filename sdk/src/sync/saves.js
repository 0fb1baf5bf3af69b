// Makes saves: of the server's games, and of games that begin on this device.

/** @import { Device } from "../device.js" */
/** @import { Attempt, GameState, Local, Puzzle, Rules, Save, SavedGame } from "../types.js" */
import { freshAttempt, isInRankedCollection, isSameBoard, notesByCell } from "../attempts.js";
import { newKey } from "../connection.js";

/** For a puzzle that has just been made or fetched. @param {Device} device @param {Puzzle} puzzle @returns {Puzzle} */
export const withLanguage = (device, puzzle) => (puzzle.rules ? { language: device.language(), ...puzzle } : puzzle);

/** @param {Partial<GameState>} game */
const revivesUsed = ({ revives = 0, revives_left = revives }) => revives - revives_left;

/** The rules that a game began with. An answer's `mistake_limit` has grown by the revives. @param {Rules & Partial<SavedGame>} game */
export function rulesOf(game) {
  const { mode, mistake_limit, auto_clean_notes, hint_limit, revives } = game;
  const limit = mode === "strict" ? Math.max(0, mistake_limit - revivesUsed(game)) : 0;
  return { mode, mistake_limit: limit, auto_clean_notes, hint_limit, revives };
}

/**
 * @param {Device} device
 * @param {GameState} game
 * @param {Attempt} [own] This device's copy, if nobody else has moved: its steps can still be undone here.
 * @returns {Attempt}
 */
export function attemptOf(device, game, own) {
  const { board, size, status, mistakes, hints } = game;
  const values = board?.values.flat() ?? own?.values ?? [];
  const notes = board ? notesByCell(board.notes, size) : (own?.notes ?? []);
  const same = own && isSameBoard(own, { values, notes }) ? own : undefined;
  const { past = [], future = [], advised = false, advisedStep } = same ?? {};
  const replay = same?.mistakes === mistakes && same.hints === hints ? same.replay : undefined;
  const marked = own?.marked?.filter((cell) => values[cell] === own.values[cell]);
  const clock = {
    elapsedMs: game.elapsed_ms,
    asOf: Date.now(),
    stopsAt: device.connection.toLocalTime(game.clock_stops_at ?? game.updated_at),
  };
  const revived = revivesUsed(game);
  const attempt = {
    values,
    notes,
    past,
    future,
    advised,
    advisedStep,
    revived,
    replay,
    marked,
    status,
    mistakes,
    hints,
    clock,
  };
  return isInRankedCollection(game) ? { ...attempt, startedAt: clock.asOf - game.elapsed_ms } : attempt;
}

/**
 * A save of the game as the server has it. It holds the solution, so that entries can be checked offline.
 * @param {Device} device
 * @param {GameState} game
 * @param {Puzzle} [known]
 * @returns {Promise<Save & {game: GameState}>}
 */
export async function saveOf(device, game, known) {
  const code = game.puzzle?.code;
  /** @type {Puzzle | undefined} */
  const puzzle =
    code === undefined ? undefined : code === known?.code ? known : await device.connection.get(`puzzles/${code}`);
  return { game, puzzle: puzzle && withLanguage(device, puzzle), attempt: attemptOf(device, game), queue: [] };
}

/** @param {Device} device @param {Puzzle} puzzle @param {Rules} rules @param {Local["state"]} [state] @returns {Save} */
export function localSave(device, puzzle, rules, state) {
  const [{ variant, size, difficulty }, { daily_date }] = [puzzle, rules];
  const level = { variant, size, difficulty };
  // A ranked collection takes only games that the server has timed from their start.
  const { collection, index } = isInRankedCollection(rules) ? {} : rules;
  const origin = { daily_date, collection, index };
  return {
    game: { id: "", version: 0, attempt: 1, undo_steps: 0, redo_steps: 0, ...level, ...rulesOf(rules), ...origin },
    puzzle: withLanguage(device, puzzle),
    attempt: freshAttempt(puzzle.givens.flat(), Date.now()),
    queue: [],
    // A game that is created by a daily puzzle's code would not mark the calendar, but a report does.
    local: { key: newKey(), state: state ?? (daily_date ? "kept" : "new") },
  };
}
