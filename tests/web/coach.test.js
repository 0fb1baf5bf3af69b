// Hints in a game. With TEST_SCREENSHOTS set to a folder, this also leaves pictures of them there.

import assert from "node:assert/strict";
import { ON_PHONE, api, inBrowser, markName, sample, slowlyInBrowser } from "./harness.js";

/** Without notes, one of its hints has 28 steps before the next digit. */
const MASTER = "AQAJRROBqoBBLRCERQGCAYA3QnBRRzgBdkeCpI8";
const PHONE = { width: 360, height: 560 };
const FORTY_WORDS =
  "Angenommen, r4c7 wäre keine 5: Dann bliebe für die Ziffer 5 in Spalte 7 nur noch r8c7 übrig, sodass die beiden " +
  "Kandidaten des Rechtecks vertauschbar wären und das Rätsel mindestens zwei verschiedene Lösungen hätte, was " +
  "ausgeschlossen werden kann, und überall.";

/** The browser logs each refusal. */
const refused = { allowed: /^Failed to load resource/ };

/** The master puzzle, as far as coached hints lead before the first step that `isWanted`. */
async function openAt(player, isWanted, settings) {
  const { token } = await api(undefined, "POST", "players");
  const { id } = await api(token, "POST", "games", { puzzle_code: MASTER, auto_clean_notes: true, ...settings });
  for (;;) {
    const { board } = await api(token, "GET", `games/${id}`);
    const position = { puzzle_code: MASTER, values: board.values, notes: board.notes, level: "explain" };
    if (isWanted((await api(undefined, "POST", "puzzles/hint", position)).steps[0])) break;
    await api(token, "POST", `games/${id}/hints`, { level: "reveal", use_notes: true });
  }
  await player.page.addInitScript((token) => (localStorage["ninefold.token"] ??= JSON.stringify(token)), token);
  await player.findGame();
}

const eliminates = (step) => step.eliminations.length > 0 && step.placements.length === 0;

/** Presses the hint button, and gives the server's hint once it shows. */
async function ask(player) {
  const answer = player.page.waitForResponse(
    (response) => response.url().endsWith("/hints") && response.request().postDataJSON().level !== "reveal",
  );
  await player.page.locator("#hint").click();
  const { hint } = await (await answer).json();
  await player.page.locator(hint.level === "nudge" ? "#message.loud" : ".coach.open").waitFor();
  return hint;
}

async function explain(player) {
  await ask(player);
  return ask(player);
}

const places = (page) =>
  page.evaluate(() => [
    scrollY,
    ...["table", "hint", "pad"].map((id) => JSON.stringify(document.getElementById(id).getBoundingClientRect())),
  ]);

const SCREENS = [
  [PHONE, "de"],
  [{ width: 1280, height: 800 }, "en"],
];

for (const [viewport, locale] of SCREENS) {
  slowlyInBrowser(
    `hints alone solve a linked master puzzle at ${viewport.width} pixels, and nothing moves or leaves the view`,
    async (player) => {
      const { page } = player;
      await page.goto(`/#puzzle=${MASTER}`);
      await player.cell(0, 0).waitFor();
      const [atFirst, told] = [await places(page), new Set()];
      while ((await player.save()).attempt.status === "playing") {
        await ask(player);
        assert.deepEqual(await places(page), atFirst);
        await player.checkInView("#message", "#pad");
        const [step] = (await ask(player)).steps;
        const texts = await player.readParts(async (index) => {
          assert.deepEqual(await places(page), atFirst);
          await player.checkInView("#table", "#hint", ".coach-text");
          assert.equal(await page.locator(".lines .link").count(), step.parts[index].links.length);
        });
        assert.deepEqual(
          texts,
          step.parts.map(({ text }) => text),
        );
        assert.ok(!told.has(step.text), step.text);
        told.add(step.text);
        await page.locator("#hint").click();
        assert.deepEqual(await places(page), atFirst);
      }
      const game = await player.onServer();
      assert.deepEqual([game.status, game.hints, game.mistakes], ["completed", told.size, 0]);
    },
    { viewport, locale },
  );
}

