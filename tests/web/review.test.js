// The review at the end of a game. With TEST_SCREENSHOTS set to a folder, this also leaves pictures of it there.

import assert from "node:assert/strict";
import { FAILING, ON_PHONE, api, inBrowser } from "./harness.js";
import { Bot, arrive, begun, join } from "./rooms.js";

const MASTER = "AQAJRROBqoBBLRCERQGCAYA3QnBRRzgBdkeCpI8";

const at = (player, number) => player.page.locator(".moment-facts", { hasText: ` ${number} of ` }).waitFor();
const heading = (player, name) => player.page.getByRole("heading", { name, exact: true }).waitFor();
const digitsShown = ({ page }) => page.locator(".review .cell:not(.given) .digit").count();
const focused = ({ page }) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText);

inBrowser(
  "the server's review is stepped through on a phone, and leads to a lesson, its practice and back",
  async (player) => {
    const { page } = player;
    const { token } = await api(undefined, "POST", "players");
    const { id } = await api(token, "POST", "games", { puzzle_code: MASTER, mode: "strict" });
    const { givens, solution } = await api(undefined, "GET", `puzzles/${MASTER}`);
    const open = solution.flatMap((digits, row) =>
      digits.flatMap((value, column) => (givens[row][column] ? [] : { type: "place", row, column, value })),
    );
    const wrong = { ...open[0], value: (open[0].value % 9) + 1 };
    const moves = [wrong, open[0], { ...open[1], type: "reveal", value: undefined }, ...open.slice(2, -1)];
    await api(token, "POST", `games/${id}/moves/batch`, { moves });
    await page.addInitScript((token) => (localStorage["ninefold.token"] ??= JSON.stringify(token)), token);
    await player.findGame();
    await player.fill();
    await page.getByRole("dialog", { name: "Solved!" }).waitFor();
    assert.equal(await focused(player), "New game");
    await player.click("Review your game");

    await at(player, 1);
    const { entries, guesses, practise } = await api(token, "GET", `games/${id}/review`);
    assert.equal(await page.locator(".think").count(), entries.length);
    assert.equal(await page.locator(".think .badge.guess").count(), guesses);
    await player.sees(`This cell's digit is ${open[0].value}.`);
    await page.locator(".review .cell.selected.wrong", { hasText: `${wrong.value}` }).waitFor();
    await player.checkInView(".review .table", ".timeline", ".moment");
    await player.checkAccessibility();

    await player.click("Next entry");
    await player.press("ArrowRight");
    await at(player, 3);
    await page.getByRole("gridcell", { name: /From a hint/, selected: true }).waitFor();
    assert.equal(await digitsShown(player), 2);
    await page.locator(".think").nth(20).click();
    await at(player, 21);
    await page.getByRole("slider").press("End");
    assert.equal(await digitsShown(player), open.length);
    await page
      .locator(".review .cell")
      .nth(open[5].row * 9 + open[5].column)
      .click();
    await at(player, 7);
    await player.press("Home");
    await player.click(`Maybe a guess ${guesses}`);
    const guess = entries.findIndex(({ verdict }) => verdict === "guess") + 1;
    await at(player, guess);
    await player.sees("no proof");
    await player.photograph("review-guess");

    await player.click("Show a step");
    await page.locator(".review .coach.open").waitFor();
    assert.equal(await digitsShown(player), guess - 2);
    await player.press("Escape");
    assert.equal(await focused(player), "Show a step");

    const { name } = await api(undefined, "GET", `techniques/${practise[0]}`);
    await player.click(`Lesson: ${name}`);
    await heading(player, name);
    await player.click("Previous page");
    await at(player, guess);
    assert.equal(await focused(player), `Lesson: ${name}`);
    await page
      .getByRole("button", { name: /^Practice: / })
      .last()
      .click();
    await page.locator(".practice").waitFor();
    await page.goBack();
    await at(player, guess);
    await player.press("Escape");
    await page.locator(".review").waitFor({ state: "detached" });
    await page.getByRole("dialog", { name: "Solved!" }).waitFor();
  },
  ON_PHONE,
);

inBrowser(
  "a lost game with constraints is reviewed offline after a reload, in German and in the dark",
  async (player) => {
    const { page } = player;
    const [{ code }] = (await api(undefined, "GET", "puzzles?variant=thermo&difficulty=easy")).items;
    await page.goto(`/#puzzle=${code}`);
    await player.sees("Offline verfügbar");
    await player.setOffline(true);
    const cells = await player.openCells();
    await player.enter(...cells[0]);
    for (const [row, column, digit] of cells.slice(1, 4)) await player.enter(row, column, `${(digit % 9) + 1}`);
    await page.getByRole("dialog").waitFor();
    await page.reload();
    await page.getByRole("dialog").press("Escape");
    await player.closed();
    await player.click("Rückblick ansehen");
    await player.click("Fehler 3");
    await player.sees(`In dieses Feld gehört die ${cells[1][2]}.`);
    assert.ok((await page.locator(".review .drawing > *").count()) > 0);
    await player.checkInView(".review .table", ".moment");
    await player.checkAccessibility();
    await page.locator(".moment-lessons button").first().click();
    await page.locator(".lesson").waitFor();
  },
  { ...FAILING, ...ON_PHONE, locale: "de", colorScheme: "dark" },
);

inBrowser("a racer has a review", async (player) => {
  const rival = await Bot.named("Rival");
  await join(player, await rival.open({ type: "race" }), "Ada");
  await rival.post("start");
  await begun(player);
  const { length } = await player.openCells();
  await player.fill();
  await player.page.getByRole("dialog", { name: "You won!" }).getByText("Review your game").click();
  await at(player, 1);
  assert.equal(await player.page.locator(".think").count(), length);
});

inBrowser(
  "an embed's review leaves the history and the puzzle alone, and a game without a replay says so",
  async (player) => {
    const { page } = player;
    const [{ code }] = (await api(undefined, "GET", "puzzles?size=4&difficulty=easy")).items;
    await arrive(player, `/?embed#puzzle=${code}`);
    await player.settled();
    await player.fill();
    const length = await page.evaluate(() => history.length);
    await page.getByRole("dialog").getByText("Review your game").click();
    await page.locator(".moment-lessons button").first().click();
    await page.locator(".lesson").waitFor();
    assert.equal(await page.getByText("Play a puzzle that needs it").count(), 0);
    await player.click("Previous page");
    await at(player, 1);
    assert.equal(await page.evaluate(() => history.length), length);

    await player.press("Escape");
    await player.settled();
    await page.route("**/review", (route) => route.fulfill({ status: 404, json: { code: "no_replay" } }));
    await page.evaluate(async () => {
      const { currentSlot, readSave, writeSave } = await import("./app/storage.js");
      writeSave(currentSlot(), { ...readSave(), attempt: { ...readSave().attempt, replay: undefined } });
    });
    await page.getByRole("dialog").getByText("Review your game").click();
    await player.sees("This game's moves were not kept");
  },
  FAILING,
);
