// Campaigns, tournaments and a newspaper's page. With TEST_SCREENSHOTS set to a folder, it leaves pictures there.

import assert from "node:assert/strict";
import de from "../../web/app/texts/de.js";
import en from "../../web/app/texts/en.js";
import es from "../../web/app/texts/es.js";
import { inHours, publisher, smallPuzzles } from "./collections.js";
import { EXAMPLE, FAILING, ON_PHONE, api, inBrowser, sample, server, until } from "./harness.js";

const app = publisher(server);
const gazette = publisher(server, "gazette");
const PUZZLES = smallPuzzles(server, 5);
const MARKUP = "<img src=x onerror=alert(1)>";

const statuses = async (player, id) =>
  (await api(await player.token(), "GET", `collections/${id}`)).puzzles.slice(0, 4).map(({ status }) => status);
const button = (player, name) => player.page.getByRole("button", { name }).last();
const hasBoard = (player, index) =>
  until(async () => {
    const save = await player.save();
    return save?.game.index === index && save.attempt.status === "playing" && (await player.cell(0, 0).isVisible());
  }, `puzzle ${index} never came`);

inBrowser(
  "a campaign of 1,000 levels shows only once it exists, and goes on offline and across a reload",
  async (player) => {
    const { page } = player;
    await player.open();
    await player.click("Menu");
    assert.equal(await button(player, "Collections").count(), 0);
    await player.press("Escape");
    const puzzles = Array.from({ length: 1000 }, (_, index) => PUZZLES[index % PUZZLES.length]);
    await app.put("hills", { title: "Over the hills", in_order: true, puzzles });
    await player.reconnect();
    await player.choose("Collections");
    await player.sees("0 of 1000 solved");
    assert.equal(await page.locator(".puzzle-tiles button").count(), 25);
    assert.ok(await button(player, "Puzzle 2, Locked").isDisabled());
    await page.getByLabel("Puzzles", { exact: true }).selectOption("976–1000");
    await button(player, "Puzzle 1000, Locked").waitFor();
    await player.click("Play no. 1");
    await hasBoard(player, 0);
    await player.fill(2);
    await player.settled();
    await page.waitForFunction(() => localStorage["ninefold.collection.hills"]);

    await player.setOffline(true);
    await player.fill();
    await player.click("Next puzzle");
    await hasBoard(player, 1);
    await player.fill();
    await player.click("Next puzzle");
    await hasBoard(player, 2);
    await player.fill(3);
    // A look at an earlier level does not cost the one that was begun offline.
    await page.reload();
    await player.choose("Collections");
    await player.sees("2 of 1000 solved");
    await player.click("Puzzle 1, Solved");
    await hasBoard(player, 0);
    await player.choose("Collections");
    await player.click("Continue no. 3");
    await hasBoard(player, 2);
    assert.equal((await player.openCells()).length, 3);

    await player.setOffline(false);
    const { collection, filled, to_fill } = await player.onServer();
    assert.deepEqual([collection, to_fill - filled], ["hills", 3]);
    assert.deepEqual((await statuses(player, "hills")).slice(1), ["completed", "playing", "locked"]);
    assert.equal((await player.statistics()).games_completed, 2);

    await player.setOffline(true);
    await player.fill();
    await player.click("Next puzzle");
    await hasBoard(player, 3);
    await player.fill(1);
    await app.remove("hills");
    await player.setOffline(false);
    await player.sees("You can finish it as an ordinary game");
    await player.fill();
    await player.sees("Solved!");
    assert.equal((await player.onServer()).collection, undefined);
    assert.equal((await player.statistics()).games_completed, 4);
  },
  { ...FAILING, ...ON_PHONE },
);

inBrowser(
  "an embed opens the newest puzzle with its title and setter as text, and moves on when another opens",
  async (game) => {
    const puzzles = [
      { ...PUZZLES[0], opens_at: inHours(-30) },
      { ...PUZZLES[1], opens_at: inHours(-6), title: MARKUP, author: "Ada" },
      { ...PUZZLES[2], opens_at: inHours(18), title: "Tomorrow" },
    ];
    const week = { opens_at: inHours(-30), puzzles };
    await gazette.put("week", week);
    await game.page.goto("/?embed&app=gazette&collection=week");
    await hasBoard(game, 1);
    assert.equal(await game.page.locator("#credit").textContent(), `${MARKUP} by Ada`);
    await game.fill(2);
    await game.settled();
    await game.page.reload();
    await hasBoard(game, 1);
    assert.equal((await game.openCells()).length, 2);

    puzzles[2].opens_at = inHours(-1);
    await gazette.put("week", week);
    await game.page.reload();
    await hasBoard(game, 2);
    await game.fill();
    await game.click("Overview");
    await game.click("Continue no. 2");
    await hasBoard(game, 1);
    assert.equal((await game.openCells()).length, 2);

    await gazette.remove("week");
    await game.page.reload();
    await game.cell(0, 0).waitFor();
    await game.page.goto("/?embed&app=gazette&collection=other");
    await game.sees("not open yet, or has been removed");
    await gazette.put("members", { signed_in_only: true, puzzles: PUZZLES });
    await game.page.goto("/?embed&app=gazette&collection=members");
    await game.sees("only for players who are signed in");
  },
  { ...FAILING, ...ON_PHONE },
);

