// Puzzles with constraints. With TEST_SCREENSHOTS set to a folder, this also leaves pictures of them there.

import assert from "node:assert/strict";
import { test } from "node:test";
import { loadEngine } from "ninefold/engine";
import { notesByCell, placeOf } from "../../sdk/src/attempts.js";
import { DRAWN, EVERY_KIND, LINK, SOLUTION, randomKinds, range, seeded, shuffled } from "./constraint-puzzles.js";
import { IS_LONG, api, inBrowser, until } from "./harness.js";

const PHONE = { viewport: { width: 360, height: 640 } };

const engine = await loadEngine();
const solve = (body) => api(undefined, "POST", "puzzles/solve", body);
const rowsOf = (values, size) => range(size).map((row) => values.slice(row * size, (row + 1) * size));

/** A full grid without repeats, in reading order, for boxes of this shape. */
function plainGrid(height, width) {
  const size = height * width;
  return range(size).flatMap((row) =>
    range(size).map((column) => (row * width + Math.floor(row / height) + column) % size),
  );
}

test("for every kind, the client finds the server's conflicts on random boards", async () => {
  const pick = seeded(18);
  const [broken, shapes] = [new Set(), IS_LONG ? ["2x3", "3x3", "3x4", "4x4"] : ["2x3", "3x3"]];
  for (const [height, width] of shapes.map((shape) => shape.split("x").map(Number))) {
    const [size, digits] = [height * width, plainGrid(height, width)];
    for (const [type, make] of Object.entries(randomKinds(size, pick))) {
      for (let round = 0; round < (IS_LONG ? 100 : 10); round++) {
        // Few repeats, or they would hide the rest. But always one, which spares the server a search.
        const [names, fullness] = [shuffled(range(size), pick), 3 + pick(8)];
        const values = digits.map((digit) => (pick(10) < fullness ? names[digit] + 1 : 0));
        for (let count = pick(size); count > 0; count--) values[pick(size ** 2)] = 1 + pick(size);
        values[0] = values[1] = 1 + pick(size);
        const [givens, constraints] = [rowsOf(values, size), make()];
        const found = (await engine.solve({ givens, constraints })).conflicts;
        const { conflicts } = await solve({ givens, constraints });
        assert.deepEqual(found, conflicts, JSON.stringify({ givens, constraints }));
        if (found.length > (await engine.solve({ givens })).conflicts.length) broken.add(type);
      }
    }
  }
  assert.deepEqual([...broken].sort(), Object.keys(randomKinds(9, pick)).sort());
});

/** A puzzle without givens: the digits that its cells allow settle it. */
async function withoutGivens(solution, constraints) {
  const cells = solution.flatMap((digits, row) => digits.map((digit, column) => ({ digit, cell: { row, column } })));
  const allowed = solution[0].map((value) => ({
    type: "candidates",
    values: [value],
    cells: cells.filter(({ digit }) => digit === value).map(({ cell }) => cell),
  }));
  const givens = solution.map((digits) => digits.map(() => 0));
  return (await solve({ givens, constraints: [...constraints, ...allowed] })).puzzle;
}

/** Each digit is entered once, so the notes that are then filled in show the peers of its cell. */
async function compareNotes(puzzle, rounds) {
  const { token } = await api(undefined, "POST", "players");
  const rules = { mode: "relaxed", auto_clean_notes: true };
  const { size } = puzzle;
  const { id } = await api(token, "POST", "games", { puzzle_code: puzzle.code, ...rules });
  for (const [round, cells] of rowsOf(shuffled(range(size ** 2), seeded(7)), size)
    .slice(0, rounds)
    .entries()) {
    const entries = cells.map((cell, index) => ({ type: "place", ...placeOf(cell, size), value: index + 1 }));
    const moves = [...entries, { type: "fill_notes", smart: round === 0 }];
    const start = engine.newGame(puzzle, rules);
    const { values, notes } = moves.reduce((game, move) => engine.play(game, move).game, start).attempt;
    const { board } = (await api(token, "POST", `games/${id}/moves/batch`, { moves })).game;
    assert.deepEqual(notes, notesByCell(board.notes, size));
    const conflicts = engine.conflicts({ puzzle_code: puzzle.code, values });
    assert.deepEqual(
      conflicts.map((cell) => placeOf(cell, size)),
      board.conflicts,
    );
    await api(token, "POST", `games/${id}/restart`);
  }
}