for (const [viewport] of sample(SCREENS)) {
  inBrowser(
    `forty German words fit at ${viewport.width} pixels, and markup in them is text`,
    async (player) => {
      await openAt(player, eliminates);
      await player.page.route("**/hints", async (route) => {
        const json = await (await route.fetch()).json();
        for (const step of json.hint.steps) {
          step.name = "Verstecktes <b>Rechteck</b>";
          step.parts = [FORTY_WORDS, "<img src=x>"].map((text) => ({ ...step.parts[0], text }));
        }
        await route.fulfill({ json });
      });
      await explain(player);
      const texts = await player.readParts(() => player.checkInView("#table", "#hint", ".coach-text"));
      assert.deepEqual([texts[0].split(" ").length, texts[1]], [40, "<img src=x>"]);
      assert.equal(await player.page.locator(".coach :is(img, b)").count(), 0);
    },
    { viewport, locale: "de", serviceWorkers: "block" },
  );

  for (const colorScheme of sample(["light", "dark"])) {
    inBrowser(
      `each part of a chain shows only its own marks at ${viewport.width} pixels, with no axe violation in ${colorScheme}`,
      async (player) => {
        const { page } = player;
        await openAt(player, (step) => step.links.length > 3);
        const [step] = (await explain(player)).steps;
        await player.readParts(async (index) => {
          const { cells, candidates, links } = step.parts[index];
          const marks = await player.marks();
          for (const mark of candidates) assert.ok(marks.includes(markName(mark)), markName(mark));
          const ends = links.flatMap(({ source, target }) => [source, target]);
          const own = [...candidates, ...ends.flatMap(({ cells, value }) => cells.map((at) => ({ ...at, value })))];
          assert.equal(marks.length, new Set(own.map((mark) => markName({ ...mark, role: "" }))).size);
          assert.equal(await page.locator(".hint-cell").count(), cells.length);
          assert.equal(await page.locator(".lines .weak").count(), links.filter(({ strong }) => !strong).length);
          await player.sees(`${index + 1} of ${step.parts.length}`);
          if (index === 0 || index === step.parts.length - 1) await player.checkAccessibility();
          const folder = process.env.TEST_SCREENSHOTS;
          if (folder) await page.screenshot({ path: `${folder}/${viewport.width}-${colorScheme}-part-${index}.png` });
        });
      },
      { viewport, colorScheme },
    );
  }
}

inBrowser("an arrow leaves one digit and points at the other", async (player) => {
  await openAt(player, (step) => step.links.length > 3);
  const [step] = (await explain(player)).steps;
  // Both are measured in one go, because the page may draw itself again between two calls.
  const distance = ({ number, piece, cells, value }) => {
    const path = document.querySelectorAll(`.lines .link .${piece}`)[number];
    const start = DOMPoint.fromPoint(path.getPointAtLength(0)).matrixTransform(path.getScreenCTM());
    const nodes = cells.map(({ row, column }) => document.querySelectorAll(".cell")[row * 9 + column]);
    const boxes = nodes.map((node) => node.querySelector(`[data-digit="${value}"]`).getBoundingClientRect());
    return Math.min(
      ...boxes.map((box) => Math.hypot(box.x + box.width / 2 - start.x, box.y + box.height / 2 - start.y)),
    );
  };
  await player.readParts(async (index) => {
    for (const [number, { source, target }] of step.parts[index].links.entries()) {
      for (const [piece, end] of Object.entries({ shaft: source, head: target })) {
        const pixels = await player.page.evaluate(distance, { number, piece, ...end });
        assert.ok(pixels < 16, `the ${piece} of link ${number} in part ${index} is ${pixels} pixels from its digit`);
      }
    }
  });
});

