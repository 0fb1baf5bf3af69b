// A puzzle's rules in words.

/** @import { Puzzle } from "./types.js" */
import { device } from "./device.js";
import { Layout } from "./layout.js";
import { currentSlot, readSave, writeSave } from "./storage.js";
import { language, t } from "./texts.js";
import { CUSTOM } from "./variants.js";

/** Whether the name of its variant leaves its rules open. @param {{variant: string}} puzzle */
export const isMix = ({ variant }) => variant === CUSTOM || variant === "mixed";

/** The server's sentences, after the one that it takes for granted. @param {Puzzle} puzzle */
export function rulesOf(puzzle) {
  const { isBoxless, hasBoxes } = Layout.of(puzzle);
  return [t(isBoxless ? "ruleBoxless" : hasBoxes ? "ruleBoxes" : "ruleRegions"), ...(puzzle.rules ?? [])];
}

/** The language and the puzzle that are being translated. */
let asked = "";

/** Words the current puzzle's rules again if they are in another language. */
export async function translateRules() {
  const [slot, puzzle, wanted] = [currentSlot(), readSave()?.puzzle, language()];
  if (!puzzle?.rules || puzzle.language === wanted || asked === `${wanted} ${puzzle.code}`) return;
  asked = `${wanted} ${puzzle.code}`;
  const { rules } = await (await device.ready).puzzle({ puzzle_code: puzzle.code });
  const save = readSave(slot);
  if (save?.puzzle?.code === puzzle.code && language() === wanted)
    writeSave(slot, { ...save, puzzle: { ...save.puzzle, rules, language: wanted } });
  asked = "";
}
