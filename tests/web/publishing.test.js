// The game in another site's frame, and on paper.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after } from "node:test";
import { EXAMPLE, FAILING, ON_PHONE, Player, api, base, inBrowser, until } from "./harness.js";
import { Server } from "./server.js";

/** A page with a frame for each `src` in its query. */
const host = createServer((request, response) => {
  const frames = new URL(request.url, site).searchParams
    .getAll("src")
    .map((src) => `<iframe src="${src.replaceAll("&", "&amp;")}" width="320" height="480"></iframe>`);
  response
    .setHeader("Content-Type", "text/html")
    .end(`<!doctype html><link rel="icon" href="data:,">${frames.join("")}`);
});
await once(host.listen(0, "127.0.0.1"), "listening");
// To a browser, localhost is another site than the server's 127.0.0.1, and a private window may refuse its frames storage.
const site = `http://localhost:${host.address().port}`;
const sameSite = `http://127.0.0.1:${host.address().port}`;
const framed = await new Server("--frame-ancestors", `${sameSite},${site}`).start();
after(async () => {
  host.close();
  await framed.remove();
});

const FRAMING = { origins: [site, sameSite, framed.base] };
const PUZZLE = `?embed&puzzle=${EXAMPLE}`;

/** A player for each frame, from the left. */
async function inFrames(page) {
  const frames = await Promise.all((await page.$$("iframe")).map((node) => node.contentFrame()));
  return frames.map((frame) => new Player(frame));
}

async function embed({ page }, links, { from = sameSite, origin = framed.base } = {}) {
  await page.goto(`${from}/?${new URLSearchParams(links.map((link) => ["src", `${origin}/${link}`]))}`);
  return inFrames(page);
}

/** Enters one right digit, and gives a check that the same game still shows it. */
async function move(game) {
  await game.cell(0, 0).waitFor();
  const [[row, column, digit]] = await game.openCells();
  await game.cell(row, column).click();
  await game.page.locator(`#pad [value="${digit}"]`).click();
  await game.settled();
  const { id } = (await game.save()).game;
  assert.ok(id);
  return async (later) => {
    await later.says(row, column, new RegExp(`^${digit}`));
    await later.settled();
    assert.equal((await later.save()).game.id, id);
    assert.equal(await later.page.locator("dialog").count(), 0);
  };
}

const me = (game) => game.page.evaluate(async () => (await import("./app/api.js")).request("GET", "me"));

