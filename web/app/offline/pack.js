// Puzzles with their solutions, fetched ahead, so that a new game starts at once and without a connection.

/** @import { Level, Puzzle, Schemas } from "../types.js" */
import { Refusal, Unreachable, isOnline, sendQuietly } from "../api.js";
import { isEmbedded } from "../embed/link.js";
import { withLanguage } from "../puzzle-rules.js";
import { changes, read, readSave, slots, write } from "../storage.js";
import { isPlain } from "../variants.js";

const OF_A_PLAYED_LEVEL = 10;
const OF_ANOTHER_LEVEL = 2;
/** These take the server longer to make, and more room to keep. */
const OF_A_PLAYED_LEVEL_WITH_CONSTRAINTS = 3;
/** The game that has just begun has the connection to itself for this long. */
const DELAY_MS = 2000;

let isFilling = false;
let hasBasics = false;

/** Whether the pack has had every classic difficulty, and each plain variant. */
export const isPackReady = () => hasBasics;

/** @param {Level} one @param {Level} other */
export const isSameLevel = (one, other) =>
  one.variant === other.variant && one.size === other.size && one.difficulty === other.difficulty;

/** These take the server long to make, so not every visitor gets them all. @param {Level} level */
const isCostly = ({ size, difficulty }) =>
  size > 9 ? difficulty === "hard" : ["expert", "master"].includes(difficulty);

/** Those that some saved game matches. @param {Level[]} levels @param {(game: Level, level: Level) => boolean} matches */
function inUse(levels, matches) {
  const games = slots().flatMap((slot) => readSave(slot)?.game ?? []);
  return levels.filter((level) => games.some((game) => matches(game, level)));
}

/** @param {Level} level */
const keptOf = (level) => read("pack")?.filter((puzzle) => isSameLevel(puzzle, level)) ?? [];

/** @param {Level} level @returns {Puzzle | undefined} */
export function takePuzzle(level) {
  const [puzzle] = keptOf(level);
  if (puzzle)
    write(
      "pack",
      read("pack")?.filter(({ code }) => code !== puzzle.code),
    );
  return puzzle;
}

/** What fails is left for the next call. */
export async function fillPack() {
  // An embed does not open offline, and most who load it are only passing by.
  if (isEmbedded) return;
  const all = (read("variants") ?? []).flatMap(({ id, levels }) =>
    levels.map(({ size, difficulty }) => ({ variant: id, size, difficulty })),
  );
  const levels = all.filter(({ variant }) => isPlain(variant));
  if (isFilling || levels.length === 0) return;
  isFilling = true;
  try {
    const basics = levels.filter(
      (level) => level.size === 9 && (level.variant === "classic" || level.difficulty === "easy"),
    );
    if (!hasBasics) {
      // Offline, what is there has to do.
      if (isOnline()) await topUp(basics, OF_ANOTHER_LEVEL);
      hasBasics = basics.every((level) => keptOf(level).length > 0);
      changes.dispatchEvent(new Event("change"));
    }
    await new Promise((resolve) => setTimeout(resolve, DELAY_MS));
    await topUp(inUse(levels, isSameLevel), OF_A_PLAYED_LEVEL);
    await topUp(
      levels.filter((level) => !isCostly(level)),
      OF_ANOTHER_LEVEL,
    );
    await topUp(inUse(all, isSameLevel), OF_A_PLAYED_LEVEL_WITH_CONSTRAINTS);
    await topUp(
      inUse(all, (game, level) => game.variant === level.variant),
      1,
    );
  } catch (error) {
    if (!(error instanceof Unreachable || error instanceof Refusal)) throw error;
  } finally {
    isFilling = false;
  }
}

/** @param {Level[]} levels @param {number} count */
async function topUp(levels, count) {
  const pack = read("pack") ?? [];
  for (const level of levels) {
    const missing = count - pack.filter((puzzle) => isSameLevel(puzzle, level)).length;
    if (missing <= 0) continue;
    const query = new URLSearchParams({ ...level, size: `${level.size}`, count: `${missing}` });
    /** @type {Schemas["PuzzleList"]} */
    const { items } = await sendQuietly("GET", `puzzles?${query}`);
    write("pack", [...(read("pack") ?? []), ...items.map(withLanguage)]);
  }
}