inBrowser("a player without notes is shown candidates, and an elimination is one undo step", async (player) => {
  await openAt(player, eliminates);
  const before = await player.onServer();
  assert.equal(await player.page.locator(".notes").count(), 0);
  const [step] = (await explain(player)).steps;
  for (const { row, column, values } of step.notes)
    await player.says(row, column, new RegExp(`Notes ${values.join(" ")},`));
  assert.equal(await player.page.locator(".hint-area:not(:has(.digit, .notes))").count(), 0);
  await player.readParts();
  const { row, column, value } = step.eliminations[0];
  await player.says(row, column, new RegExp(`${value} is removed`));

  await player.setOffline(true);
  await player.click("Apply");
  const foreseen = (await player.save()).attempt;
  await player.setOffline(false);
  const after = await player.onServer();
  assert.deepEqual([after.hints, after.undo_steps], [before.hints + 1, before.undo_steps + 1]);
  const { attempt } = await player.save();
  assert.deepEqual([attempt.notes, attempt.past.length], [foreseen.notes, 1]);
  assert.equal(await player.page.locator(".notes").count(), after.board.notes.length);
  await player.click("Undo");
  assert.deepEqual((await player.onServer()).board.notes, []);
});

inBrowser("notes that lack the true digit are shown and mended", async (player) => {
  await player.openExample();
  await player.choose("Fill in all notes");
  const full = (await player.onServer()).board.notes;
  const { row, column, values } = full.find((noted) => noted.values.length > 3);
  const digit = (await player.save()).puzzle.solution[row][column];
  await player.enter(row, column, "n", `${digit}`);
  assert.equal((await explain(player)).type, "wrong_note");
  await player.says(row, column, new RegExp(`${digit} is missing`));
  await player.checkAccessibility();
  await player.click("Apply");
  await player.says(row, column, new RegExp(`^empty, Notes ${values.join(" ")}, row`));
  const game = await player.onServer();
  assert.deepEqual([game.hints, game.board.notes], [1, full]);
});

inBrowser("a wrong entry comes first, and is corrected", async (player) => {
  await player.openExample({ mode: "relaxed" });
  await player.enter(0, 2, "7");
  assert.equal((await explain(player)).type, "mistake");
  await player.click("Apply");
  await player.says(0, 2, /^4,/);
  assert.equal((await player.onServer()).hints, 1);
});

inBrowser("keys turn the parts and close the explanation, whose name opens the lesson", async (player) => {
  const { page } = player;
  await openAt(player, (step) => step.parts.length > 2);
  const [step] = (await explain(player)).steps;
  await player.press(".", ".", ",");
  await page.getByRole("status").getByText(step.parts[1].text).waitFor();
  await player.click(`${step.name}: open the lesson`);
  await page.getByRole("heading", { name: step.name }).waitFor();
  await player.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await player.sees(`2 of ${step.parts.length}`);
  await player.press("Escape");
  assert.equal(await page.locator(".coach.open, [data-role], .hint-cell").count(), 0);
  assert.equal(await page.evaluate(() => document.activeElement.id), "hint");
});

inBrowser(
  "on a phone no tap on the explanation reaches the pad or the tools under it",
  async (player) => {
    const { page } = player;
    await openAt(player, eliminates);
    const key = await page.locator("#pad button").nth(4).boundingBox();
    await explain(player);
    const { version } = await player.onServer();
    await page.mouse.click(key.x + key.width / 2, key.y + key.height / 2);
    await page.getByRole("button", { name: "Close the explanation" }).dblclick({ delay: 40 });
    await player.checkInView("#pad", "#undo");
    assert.equal((await player.onServer()).version, version);
  },
  { viewport: PHONE },
);

inBrowser(
  "another step counts again, and is refused at the hint limit",
  async (player) => {
    await player.openExample({ hint_limit: 1 });
    await player.choose("Fill in all notes");
    await explain(player);
    await player.enter(0, 3, "n", "7");
    assert.equal(await player.page.locator(".coach.open").count(), 0);
    await player.click("Hint");
    await player.sees("This game allows no more hints.");
    assert.equal((await player.onServer()).hints, 1);
  },
  refused,
);