test("the client has the server's peers, with every kind that makes cells see each other", async () => {
  // So many groups that the server has no room for the disjoint ones, and lists their constraint.
  const groups = range(36).map((index) => ({
    type: "extra_group",
    cells: SOLUTION[0].map((digit, column) => {
      const row = column === index % 9 ? 1 + Math.floor(index / 9) : 0;
      return { row, column: SOLUTION[row].indexOf(digit) };
    }),
  }));
  const disjoint = { type: "disjoint_groups" };
  const crowded = await withoutGivens(SOLUTION, [...groups, disjoint]);
  assert.ok(crowded.constraints.some(({ type }) => type === disjoint.type));
  await compareNotes(crowded);
  for (const constraints of [DRAWN, [{ type: "anti_king" }, { type: "anti_knight" }, disjoint]])
    await compareNotes(await withoutGivens(SOLUTION, constraints));
});

test("smart notes in the cages of a 16×16 grid are the server's", async () => {
  const digits = plainGrid(4, 4).map((digit) => digit + 1);
  const solution = rowsOf(digits, 16);
  const cages = solution.map((digits, row) => {
    const cells = range(2 + (row % 8)).map((column) => ({ row, column }));
    return { type: "cage", cells, value: cells.reduce((sum, { column }) => sum + digits[column], 0) };
  });
  await compareNotes(await withoutGivens(solution, cages), 1);
});

const rulesDialog = (player) => player.page.getByRole("dialog", { name: /^(Rules|Regeln)$/ });

/** Follows a link to the puzzle that has every kind, and leaves its rules open. */
async function openEveryKind(player) {
  const { puzzle } = await solve(EVERY_KIND);
  await player.open(`#puzzle=${puzzle.code}`);
  await rulesDialog(player).waitFor();
  return puzzle;
}

async function closeDialog(player) {
  await player.press("Escape");
  await player.closed();
}

/** The texts outside the grid that leave the screen, or touch a ruler, each other or the controls. */
function misplacedClues() {
  const boxesOf = (selector) =>
    [...document.querySelectorAll(selector)].map((node) => ({ node, box: node.getBoundingClientRect() }));
  const obstacles = boxesOf("#table :is(.clue, .ruler), #facts > :not(:empty), #tools, #pad");
  const touch = (one, other) =>
    one.left < other.right - 1 &&
    other.left < one.right - 1 &&
    one.top < other.bottom - 1 &&
    other.top < one.bottom - 1;
  return boxesOf("#table .clue")
    .filter(
      ({ node, box }) =>
        box.left < 0 ||
        box.right > innerWidth ||
        obstacles.some((other) => other.node !== node && touch(box, other.box)),
    )
    .map(({ node }) => node.textContent);
}

inBrowser(
  "every kind is drawn, and the clues fit a phone, upright and on its side",
  async (player) => {
    const { page } = player;
    await openEveryKind(player);
    await closeDialog(player);
    await player.choose("Fill in all notes");
    await player.says(0, 0, /Notes/);
    const shown = await page.evaluate(() => ({
      texts: [...document.querySelectorAll(".drawing text")].map((text) => text.textContent.replace(/\s/, "")).sort(),
      looks: [...document.querySelectorAll(".drawing *")].flatMap((node) => [...node.classList]),
      hues: [...document.querySelectorAll(".tint")].map((tint) => getComputedStyle(tint).color),
      shaded: document.querySelectorAll(".cell.extra").length,
    }));
    assert.deepEqual(shown.texts, "12 12 13 2 21 23 267 4 5 68 7 V X ×3".split(" "));
    for (const look of "grey mid-grey pale-grey green pink blue orange white black ring sign dashes".split(" "))
      assert.ok(shown.looks.includes(look), look);
    assert.deepEqual([new Set(shown.hues).size, shown.shaded], [2, 0]);

    for (const [width, height, colorScheme] of [
      [360, 640, "dark"],
      [568, 320, "light"],
      [1280, 800, "light"],
    ]) {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme });
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      assert.deepEqual(await page.evaluate(misplacedClues), []);
      await player.checkInView("#table", ".ruler.rows", ".ruler.columns", "#pad", "#rules");
      if (IS_LONG || width === 360) await player.checkAccessibility();
      const folder = process.env.TEST_SCREENSHOTS;
      if (folder) await page.screenshot({ path: `${folder}/${width}-every-kind.png` });
    }
    await player.click("Pause");
    await page.locator(".drawing *").first().waitFor({ state: "detached" });
  },
  PHONE,
);

