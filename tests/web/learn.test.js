// The Learn screen. With TEST_SCREENSHOTS set to a folder, this also leaves pictures of it there.

import assert from "node:assert/strict";
import { ON_PHONE, api, inBrowser, markName, sample, slowlyInBrowser, until } from "./harness.js";

const dialog = (player) => player.page.locator("dialog.learn");
const closed = (player) => dialog(player).waitFor({ state: "detached" });

/** Presses the button, and gives the exercise once it is on the board. */
async function practise(player, button = "Practice") {
  const [before, answer] = [await player.page.$("dialog .table"), player.page.waitForResponse("**/practice")];
  // Where the server is slow, the engine's worker would answer first, with an exercise that the test does not know.
  const post = await player.page.evaluateHandle(() => Worker.prototype.postMessage);
  await player.page.evaluate(() => void (Worker.prototype.postMessage = () => {}));
  await player.click(button);
  await before.waitForElementState("hidden");
  await post.evaluate((post) => void (Worker.prototype.postMessage = post));
  return (await answer).json();
}

async function mark(player, { row, column, value }) {
  await dialog(player).getByRole("row").nth(row).getByRole("gridcell").nth(column).click();
  await player.click(`${value}`);
}

const stepsIn = async ({ puzzle, values, notes, step: { technique } }) =>
  (await api(undefined, "POST", "puzzles/steps", { puzzle_code: puzzle.code, values, notes, technique })).items;

inBrowser("the menu leads to the techniques by family, and to a lesson with its example", async (player) => {
  const { items } = await api(undefined, "GET", "techniques");
  const lesson = await api(undefined, "GET", "techniques/x_wing");
  await player.open();
  await player.choose("Learn");
  await player.sees(lesson.family_name);
  assert.deepEqual(await dialog(player).locator("h3").allTextContents(), [
    ...new Set(items.map((item) => item.family_name)),
  ]);
  assert.equal(await dialog(player).getByRole("listitem").count(), items.length);
  const entry = dialog(player).getByRole("button", { name: `${lesson.name} ${lesson.description}`, exact: true });
  await entry.click();
  for (const text of [...lesson.aliases, ...lesson.lesson.split("\n\n")]) await player.sees(text);
  assert.deepEqual(
    await player.readParts(),
    lesson.example.step.parts.map(({ text }) => text),
  );
  await player.click("Previous page");
  await entry.and(player.page.locator(":focus")).waitFor();
});

slowlyInBrowser(
  "an example shows each part's marks, with the board and the whole text in view on a phone, in German",
  async (player) => {
    const { items } = await api(undefined, "GET", "techniques");
    for (const { id, practice } of items) {
      const answer = player.page.waitForResponse(`**/techniques/${id}`);
      await player.page.goto(`/#learn=${id}`);
      const { name, example } = await (await answer).json();
      await dialog(player).getByRole("heading", { name, exact: true, level: 2 }).waitFor();
      await dialog(player)
        .locator(".coach")
        .evaluate((coach) => coach.scrollIntoView({ block: "end" }));
      await player.readParts(async (index) => {
        await player.checkInView(".table", ".coach-text");
        const marks = await player.marks();
        for (const each of example.step.parts[index].candidates.map(markName))
          assert.ok(marks.includes(each), `${id}, part ${index + 1}: ${each}`);
      });
      assert.equal(await dialog(player).getByRole("button", { name: "Üben" }).count(), Number(practice));
    }
  },
  { viewport: { width: 360, height: 560 }, locale: "de" },
);

inBrowser(
  "practice tells wrong, unfounded, unfinished and right marks apart, and leaves the game alone",
  async (player) => {
    await player.openExample();
    await player.enter(0, 2, "4");
    const { version } = await player.onServer();
    await player.page.goto("/#learn=naked_pair");
    await player.sees("Example");
    let exercise = await practise(player);
    while (exercise.step.eliminations.length < 2) exercise = await practise(player, "Another");
    const { step, notes, puzzle } = exercise;
    await player.click("Check");
    await player.sees("Mark a candidate first");

    const removable = (await stepsIn(exercise)).flatMap(({ eliminations }) => eliminations.map(markName));
    const candidates = notes.flatMap(({ row, column, values }) => values.map((value) => ({ row, column, value })));
    const isTrue = ({ row, column, value }) => puzzle.solution[row][column] === value;
    for (const [candidate, verdict] of [
      [candidates.find(isTrue), "so it cannot be removed"],
      [candidates.find((each) => !isTrue(each) && !removable.includes(markName(each))), "does not show it"],
    ]) {
      await mark(player, candidate);
      assert.deepEqual(await player.marks(), [markName({ ...candidate, role: "eliminated" })]);
      await player.click("Check");
      await player.sees(verdict);
      await mark(player, candidate);
    }
    await mark(player, step.eliminations[0]);
    await player.click("Check");
    // The one mark may be all that another pair removes.
    await player.sees(/^Right so far|^Right!/);
    for (const candidate of step.eliminations.slice(1)) await mark(player, candidate);
    await player.click("Check");
    await player.sees("Right!");

    await practise(player, "Another");
    assert.deepEqual(await player.marks(), []);
    await player.click("Close");
    await player.says(0, 2, /^4,/);
    assert.equal((await player.onServer()).version, version + 2, "only a pause and its end");
  },
);

