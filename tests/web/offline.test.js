import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { LINK } from "./constraint-puzzles.js";
import { EXAMPLE, FAILING, api, inBrowser, server } from "./harness.js";

inBrowser("it reopens offline, and the queued moves and the clock go up once", async (player) => {
  await player.openExample();
  await player.enter(1, 1, "6");
  await player.onServer();
  await player.page.clock.install();
  await player.setOffline(true);
  await player.page.reload();
  await player.says(1, 1, /^6,/);
  await player.enter(0, 2, "1", "Control+z", "Control+z", "n", "4", "n", "ArrowRight", "h");
  await player.page.locator(".hint-area").first().waitFor();
  await player.page.clock.fastForward("10:00");
  await player.page.reload();
  await player.sees("Moves waiting to be sent: 4");
  await player.checkAccessibility();
  await player.setOffline(false);
  const game = await player.onServer();
  assert.deepEqual([game.status, game.mistakes, game.hints, game.undo_steps], ["playing", 1, 1, 1]);
  assert.deepEqual([game.board.values[0][3], game.board.values[1][1]], [0, 0]);
  assert.deepEqual(game.board.notes, [{ row: 0, column: 2, values: [4] }]);
  assert.ok(game.elapsed_ms >= 600_000);
  await player.sees("Available offline");
});

inBrowser(
  "a move whose reply is lost is applied once, also across a reload",
  async (player) => {
    await player.openExample();
    let lost = 0;
    await player.page.context().route("**/moves", async (route) => {
      await route.fetch();
      lost++;
      await route.abort();
    });
    await player.enter(0, 2, "1");
    await player.sees("Moves waiting to be sent");
    await player.enter(0, 3, "n", "7");
    await player.page.reload();
    await player.sees("Moves waiting to be sent");
    await player.page.context().unrouteAll({ behavior: "wait" });
    const game = await player.onServer();
    assert.ok(lost >= 2);
    assert.deepEqual([game.mistakes, game.undo_steps, game.board.notes.length], [1, 2, 1]);
  },
  FAILING,
);

inBrowser("in every variant, random moves offline lead to the game that the server makes of them", async (player) => {
  await player.open();
  const { items } = await api(undefined, "GET", "variants?constraints=false");
  for (const [seed, { id: variant }] of items.entries()) {
    const settings = { variant, mode: seed % 2 ? "relaxed" : "strict", mistake_limit: 0, auto_clean_notes: seed < 4 };
    await player.page.evaluate(
      async (settings) => (await import("./app/games.js")).replaceGame(settings.variant, settings),
      settings,
    );
    await player.setOffline(true);
    const foreseen = await player.page.evaluate(async (state) => {
      const [{ act }, { readSave }, { Layout }] = await Promise.all(
        ["sync", "storage", "layout"].map((name) => import(`./app/${name}.js`)),
      );
      const pick = (count) => (state = (state * 48271) % 2147483647) % count;
      for (let count = 0; count < 150; count++) {
        const [place, value] = [{ row: pick(4), column: pick(9) }, pick(9) + 1];
        const atCell = [
          { type: "place", value },
          { type: "place", value },
          { type: "toggle_note", value },
          { type: "erase" },
          { type: "reveal" },
        ];
        act(
          [
            ...atCell.map((move) => ({ ...move, ...place })),
            { type: "undo" },
            { type: "redo" },
            { type: "fill_notes", smart: count % 2 === 0 },
          ][pick(8)],
        );
      }
      const { attempt, puzzle } = readSave();
      return {
        ...attempt,
        conflicts: [...Layout.of(puzzle).conflicts(attempt.values)].sort((one, other) => one - other),
      };
    }, seed + 1);
    await player.setOffline(false);
    const game = await player.onServer();
    const { values, notes } = (await player.save()).attempt;
    assert.deepEqual(
      [
        values,
        notes,
        game.mistakes,
        game.hints,
        game.undo_steps,
        game.board.conflicts.map(({ row, column }) => row * 9 + column),
      ],
      [foreseen.values, foreseen.notes, foreseen.mistakes, foreseen.hints, foreseen.past.length, foreseen.conflicts],
    );
  }
});

inBrowser("a link that is opened offline is followed at once, and its game reaches the server", async (player) => {
  await player.open();
  await player.setOffline(true);
  await player.page.goto(`/#puzzle=${EXAMPLE}`);
  await player.says(0, 0, /^8, given.*diagonal 1/);
  await player.setOffline(false);
  assert.equal((await player.onServer()).puzzle.code, EXAMPLE);
});

inBrowser(
  "a new game and an unopened variant are played offline, and each is counted once",
  async (player) => {
    await player.open();
    await player.setOffline(true);
    await player.click("New game");
    await player.page.getByLabel("Difficulty").selectOption("medium");
    await player.click("Start");
    await player.closed();
    await player.fill();
    await player.click("New game");
    await player.click("Start");
    await player.closed();
    await player.switchTo("killer");
    await player.page.locator(".sum").first().waitFor();
    await player.fill(1);
    await player.page.reload();

    let reports = 0;
    await player.page.context().route("**/me/attempts", async (route) => {
      const response = await route.fetch();
      await (reports++ === 0 ? route.abort() : route.fulfill({ response }));
    });
    await player.setOffline(false);
    const game = await player.onServer();
    assert.deepEqual([game.variant, game.filled, reports], ["killer", game.to_fill - 1, 2]);
    await player.fill();
    await player.settled();
    const { levels } = await player.statistics();
    assert.deepEqual(levels.map((level) => `${level.variant} ${level.difficulty} ${level.games_played}`).sort(), [
      "classic medium 1",
      "killer easy 1",
    ]);
  },
  FAILING,
);