inBrowser(
  "a custom puzzle names its constraints in each cell, and is played offline as on the server",
  async (player) => {
    const { rules } = await openEveryKind(player);
    assert.deepEqual((await rulesDialog(player).getByRole("listitem").allTextContents()).slice(1), rules);
    await closeDialog(player);
    const words = await player.page.locator(".cell > .unseen").allTextContents();
    for (const [place, text] of Object.entries({
      22: "thermometer 1: cell 2 of 4 from the bulb, sandwich sum 7 in the column",
      18: "circle of arrow 2: digit 2 of 2",
      34: "arrow 1: cell 2 of 2",
      51: "green whisper line 1 with steps of at least 5: cell 2 of 4",
      47: "pink renban line 1: cell 2 of 3",
      65: "grey palindrome line 1",
      81: "orange between line 1",
      74: "blue equal-sum line 1",
      98: "white dot: difference 4 with row 9 column 9",
      12: "black dot: ratio 2 with row 1 column 1",
      75: "sum 5 with row 8 column 5",
      77: "greater than row 8 column 7",
      87: "less than row 7 column 7",
      58: "corner circle 1 with 2 3 6 8",
      93: "diagonal clue 1 with the sum 12: cell 1 of 3",
      33: "odd",
      64: "even",
      45: "one of 2 6 7",
      46: "minimum",
      55: "maximum",
      78: "cage 1 of 3 cells with the sum 13, cage 2 of 3 cells with the sum 13",
      27: "place in its box 4, shaded group 2",
    })) {
      const said = words[(place[0] - 1) * 9 + (place[1] - 1)];
      assert.ok(said.includes(`, ${text}`), said);
    }

    await player.onServer();
    await player.setOffline(true);
    await player.choose("Fill in all notes");
    // The 4 cleans notes. The 8 is in an odd cell, so it cleans none.
    await player.enter(2, 3, "4");
    await player.enter(2, 2, "8");
    await player.says(2, 2, /^8, in conflict/);
    const { attempt } = await player.save();
    await player.setOffline(false);
    const { board, mode } = await player.onServer();
    assert.deepEqual([mode, notesByCell(board.notes, 9)], ["relaxed", attempt.notes]);
    assert.ok(board.conflicts.some(({ row, column }) => row === 2 && column === 2));

    await player.choose("Daily puzzle");
    await player.sees("Classic ·");
    await closeDialog(player);
    await player.click("New game");
    await player.page.getByRole("dialog", { name: "Paste a puzzle" }).waitFor();
    await closeDialog(player);
    await player.enter(2, 2, "Delete");
    await player.fill();
    await player.sees("Solved!");
    await closeDialog(player);
    await player.choose("Statistics");
    await player.page.getByRole("cell", { name: /^Custom, / }).waitFor();
  },
);

inBrowser(
  "a mix shows its rules once, they follow the language, and another device finds the game",
  async (player, newDevice) => {
    const { page } = player;
    const { code } = await openEveryKind(player);
    await closeDialog(player);
    await player.onServer();
    await page.reload();
    await player.says(0, 0, /black dot/);
    const introduce = async () => {
      (await import("./app/dialogs/rules.js")).introduceRules();
      return document.querySelectorAll("dialog").length;
    };
    assert.equal(await page.evaluate(introduce), 0);

    await player.choose("Settings");
    await page.getByLabel("Language").selectOption("de");
    await player.click("Save");
    await player.closed();
    await player.says(0, 0, /schwarzer Punkt/);
    await page.locator("#message").getByText("auch nur an einer Ecke").waitFor();
    await player.click("Regeln");
    await rulesDialog(player).getByText("auch nur an einer Ecke").waitFor();

    await player.onServer();
    const other = await newDevice();
    await other.open(`#token=${await player.token()}`);
    await other.says(0, 0, /row 1/);
    await other.switchTo("custom");
    await rulesDialog(other).getByText("even at a corner").waitFor();
    assert.equal((await other.save()).puzzle.code, code);
  },
);

/** The JSON of f-puzzles, with the digits of `SOLUTION` given in as many rows. */
const fPuzzle = (fields, rows = 8) =>
  JSON.stringify({
    size: 9,
    grid: SOLUTION.map((digits, row) => digits.map((value) => (row < rows ? { value, given: true } : {}))),
    ...fields,
  });

async function paste(player, text, button = "Play") {
  await player.page.getByRole("textbox").fill(text);
  await player.click(button);
}

inBrowser(
  "the empty custom slot asks for a puzzle, and takes f-puzzles JSON, a link and ipuz",
  async (player) => {
    await player.open();
    await player.switchTo("custom");
    await player.page.locator("#paste").click();
    const [title, author] = ["<img src=x onerror=alert(1)>", "<b>Ann</b>"];
    const boxless = JSON.parse(fPuzzle({ title, author, antiking: true }));
    for (const cell of boxless.grid.flat()) cell.region = null;
    await paste(player, JSON.stringify(boxless));
    for (const text of [`${title}by ${author}`, "every row and column holds each digit once", "even at a corner"])
      await rulesDialog(player).getByText(text).waitFor();
    await player.checkAccessibility();
    await closeDialog(player);
    await player.says(8, 0, /column 1$/);

    await player.click("New game");
    await paste(player, LINK);
    await rulesDialog(player).getByText("thermometer").waitFor();
    await closeDialog(player);

    await player.click("New game");
    const puzzle = SOLUTION.map((digits, row) => digits.map((digit) => (row < 8 ? digit : 0)));
    await paste(player, JSON.stringify({ version: "http://ipuz.org/v2", kind: ["http://ipuz.org/sudoku#1"], puzzle }));
    await player.says(8, 0, /column 1, box 7$/);
  },
  PHONE,
);

