// Brings what earlier releases kept in this browser up to date.

/** @import { Engine } from "../sdk/src/engine/index.js" */
import { readSave, slots, write, writeSave } from "./storage.js";

/** The slots in which they gave a grid that was pasted offline a stand-in for its code. */
export const outdatedSlots = () => slots().filter((slot) => readSave(slot)?.puzzle?.code.startsWith("?"));

/** @param {Engine} engine */
export async function upgradeSaves(engine) {
  // They fetched puzzles ahead, which the engine now makes.
  write("pack", undefined);
  for (const slot of outdatedSlots()) {
    const { givens, variant } = readSave(slot)?.puzzle ?? {};
    const { puzzle } = await engine.solve(/** @type {object} */ ({ givens, variant }));
    const save = readSave(slot);
    if (save && puzzle) writeSave(slot, { ...save, puzzle, game: { ...save.game, difficulty: puzzle.difficulty } });
  }
  return engine;
}