inBrowser("a grid is pasted offline, judged here, and sent once the server is back", async (player) => {
  await player.open();
  await player.setOffline(true);
  await player.choose("Paste a puzzle");
  await player.page
    .getByRole("textbox")
    .fill("85..631299.2.8....1732...6..48..6...6.597.24.2..3..7........5.85..8..493....3.6..");
  await player.click("Play");
  await player.sees("As Classic, this puzzle has more than one solution. It has exactly one as Diagonal");
  await player.click("Play");
  await player.closed();
  await player.enter(0, 2, "4");
  await player.setOffline(false);
  const game = await player.onServer();
  assert.deepEqual([game.puzzle.code, game.board.values[0][2]], [EXAMPLE, 4]);
});

/** What the first release's page kept of the example: a digit on its way, and then a note and a mistake made offline. */
const RELEASED_SAVE = readFileSync(new URL("released-save.json", import.meta.url), "utf8");

for (const hasMovedElsewhere of [false, true]) {
  inBrowser(
    `a save of the first release opens whole, ${hasMovedElsewhere ? "into a conflict" : "and is sent"}`,
    async (player) => {
      await player.openExample();
      const save = JSON.parse(RELEASED_SAVE);
      const { id, created_at, updated_at } = await player.onServer();
      Object.assign(save.game, { id, created_at, updated_at });
      await player.setOffline(true);
      await player.page.addInitScript((save) => (localStorage["ninefold.save.diagonal"] = save), JSON.stringify(save));
      await player.page.reload();
      await player.says(0, 3, /^empty, Notes 7,/);
      if (hasMovedElsewhere) await player.elsewhere("POST", "/moves", { row: 1, column: 3, value: 4 });
      await player.setOffline(false);
      if (hasMovedElsewhere) await player.click("Add my moves").then(player.closed);
      const { board, mistakes } = await player.onServer();
      assert.deepEqual(
        [board.values[0][2], board.values[1].slice(1, 4), board.notes, mistakes],
        [4, [1, 2, hasMovedElsewhere ? 4 : 0], [{ row: 0, column: 3, values: [7] }], 1],
      );
    },
    FAILING,
  );
}

/** What the second release's page kept offline: three digits of a killer, and a digit and a note in a pasted grid. */
const RELEASED_STORAGE = JSON.parse(readFileSync(new URL("released-storage-2.json", import.meta.url), "utf8"));

inBrowser("the saves of the second release open whole, and are sent", async (player) => {
  await player.page.addInitScript((storage) => {
    for (const [name, value] of Object.entries(storage)) localStorage[name] ??= JSON.stringify(value);
  }, RELEASED_STORAGE);
  await player.open();
  await player.says(0, 3, /^empty, Notes 7,/);
  const { puzzle, board } = await player.onServer();
  assert.deepEqual([puzzle.code, board.values[0][2], board.notes], [EXAMPLE, 4, [{ row: 0, column: 3, values: [7] }]]);
  await player.switchTo("killer");
  const killer = await player.onServer();
  assert.deepEqual(killer.board.values.flat(), RELEASED_STORAGE["ninefold.save.killer"].attempt.values);
  assert.equal(killer.undo_steps, 3);
});

inBrowser(
  "the first board does not wait for the engine, and what is entered meanwhile counts",
  async (player) => {
    const release = await player.hold("**/engine.wasm");
    await player.page.goto("/");
    await player.page.getByRole("gridcell", { name: /given/ }).first().waitFor();
    const [[row, column, digit]] = await player.openCells();
    await player.enter(row, column, digit);
    release();
    await player.says(row, column, new RegExp(`^${digit},`));
    assert.equal((await player.onServer()).filled, 1);
  },
  { serviceWorkers: "block" },
);

inBrowser(
  "with the server stopped: a new expert killer, an explained hint, a practice, and a setter's link",
  async (player) => {
    const { page } = player;
    await player.open();
    await server.kill();
    try {
      await page.reload();
      await player.switchTo("killer");
      await page.locator(".sum").first().waitFor();
      await player.click("New game");
      await page.getByLabel("Difficulty").selectOption("expert");
      await player.click("Start");
      await player.closed();
      const { puzzle } = await player.save();
      assert.deepEqual([puzzle.variant, puzzle.difficulty], ["killer", "expert"]);

      await player.click("Hint");
      await page.locator(".hint-area").first().waitFor();
      await player.press("h");
      await page.locator(".coach.open").waitFor();
      assert.match((await player.readParts()).join(" "), /r\dc\d/);

      await player.choose("Paste a puzzle");
      await page.getByRole("textbox").fill(LINK);
      await player.click("Play");
      await page.getByRole("dialog", { name: "Rules" }).getByText("thermometer").waitFor();
      await player.press("Escape");

      await page.goto("/#learn=x_wing");
      await page.locator(".lesson .cell").first().waitFor();
      await player.click("Practice");
      await page.locator(".practice .cell .digit").first().waitFor();
    } finally {
      await server.start();
    }
  },
  FAILING,
);