inBrowser(
  "a puzzle that cannot be played is refused in the player's language, with the cause",
  async (player) => {
    await player.page.goto("/");
    await player.page.locator("#menu").click();
    await player.click("Pegar un sudoku");
    for (const [text, complaint] of [
      [fPuzzle({ sequence: [{ lines: [["R1C1", "R1C2"]] }] }), "tiene la regla «sequence»"],
      [fPuzzle({ line: [{ lines: [["R1C1", "R1C2"]] }] }, 5), /más de una solución.*Tiene dibujos/],
      [fPuzzle({ thermometer: [{ lines: [["R1C1", "R1C2", "R1C1"]] }] }), "«thermometer» de este sudoku está dañada"],
      ["https://sudokupad.app/abcdef", "Este enlace corto"],
      ["https://sudokupad.app/sclN4IgxgpgNlDOIC4Da", "dibujos, pero no reglas"],
      [LINK.slice(0, 300), "Puede estar cortado"],
    ]) {
      await paste(player, text, "Jugar");
      await player.page.getByRole("alert").getByText(complaint).waitFor();
    }
  },
  { locale: "es" },
);

inBrowser("a variant with constraints that was never opened starts offline", async (player) => {
  const { page } = player;
  const all = await api(undefined, "GET", "variants");
  await player.open();
  await player.setOffline(true);
  await player.switchTo("thermo");
  await player.page
    .getByRole("gridcell", { name: /thermometer 1/ })
    .first()
    .waitFor();
  assert.deepEqual(await page.locator("#slot option").allTextContents(), [
    ...all.items.map(({ name }) => name),
    "Custom",
  ]);

  const { puzzle } = await player.save();
  await player.click("New game");
  await player.click("Start");
  await player.closed();
  assert.notEqual((await player.save()).puzzle.code, puzzle.code);
});

inBrowser(
  "variants with constraints are played to the end, also as dailies, and counted by name",
  async (player) => {
    const { items } = await api(undefined, "GET", "variants?constraints=true");
    const names = IS_LONG
      ? "thermo arrow kropki xv whispers renban sandwich greater_than mixed".split(" ")
      : ["kropki"];
    await player.open();
    for (const { id, name } of items.filter(({ id }) => names.includes(id))) {
      // This waits for a busy pool, so that the page need not.
      await api(undefined, "GET", `daily/${new Date().toISOString().slice(0, 10)}?variant=${id}&difficulty=easy`);
      await player.switchTo(id);
      for (const slot of [id, "daily"]) {
        if (slot === "daily") await player.choose("Daily puzzle").then(() => player.click("Play"));
        if (slot === "daily" && id !== names[0]) await player.sees("takes the place").then(() => player.click("Play"));
        await until(async () => {
          const save = await player.save();
          return save?.game.variant === id && Boolean(save.game.daily_date) === (slot === "daily");
        }, `${slot} never began`);
        if (id === "mixed")
          await rulesDialog(player)
            .waitFor()
            .then(() => closeDialog(player));
        await player.closed();
        await player.fill();
        await player.page.getByRole("dialog", { name: "Solved!" }).waitFor();
        await closeDialog(player);
      }
      await player.choose("Statistics");
      await player.page.getByRole("row", { name: `${name}, Easy 2/2` }).waitFor();
      await closeDialog(player);
    }
  },
  { timezoneId: "UTC" },
);

inBrowser(
  "a lesson and its practice draw their constraints, and state their rules",
  async (player) => {
    const { items } = await api(undefined, "GET", "techniques");
    const { id } = items.find(({ family, practice }) => family === "constraints" && practice);
    const { example } = await api(undefined, "GET", `techniques/${id}`);
    // A fresh exercise may keep a busy machine at work for long.
    await player.page.context().route("**/practice", (route) => route.fulfill({ json: example }));
    await player.open(`#learn=${id}`);
    for (const page of [".lesson", ".practice"]) {
      if (page === ".practice") await player.click("Practice");
      await player.page.locator(page).getByText(example.puzzle.rules.join(" ")).waitFor();
      await player.page.locator(`${page} .drawing *`).first().waitFor({ state: "attached" });
    }
    await player.checkInView(".table", ".pad", ".message");
  },
  PHONE,
);