inBrowser(
  "a ranked embed starts no clock by itself, and a tournament that closes meanwhile shows its standings",
  async (game) => {
    const cup = { ranked: true, opens_at: inHours(-2), closes_at: inHours(2), puzzles: PUZZLES.slice(0, 2) };
    await gazette.put("sprint", cup);
    await game.page.goto("/?embed&app=gazette&collection=sprint");
    await game.sees("Your clock starts when you press Start");
    await game.page.reload();
    await button(game, "Start").waitFor();
    const games = () => game.page.evaluate(async () => (await import("./app/api.js")).request("GET", "games"));
    assert.deepEqual((await games()).items, []);
    await game.click("Start");
    await hasBoard(game, 0);
    await game.click("Pause");
    await game.sees("your clock runs on");
    const paused = await game.text("#timer");
    await until(async () => (await game.text("#timer")) !== paused, "the clock stands still");
    await game.click("Resume");
    await game.fill();
    await game.sees("Your rank: 1 of 1");
    await game.click("Close");
    await game.page.reload();
    await button(game, "Start").waitFor();

    await gazette.put("sprint", { ...cup, closes_at: inHours(0) });
    await game.click("Start");
    await game.sees("This puzzle is locked");
    await game.click("Leaderboard");
    await game.sees("Ended");
    await game.sees("Your rank: 1 of 1");
    await game.photograph("collections-closed");
    assert.equal((await games()).items.filter(({ index }) => index === 1).length, 0);
  },
  { ...FAILING, ...ON_PHONE },
);

inBrowser(
  "the end of an embedded daily puzzle shows the top ten, and the player's rank below it",
  async (game) => {
    const daily = { daily_date: inHours(0).slice(0, 10), size: 4 };
    await game.page.goto(`/?embed&app=gazette&daily&size=4&date=${daily.daily_date}`);
    await game.cell(0, 0).waitFor();
    // They start later and finish sooner.
    for (let number = 1; number <= 11; number++) await gazette.solveAs(`Reader ${number}`, daily);
    await game.fill();
    await game.sees("Your rank: 12 of 12");
    assert.equal(await game.page.locator("tbody tr").count(), 11);
    await game.photograph("collections-daily");
    await game.page.getByLabel("Name on leaderboards").fill("Grace");
    await game.press("Tab");
    await game.page.locator("tr.own", { hasText: "Grace" }).waitFor();
    await game.click("Close");
    await game.click("Result");
    await game.sees("Your rank: 12 of 12");
  },
  ON_PHONE,
);

for (const [locale, texts] of sample(Object.entries({ de, en, es }))) {
  inBrowser(
    `the screens of collections fit 360 pixels in ${texts.ownName}`,
    async (player) => {
      const { page } = player;
      const look = async (name, ...inView) => {
        await player.photograph(`collections-${locale}-${name}`);
        const isTooWide = (nodes) => nodes.some((node) => node.scrollWidth > node.clientWidth);
        assert.ok(!(await page.locator("html, dialog, #cover").evaluateAll(isTooWide)), `${name} is too wide`);
        await player.checkInView(...inView);
        await player.checkAccessibility();
      };
      const dialog = async (name, selector) => {
        await page.locator(`dialog ${selector}`).first().waitFor();
        await look(name, "dialog:last-of-type .choices");
      };
      const cup = `cup-${locale}`;
      await app.put("trail", { title: "The long trail", in_order: true, puzzles: Array(200).fill(PUZZLES[0]) });
      await app.put(cup, {
        title: `Weekend cup ${locale}`,
        ranked: true,
        closes_at: inHours(37.5),
        puzzles: [
          { puzzle_code: EXAMPLE, title: "Donaudampfschifffahrtsgesellschaftskapitän", author: "ElChiglia" },
          { ...PUZZLES[1], title: MARKUP },
          { ...PUZZLES[2], opens_at: inHours(20) },
        ],
      });
      // A user who had solved this puzzle in another language's cup would earn no rank.
      await app.solveAs(MARKUP, { collection: cup, index: 0 }, `solver-${locale}`);

      await page.goto("/");
      await player.click(texts.menu);
      await player.click(texts.collections);
      await dialog("list", ".puzzle-rows");
      await button(player, "The long trail").click();
      await dialog("campaign", ".puzzle-tiles");
      await player.press("Escape");
      await page.goto(`/#collection=${cup}`);
      await dialog("tournament", "table");
      await button(player, "Donaudampf").click();
      await dialog("start", `button:text-is("${texts.start}")`);
      await player.click(texts.start);
      await hasBoard(player, 0);
      await player.closed();
      await look("game", "#table", "#pad", "#tools", "#credit", "#rank");
      await player.fill();
      await dialog("ending", "tr.own");
      await button(player, texts.nextPuzzle).waitFor();

      await page.setViewportSize({ width: 320, height: 480 });
      await page.goto(`/?embed&collection=${cup}`);
      await page.locator("#begin").waitFor();
      await look("embed-start", "#begin", "#cover-text", "#credit");
      await player.click(texts.start);
      await hasBoard(player, 0);
      await look("embed-game", "#facts", "#table", "#pad", "#tools");
      assert.equal(await page.locator("main img, dialog img").count(), 0);
    },
    { ...ON_PHONE, locale },
  );
}