inBrowser(
  "another instance of the technique is right too, and is the one that is shown, by keyboard",
  async (player) => {
    await player.page.goto("/#learn=hidden_single");
    await player.sees("Example");
    let exercise = await practise(player);
    const another = async () =>
      (await stepsIn(exercise)).find(
        ({ placements }) => markName(placements[0]) !== markName(exercise.step.placements[0]),
      );
    while (!(await another())) exercise = await practise(player, "Another");
    const [{ row, column, value }] = (await another()).placements;
    const arrows = [
      ...Array(8).fill("ArrowUp"),
      "Home",
      ...Array(row).fill("ArrowDown"),
      ...Array(column).fill("ArrowRight"),
    ];
    await player.press(...arrows, `${value}`, "c");
    await player.sees("Right!");
    await player.press("h");
    await player.readParts();
    assert.ok((await player.marks()).includes(markName({ row, column, value, role: "placed" })));
    await player.press("Escape");
    await player.sees("Right!");
  },
);

inBrowser("a puzzle that needs the technique replaces a game with progress only when agreed", async (player) => {
  await player.open();
  const cell = (await player.save()).attempt.values.indexOf(0);
  await player.enter(Math.floor(cell / 9), cell % 9, "n", "5");
  const { id } = await player.onServer();
  await player.page.goto("/#learn=x_wing");
  await player.click("Play a puzzle that needs it");
  await player.sees("Give up your progress?");
  await player.click("Cancel");
  assert.equal((await player.onServer()).id, id);

  const asked = player.page.waitForRequest((request) => request.url().includes("technique=x_wing"));
  await player.click("Play a puzzle that needs it");
  await player.click("Go ahead");
  await Promise.all([asked, closed(player)]);
  assert.notEqual((await player.onServer()).id, id);
});

inBrowser(
  "an unknown technique's link opens the list, which is there offline too",
  async (player) => {
    await player.open("#learn=nonsense");
    await dialog(player).getByRole("listitem").first().waitFor();
    await player.click("Close");
    await player.setOffline(true);
    await player.page.reload();
    await player.choose("Learn");
    await dialog(player).getByRole("listitem").first().waitFor();
  },
  { allowed: /^Failed to load resource/ },
);

for (const [width, height, colorScheme] of sample([
  [360, 560, "dark"],
  [1280, 800, "light"],
])) {
  inBrowser(
    `the Learn screen fits ${width} pixels, with no axe violation in ${colorScheme}`,
    async (player) => {
      const { page } = player;
      const look = async (name) => {
        await player.checkAccessibility();
        assert.ok(await dialog(player).evaluate((node) => node.scrollWidth <= node.clientWidth), name);
        const folder = process.env.TEST_SCREENSHOTS;
        if (folder) await page.screenshot({ path: `${folder}/${width}-learn-${name}.png` });
      };
      await page.goto("/#learn");
      await dialog(player).getByRole("listitem").first().waitFor();
      await look("list");
      await page.goto("/#learn=simple_colouring");
      await player.sees("Example");
      await look("lesson");
      const { step } = await practise(player);
      const board = await dialog(player).locator(".table").boundingBox();
      await mark(player, step.eliminations[0]);
      await player.click("Check");
      await player.sees(/^Right/);
      await player.checkInView(".table", ".pad", ".message");
      await look("practice");
      await player.click("Show the step");
      await player.readParts(() => player.checkInView(".table", ".coach-text"));
      assert.deepEqual(await dialog(player).locator(".table").boundingBox(), board);
      await look("step");
    },
    { viewport: { width, height }, colorScheme },
  );
}

inBrowser(
  "Back leads from a lesson to the list and to the game, whose clock waits behind them",
  async (player) => {
    const { page } = player;
    await player.openExample();
    await player.choose("Learn");
    await page
      .getByRole("button", { name: /^X-Wing/i })
      .first()
      .click();
    await player.sees("Example");
    await until(async () => (await player.onServer()).status === "paused", "the clock runs on");
    await page.goBack();
    await dialog(player).getByRole("listitem").first().waitFor();
    await page.goBack();
    await player.says(0, 0, /^8, given/);
    assert.equal((await player.onServer()).status, "playing");

    await player.choose("Learn");
    await player.click("Close");
    await until(() => page.evaluate(() => history.state === null), "a closed screen stays in the history");
  },
  ON_PHONE,
);