inBrowser(
  "embeds on one page show only their own games, as one player of the app, and resume them after a reload",
  async (visitor) => {
    framed.run("apps", "create", "gazette");
    const links = [PUZZLE, "?embed&daily&difficulty=medium", "?embed&variant=diagonal"];
    const games = await embed(
      visitor,
      links.map((link) => `${link}&app=gazette`),
    );
    const checks = [];
    for (const game of games) {
      checks.push(await move(game));
      await game.checkInView("#facts", "#table", "#tools", "#pad");
      assert.equal(await game.page.locator("header, nav").filter({ visible: true }).count(), 0);
      assert.ok(await game.page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
    }
    const [named, daily, any] = await Promise.all(games.map((game) => game.save()));
    assert.equal(named.puzzle.code, EXAMPLE);
    assert.deepEqual([daily.game.difficulty, Boolean(daily.game.daily_date)], ["medium", true]);
    assert.equal(any.game.variant, "diagonal");
    assert.notEqual(any.puzzle.code, EXAMPLE);
    const players = await Promise.all(games.map(me));
    assert.equal(players[0].app, "gazette");
    assert.equal(new Set(players.map(({ id }) => id)).size, 1);

    await visitor.page.reload();
    for (const [index, game] of (await inFrames(visitor.page)).entries()) await checks[index](game);
  },
  FRAMING,
);

inBrowser(
  "a cross-site embed that is refused storage and locks plays, and outlasts a reload of its frame",
  async (visitor) => {
    await visitor.page.addInitScript(() => {
      const refusal = new DOMException("Access is denied.", "SecurityError");
      const refuse = () => {
        throw refusal;
      };
      for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
      for (const name of ["request", "query"]) navigator.locks[name] = () => Promise.reject(refusal);
    });
    const [game] = await embed(visitor, [PUZZLE], { from: site });
    const check = await move(game);
    await game.page.locator("#connection.trouble", { hasText: "a reload can lose this game" }).waitFor();
    await visitor.photograph("embed-not-saved");
    await Promise.all([game.page.waitForNavigation(), game.page.evaluate(() => location.reload())]);
    await check(game);
    const checkNext = await move(game);
    await checkNext(game);
  },
  // The frame cannot keep the version of the pause that it sent as it closed, so its next request gets a 409.
  { ...FRAMING, ...ON_PHONE, allowed: /status of 409/ },
);

inBrowser(
  "without --frame-ancestors the browser refuses the frame",
  async (visitor) => {
    const refusal = visitor.page.waitForEvent("console", (message) =>
      message.text().includes("frame-ancestors 'none'"),
    );
    const [game] = await embed(visitor, [PUZZLE], { from: site, origin: base });
    await refusal;
    assert.equal(await game.page.locator("#table").count(), 0);
  },
  { origins: [site, "chrome-error:", "data:"], allowed: /frame-ancestors 'none'/ },
);

inBrowser(
  "an embed says what is wrong with its link",
  async (visitor) => {
    const { puzzle: full } = await api(undefined, "POST", "puzzles/solve", { text: "1234341221434321" });
    const links = ["?embed&puzzle=<b>", "?embed&app=nobody", "?embed&daily&date=soon", `?embed&puzzle=${full.code}`];
    const games = await embed(visitor, links);
    for (const [index, text] of ["link is damaged", "names an app", "names no puzzle", "full already"].entries()) {
      await games[index].sees(text);
      assert.equal(await games[index].save(), undefined);
    }
  },
  { ...FRAMING, ...FAILING },
);

inBrowser("a finished embed stays finished after a reload, and offers only its own puzzle again", async (game) => {
  await game.page.goto(`/?embed#puzzle=${EXAMPLE}`);
  await game.cell(0, 0).waitFor();
  await game.checkAccessibility();
  await game.fill();
  await game.page.getByRole("dialog").waitFor();
  assert.deepEqual(await game.page.locator("dialog button").allInnerTexts(), ["Review your game", "Close", "Restart"]);
  await game.settled();
  await game.page.reload();
  await game.sees("Solved!");
  assert.equal(await game.page.locator("dialog").count(), 0);
  await game.click("Restart");
  await game.says(0, 2, /^empty/);
  assert.equal((await game.save()).puzzle.code, EXAMPLE);
});

inBrowser(
  "an embed of the daily puzzle moves on from yesterday's, and the oldest links lose their saves",
  async (game) => {
    const old = Array.from({ length: 50 }, (_, index) => `ninefold-embed/default/${index}/`);
    await game.page.clock.setFixedTime(Date.now() - 24 * 3_600_000);
    await game.page.goto("/?embed&daily");
    await move(game);
    const yesterday = (await game.save()).game.daily_date;
    await game.page.evaluate((old) => {
      localStorage["ninefold-embed/default/links"] = JSON.stringify(old);
      for (const prefix of old) localStorage[`${prefix}save.classic`] = "{}";
    }, old);

    await game.page.clock.setFixedTime(Date.now());
    await game.page.reload();
    await until(async () => (await game.save()).game.daily_date > yesterday, "it is still yesterday's puzzle");
    assert.equal(await game.page.locator("dialog").count(), 0);
    const dropped = await game.page.evaluate(
      (old) => old.filter((prefix) => !localStorage[`${prefix}save.classic`]),
      old,
    );
    assert.deepEqual(dropped, old.slice(-1));
  },
);

/** The print dialog over a game. */
async function openPrint(player, menu, print) {
  await player.page.goto("/");
  await player.cell(0, 0).waitFor();
  await player.click(menu);
  await player.click(print);
}

/** Gives the request that led to a PDF. */
async function download(player, button) {
  const [request, file] = await Promise.all([
    player.page.waitForRequest("**/v1/books"),
    player.page.waitForEvent("download"),
    player.click(button),
  ]);
  assert.equal(file.suggestedFilename(), "sudoku.pdf");
  assert.match(readFileSync(await file.path(), "latin1"), /^%PDF-.*%%EOF\s*$/s);
  await player.closed();
  return request;
}

inBrowser(
  "Print says when it is offline, busy or refused, and then downloads this puzzle on Letter in Canada",
  async (player) => {
    await openPrint(player, "Menu", "Print");
    await player.checkAccessibility();
    await player.setOffline(true);
    await player.click("Download PDF");
    await player.sees("Try again when you are online");
    await player.setOffline(false);
    for (const [status, code, text] of [
      [503, "busy", "too busy"],
      [422, "invalid_request", "refused to make this PDF"],
    ]) {
      await player.page.route("**/v1/books", (route) => route.fulfill({ status, json: { code } }), { times: 1 });
      await player.click("Download PDF");
      await player.sees(text);
    }
    const sections = [{ puzzle_codes: [(await player.save()).puzzle.code] }];
    const request = await download(player, "Download PDF");
    assert.deepEqual(request.postDataJSON(), { sections, per_page: 1, solutions: false, paper: "letter" });
  },
  { ...FAILING, allows503From: /v1\/books$/, locale: "en-CA", serviceWorkers: "block" },
);

inBrowser(
  "Print downloads new puzzles of the level with their solutions, in German and on A4",
  async (player) => {
    await openPrint(player, "Menü", "Drucken");
    await player.page.locator("dialog select").first().selectOption("new");
    await player.page.getByLabel("Lösungen").selectOption("yes");
    const request = await download(player, "PDF herunterladen");
    const sections = [{ variant: "classic", size: 9, difficulty: "easy", count: 4 }];
    assert.deepEqual(request.postDataJSON(), { sections, per_page: 4, solutions: true, paper: "a4" });
    assert.match(request.headers()["accept-language"], /^de/);
  },
  { locale: "de-DE" },
);

inBrowser(
  "an embed's ranked clock waits while the rules that opened unasked are read",
  async (visitor) => {
    const [game] = await embed(visitor, ["?embed&daily&variant=mixed"]);
    await game.cell(4, 4).waitFor();
    await game.page.locator("#level").click();
    await game.page.getByRole("dialog", { name: "Rules" }).waitFor();
    await until(async () => (await game.save()).game.status === "paused", "the clock runs on");
    await game.click("Close");
    await until(async () => (await game.save()).game.status === "playing", "the game stays paused");
    await game.sees(/^Ranked$/);
  },
  { ...FRAMING, ...ON_PHONE },
);
