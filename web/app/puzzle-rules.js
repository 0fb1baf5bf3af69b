// A puzzle's rules in words.

/** @import { Puzzle } from "./types.js" */
import { device } from "./device.js";
import { currentSlot, readSave, writeSave } from "./storage.js";
import { language } from "./texts.js";
import { CUSTOM } from "./variants.js";

/** Whether the name of its variant leaves its rules open. @param {{variant: string}} puzzle */
export const isMix = ({ variant }) => variant === CUSTOM || variant === "mixed";

/** @param {Puzzle} puzzle */
export const rulesOf = ({ grid_rule, rules = [] }) => (grid_rule ? [grid_rule, ...rules] : rules);

/** The language and the puzzle that are being translated. */
let asked = "";

/** Words the current puzzle's rules again if they are in another language, or were saved in part. */
export async function translateRules() {
  const [slot, puzzle, wanted] = [currentSlot(), readSave()?.puzzle, language()];
  if (!puzzle?.rules || (puzzle.language === wanted && puzzle.grid_rule) || asked === `${wanted} ${puzzle.code}`)
    return;
  asked = `${wanted} ${puzzle.code}`;
  const { grid_rule, rules } = await (await device.ready).puzzle({ puzzle_code: puzzle.code });
  const save = readSave(slot);
  if (save?.puzzle?.code === puzzle.code && language() === wanted)
    writeSave(slot, { ...save, puzzle: { ...save.puzzle, grid_rule, rules, language: wanted } });
  asked = "";
}