inBrowser(
  "an elimination that waited offline is kept as notes when another device has moved",
  async (player) => {
    await openAt(player, eliminates);
    await explain(player);
    await player.setOffline(true);
    await player.click("Apply");
    const { attempt } = await player.save();
    const other = attempt.values.findIndex((value, cell) => !value && !attempt.notes[cell]);
    const move = { type: "toggle_note", row: Math.floor(other / 9), column: other % 9, value: 1 };
    await player.elsewhere("POST", "/moves", move);
    await player.setOffline(false);
    await player.click("Add my moves");
    await player.page.getByRole("dialog").waitFor({ state: "detached" });
    await player.onServer();
    assert.deepEqual((await player.save()).attempt.notes, attempt.notes.with(other, 1 << 1));
  },
  refused,
);

inBrowser("hints that the last release left in a save are sent", async (player) => {
  await player.openExample();
  await player.setOffline(true);
  await player.page.evaluate(() => {
    const save = JSON.parse(localStorage["ninefold.save.diagonal"]);
    const moves = [
      { type: "advise", level: "nudge" },
      { type: "advise", level: "explain" },
      { type: "reveal", row: 0, column: 2 },
      { type: "fill_notes" },
    ];
    save.queue = moves.map((move) => ({ move, at: Date.now() - 120_000, elapsedMs: 1000, offline: true }));
    save.sending = { key: "old", route: "hints", body: { level: "nudge", version: save.game.version }, count: 1 };
    localStorage["ninefold.save.diagonal"] = JSON.stringify(save);
  });
  await player.page.reload();
  await player.setOffline(false);
  const game = await player.onServer();
  assert.deepEqual([game.hints, game.board.values[0][2], game.undo_steps], [1, 4, 2]);
  await player.says(0, 2, /^4,/);
});

inBrowser("filling a killer's notes leaves out what no combination of a cage allows", async (player) => {
  const [{ code }] = (await api(undefined, "GET", "puzzles?variant=killer&difficulty=expert")).items;
  await player.open(`#puzzle=${code}`);
  await player.setOffline(true);
  await player.choose("Fill in all notes");
  const foreseen = (await player.save()).attempt.notes;
  await player.setOffline(false);
  const smart = (await player.onServer()).board.notes;
  assert.deepEqual((await player.save()).attempt.notes, foreseen);
  const plain = (await player.elsewhere("POST", "/moves", { type: "fill_notes" })).game.board.notes;
  assert.ok(smart.flatMap(({ values }) => values).length < plain.flatMap(({ values }) => values).length);
});

inBrowser(
  "a wrong entry is marked as the legend says",
  async (player) => {
    await player.openExample({ mode: "relaxed" });
    await player.enter(0, 2, "7");
    await explain(player);
    await player.says(0, 2, /^7, wrong.*4 goes here/);
    assert.deepEqual(await player.marks(), ["r1c3 4 placed"]);
    await player.photograph("mistake");
  },
  ON_PHONE,
);

inBrowser(
  "partial notes are not taken for a cell's candidates, when a step is shown or applied",
  async (player) => {
    await openAt(player, eliminates);
    const { values } = (await player.onServer()).board;
    const { steps } = await api(undefined, "POST", "puzzles/hint", { puzzle_code: MASTER, values, level: "explain" });
    const [{ row, column, value }] = steps[0].eliminations;
    await player.enter(row, column, "n", `${value}`);
    await player.settled();
    const [step] = (await explain(player)).steps;
    const whole = step.notes.find((noted) => noted.row === row && noted.column === column).values;
    await player.says(row, column, new RegExp(`Notes ${whole.join(" ")},`));
    await player.setOffline(true);
    await player.click("Apply");
    const foreseen = (await player.save()).attempt.notes;
    await player.setOffline(false);
    const { board } = await player.onServer();
    assert.deepEqual((await player.save()).attempt.notes, foreseen);
    const kept = board.notes.find((noted) => noted.row === row && noted.column === column).values;
    assert.ok(kept.includes((await player.save()).puzzle.solution[row][column]) && !kept.includes(value));
  },
  ON_PHONE,
);
