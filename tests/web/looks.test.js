// With TEST_SCREENSHOTS set to a folder, this also leaves a picture of each board there.

import assert from "node:assert/strict";
import { IS_LONG, api, inBrowser, sample } from "./harness.js";

const LEVELS = [
  ...["classic", "diagonal", "windoku", "anti_knight", "jigsaw", "killer"].map(
    (name) => `variant=${name}&difficulty=medium`,
  ),
  ...[4, 6, 12, 16].map((size) => `size=${size}`),
];

/** The short form takes only the fullest boards. */
const levels = LEVELS.filter((level) => IS_LONG || /killer|16/.test(level));

for (const [width, height, colorScheme] of sample([
  [360, 700, "dark"],
  [1280, 800, "light"],
])) {
  inBrowser(
    `${levels.length} variants and sizes fit ${width} pixels, with no axe violation in ${colorScheme}`,
    async (player) => {
      const { page } = player;
      await player.open();
      for (const level of levels) {
        const [puzzle] = (await api(undefined, "GET", `puzzles?${level}`)).items;
        const { size, givens, solution } = puzzle;
        await page.evaluate(async (puzzle) => {
          localStorage.removeItem(`ninefold.save.${puzzle.variant}`);
          await (await import("./app/games.js")).replaceGame(puzzle.variant, { puzzle, mode: "strict" });
        }, puzzle);
        const empty = [...givens.flat().entries()]
          .filter(([, given]) => !given)
          .map(([cell]) => [Math.floor(cell / size), cell % size]);
        await player.choose("Fill in all notes");
        for (const [index, [row, column]] of empty.slice(0, 5).entries()) {
          await player.cell(row, column).click();
          await player.click(`${index === 3 ? (solution[row][column] % size) + 1 : solution[row][column]}`);
        }
        await player.onServer();
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
        const pad = await page.locator("#pad").boundingBox();
        assert.ok(pad.y + pad.height <= height);
        await player.checkAccessibility();
        const folder = process.env.TEST_SCREENSHOTS;
        if (folder) await page.screenshot({ path: `${folder}/${width}-${level.split(/[=&]/)[1]}.png` });
      }
      for (const entry of [
        "Daily puzzle",
        "Statistics",
        "How to play",
        "Paste a puzzle",
        "Share this puzzle",
        "Settings",
      ]) {
        await player.choose(entry);
        await page.getByRole("dialog", { name: entry }).waitFor();
        await player.checkAccessibility();
        await player.press("Escape");
      }
    },
    { viewport: { width, height }, colorScheme },
  );
}

inBrowser(
  "on a phone's side the board and the pad are whole, and no stage of a hint moves them",
  async (player) => {
    await player.openExample();
    const places = () => Promise.all(["#table", "#pad", "#hint"].map((id) => player.page.locator(id).boundingBox()));
    const before = await places();
    await player.checkInView("#table", "#pad", "#tools");
    for (const stage of ["Hint", "Explain", "Apply"]) {
      await player.click(stage);
      await player.settled();
      assert.deepEqual(await places(), before);
    }
  },
  { viewport: { width: 568, height: 320 } },
);
