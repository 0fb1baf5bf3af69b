import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { FAILING, ON_PHONE, api, base, inBrowser, server, slowlyInBrowser, until } from "./harness.js";
import { THROUGH_NGINX, startNginx } from "./nginx.js";
import { Bot, arrive, begun, follow, host, join, lists, visitOf, wrongDigit } from "./rooms.js";

const nginx = await startNginx(base);

inBrowser(
  "two browsers, one behind nginx, play a race and then a shared board, and keep their own games",
  async (ada, newDevice) => {
    const ben = await newDevice();
    await arrive(ada);
    const [own] = await ada.openCells();
    await ada.enter(...own);
    const solo = await ada.onServer();

    await ada.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    const link = await host(ada, "Ada", "Race your friends");
    await ada.click("Copy");
    await ada.sees("Copied");
    assert.equal(await ada.page.evaluate(() => navigator.clipboard.readText()), link);
    assert.ok(await ada.page.getByRole("button", { name: "Start" }).isDisabled());
    await join(ben, link.replace(base, nginx.origin), "<b>Ben</b>");
    await ben.sees(/Waiting for .Ada. to start/);
    await lists(ada, "#lobby", /^A Ada you, host$/, /^B <b>Ben<\/b> Remove$/);

    await ada.click("Start");
    await ben.page
      .locator("#countdown")
      .getByText(/^[123]$/)
      .waitFor();
    assert.equal(await ben.page.getByRole("gridcell").count(), 0);
    await begun(ada, ben);
    const cells = await ben.openCells();
    assert.deepEqual(await ada.openCells(), cells);
    assert.deepEqual(await ben.page.locator("#tools button:visible, #pause:visible").allInnerTexts(), [
      "Undo",
      "Redo",
      "Erase",
      "Notes",
    ]);
    const [[row, column, digit]] = cells;
    await ben.enter(row, column, "p", "c", "h");
    await ben.sees("There are no hints in a race.");
    await ben.press(wrongDigit(digit), digit);
    await lists(ada, "#progress", /^A Ada you 0\//, new RegExp(`^B <b>Ben</b> ×1 1/${cells.length}$`));
    await ada.says(row, column, /^empty/);

    await ben.page.reload();
    await ben.says(row, column, new RegExp(`^${digit},`));
    await ada.fill();
    await ada.page.getByRole("dialog", { name: "You won!" }).waitFor();
    await ben.sees(/Ada. has won the race/);
    await ben.fill();
    await ben.page.getByRole("dialog", { name: "You finished in place 2" }).waitFor();
    await lists(ada, "dialog", /^A Ada you #1 · 0:\d\d$/, /^B <b>Ben<\/b> ×1 #2 · \d:\d\d$/);

    await ada.click("Rematch");
    await ben.sees("Somebody has asked for a rematch.");
    await ben.click("Rematch");
    await lists(ben, "#lobby", /^A Ada host$/, /^B <b>Ben<\/b> you$/);

    await join(ben, (await host(ada, "Ada", "Share a board with friends")).replace(base, nginx.origin), "Ben");
    await lists(ada, "#lobby", /Ada/, /Ben/);
    await ada.click("Start");
    await begun(ada, ben);
    const [first, second, third] = await ada.openCells();
    await ada.enter(...first);
    await ben.enter(...second);
    await ben.enter(third[0], third[1], "n", "3", "n");
    const looks = ([row, column], player) =>
      player.cell(row, column).evaluate((cell) => [getComputedStyle(cell).color, cell.lastChild.textContent]);
    for (const player of [ada, ben]) {
      await player.says(first[0], first[1], /by Ada/);
      await player.says(second[0], second[1], /by Ben/);
      await player.says(third[0], third[1], /Notes 3,/);
      assert.deepEqual(await looks(first, player), ["rgb(31, 79, 184)", "A"]);
      assert.deepEqual(await looks(second, player), ["rgb(138, 70, 0)", "B"]);
    }
    await ada.click("Undo");
    await ben.says(first[0], first[1], /^empty/);
    await ben.fill();
    for (const player of [ada, ben]) await player.page.getByRole("dialog", { name: "Solved together!" }).waitFor();

    await ada.click("Leave");
    await ada.says(own[0], own[1], new RegExp(`^${own[2]},`));
    assert.deepEqual((await ada.onServer()).board, solo.board);
    const { items } = await api(await ada.token(), "GET", "games");
    assert.deepEqual(
      items.map(({ id }) => id),
      [solo.id],
    );
    assert.match(nginx.log(), /POST \/v1\/rooms\/[^/]+\/moves/);
    assert.doesNotMatch(nginx.log(), /ticket/);
  },
  { ...THROUGH_NGINX, origins: [nginx.origin] },
);

inBrowser(
  "on a shared board a move counts once, whether its answer is lost or the server restarts",
  async (player) => {
    const bot = await Bot.named("Bo");
    const link = await bot.open({ type: "together" });
    await bot.post("start");
    await join(player, link, "Ada");
    await begun(player);
    const [first, second, third, fourth] = await player.openCells();

    const loseAnswer = (route) => route.fetch().then(() => route.abort());
    await player.page.context().route("**/moves*", loseAnswer);
    await player.enter(first[0], first[1], "n", "2", "n");
    await player.sees("Moves waiting to be sent: 1");
    await player.page.context().unrouteAll({ behavior: "wait" });
    await player.reconnect();
    await player.settled();
    await player.says(first[0], first[1], /Notes 2,/);
    assert.deepEqual((await bot.look()).board.notes, [{ row: first[0], column: first[1], values: [2] }]);

    await server.kill();
    await player.enter(second[0], second[1], wrongDigit(second[2]));
    await player.sees("Moves waiting to be sent: 1");
    await server.start();
    await bot.place(third);
    await player.says(third[0], third[1], /by Bo/);
    await player.settled();
    await bot.place(fourth);
    await player.says(fourth[0], fourth[1], /by Bo/);
    assert.equal((await bot.look()).total_mistakes, 1);
    await player.sees("Mistakes 1/3");

    await bot.place(second);
    await player.says(second[0], second[1], /by Bo/);
    await player.click("Undo");
    await player.sees("somebody else has changed its cells");

    const open = await player.openCells();
    await player.setOffline(true);
    await player.enter(...first);
    for (const cell of open) await bot.place(cell);
    await player.setOffline(false);
    await player.sees("arrived after the end, and do not count: 1");
  },
  FAILING,
);

inBrowser(
  "a link says why it leads into no room, and a player is told that they were removed",
  async (player) => {
    const [bot, other] = [await Bot.named("Bo"), await Bot.named("Cy")];
    const refused = async (link, text) => {
      await follow(player, link);
      await player.sees(text);
      await player.click("Cancel");
      await player.closed();
    };
    await refused("/#room=nonsense", "This link leads to no room.");
    let link = await bot.open({ type: "together", max_players: 2 });
    await other.join(link);
    await refused(link, "This room is full.");
    await other.join((link = await bot.open({ type: "race" })));
    await bot.post("start");
    await refused(link, "This race has already started.");
    link = await bot.open({ type: "together" });
    await bot.post("leave");
    await refused(link, "This game has already ended.");

    await join(player, (link = await bot.open({ type: "race" })));
    await lists(player, "#lobby", /^B Bo host$/, /^A Player A you$/);
    await api(bot.token, "DELETE", `rooms/${bot.room.id}/members/${(await visitOf(player)).playerId}`);
    await player.sees("The host has removed you");
    await player.click("Close");
    await player.cell(8, 8).waitFor();
    await refused(link, "you cannot come back");
  },
  FAILING,
);

inBrowser(
  "on a dark phone a host removes a member, and a hint outlasts the others' moves",
  async (player) => {
    await arrive(player);
    const link = await host(player, "Ada", "Share a board with friends", "9");
    const [bot] = [await (await Bot.named("Bo")).join(link), await (await Bot.named("Cy")).join(link)];
    await player.click("Remove Cy");
    await player.click("Remove");
    await lists(player, "#lobby", /Ada/, /Bo/);
    await player.checkAccessibility();
    await player.click("Start");
    await begun(player);

    await player.click("Hint");
    await player.click("Explain");
    await player.page.locator(".coach.open").waitFor();
    const { cell } = await player.page.evaluate(async () => (await import("./app/view.js")).view.hint);
    const other = (await player.openCells()).find(([row]) => row !== cell.row);
    await bot.place(other);
    await player.says(other[0], other[1], /by Bo/);
    await player.click("Apply");
    await until(async () => (await bot.look()).authors.length === 2, "the hint was not applied");
    assert.equal((await bot.look()).hints, 1);
    await player.says(cell.row, cell.column, /by Ada/);
    await player.checkInView("#progress", "#table", "#tools", "#pad", "#room", "#leave-room");
    await player.checkAccessibility();
  },
  { viewport: { width: 360, height: 560 }, colorScheme: "dark" },
);

inBrowser(
  "a stranger's race starts by itself, calls the player back from their own game, and can be given up",
  async (player) => {
    await arrive(player);
    await host(player, "Ada", "Race a stranger");
    await player.sees("Waiting for an opponent.");
    await player.switchTo("classic");
    await player.cell(8, 8).waitFor();
    const bot = await Bot.named("Bo");
    bot.room = await api(bot.token, "POST", "rooms/match", { size: 4 });
    await begun(player);
    await player.click("Menu");
    assert.equal(await player.page.getByRole("button", { name: /Restart|Share this puzzle/ }).count(), 0);
    await player.press("Escape");
    await player.click("Leave");
    await player.sees("You give up the race");
    await player.click("Leave");
    await player.cell(8, 8).waitFor();
    assert.equal((await bot.look()).members[0].status, "left");
    await player.settled();
    assert.equal(await player.page.locator("dialog").count(), 0);
    assert.equal((await api(await player.token(), "GET", "games")).items.length, 1);
  },
);

inBrowser(
  "a race's start closes Learn",
  async (player) => {
    const bot = await Bot.named("Bo");
    await join(player, await bot.open({ type: "race" }), "Ada");
    await player.choose("Learn");
    await player.page.getByRole("dialog", { name: "Learn" }).waitFor();
    await bot.post("start");
    await player.closed();
    await begun(player);
  },
  ON_PHONE,
);

inBrowser(
  "a stale digit does not replace a teammate's, and the player is told",
  async (player) => {
    const bot = await Bot.named("Bo");
    const link = await bot.open({ type: "together", mode: "relaxed" });
    await bot.post("start");
    await join(player, link, "Ada");
    await begun(player);
    await player.sees("Available offline");
    const [[row, column, digit]] = await player.openCells();
    const release = await player.hold("**/moves*");
    await player.enter(row, column, wrongDigit(digit));
    await bot.place([row, column, digit]);
    release();
    await player.says(row, column, new RegExp(`^${digit}, by Bo`));
    await player.sees("a teammate had filled that cell meanwhile");

    // A digit that the player has seen is theirs to replace.
    await player.press(wrongDigit(digit));
    await player.settled();
    assert.equal((await bot.look()).board.values[row][column], Number(wrongDigit(digit)));
  },
  { ...FAILING, ...ON_PHONE },
);

inBrowser(
  "in a strict game a teammate's right digit stays",
  async (player) => {
    const bot = await Bot.named("Bo");
    const link = await bot.open({ type: "together", mode: "strict" });
    await bot.post("start");
    await join(player, link, "Ada");
    await begun(player);
    const [[row, column, digit]] = await player.openCells();
    await bot.place([row, column, digit]);
    await player.says(row, column, /by Bo/);
    await player.enter(row, column, wrongDigit(digit), "Backspace");
    await player.sees("it is right, so it stays");
    await player.sees("Mistakes 0/3");
    await player.says(row, column, new RegExp(`^${digit}, by Bo`));
  },
  ON_PHONE,
);

slowlyInBrowser(
  "the others see who is away, and a search that was left alone can be begun again",
  async (ada, newDevice) => {
    const [ben, cy, di] = [await newDevice(), await newDevice(), await newDevice()];
    await Promise.all([arrive(ada), arrive(cy)]);
    await host(cy, "Cy", "Race a stranger", "6");
    await cy.setHidden(true);
    const link = await host(ada, "Ada", "Share a board with friends");
    await join(ben, link, "Ben");
    await join(di, link, "Di");
    await di.setHidden(true);
    await ada.setHidden(true);
    // A member counts as present for half a minute after a request.
    await ben.page.getByText(/Ada. is away/).waitFor({ timeout: 60_000 });
    await lists(ben, "#lobby", /^A Ada host, away$/, /^B Ben you$/, /^D Di away$/);
    await ben.photograph("away-in-lobby");
    await ben.checkAccessibility();

    await api((await Bot.named("Bo")).token, "POST", "rooms/match", { size: 6 });
    await cy.setHidden(false);
    await cy.click("Search again");
    await begun(cy);

    await ada.setHidden(false);
    await lists(ben, "#lobby", /^A Ada host$/, /^B Ben you$/, /^D Di away$/);
    await ada.click("Start");
    await lists(ben, "#progress", /^B Ben you/, /^A Ada Digits/, /^D Di away/);
    await ben.photograph("away-in-play");
  },
  ON_PHONE,
);

inBrowser(
  "a rematch that the stranger walks away from becomes a search for anybody",
  async (player) => {
    await arrive(player);
    await host(player, "Ada", "Race a stranger");
    const [bot, other] = [await Bot.named("Bo"), await Bot.named("Cy")];
    bot.room = await api(bot.token, "POST", "rooms/match", { size: 4 });
    await begun(player);
    await player.fill();
    await player.click("Rematch");
    await player.sees("Waiting for an opponent.");
    const rematch = (await visitOf(player)).room.id;
    await bot.post("leave");
    await until(async () => (await visitOf(player))?.room.id !== rematch, "no new search began");
    await api(other.token, "POST", "rooms/match", { size: 4 });
    await lists(player, "#progress", /Ada/, /Cy/);
  },
  ON_PHONE,
);

inBrowser(
  "the docs' EventSource example misses nothing while the server restarts behind nginx, and learns that it is shut out",
  async ({ page }) => {
    const example = readFileSync("docs/rooms.md", "utf8").match(/```js\n(const TYPES.*?)```/s)[1];
    const [ada, ben, cy] = await Promise.all(["Ada", "Ben", "Cy"].map(Bot.named));
    const link = await ada.open({ type: "together" });
    await ben.join(link);
    // Any page of that origin will do, and the web client would make requests of its own.
    await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
    await page.goto(`${nginx.origin}/blank`);
    await page.addScriptTag({ content: example });
    await page.evaluate(
      ({ token, room }) => {
        window.events = [];
        const [onEvent, onGone] = [(event) => window.events.push(event), () => (window.isGone = true)];
        window.follow(location.origin, token, room, onEvent, onGone);
      },
      { token: ben.token, room: ben.room },
    );
    const hears = (type) => page.waitForFunction((type) => window.events.some((event) => event.type === type), type);
    await cy.join(link);
    await hears("joined");

    // nginx answers with a 502, after which a browser does not reconnect by itself.
    const refused = page.waitForResponse((answer) => answer.url().includes("/events") && answer.status() === 502);
    await server.kill();
    await refused.finally(() => server.start());
    await cy.post("leave");
    const { version } = await ada.look();
    await page.waitForFunction((version) => window.events.at(-1).version >= version, version);
    const events = await page.evaluate(() => window.events);
    const isLeaving = ({ type, room }) => type === "left" || room?.members.some(({ has_left }) => has_left);
    assert.ok(events.some(isLeaving), JSON.stringify(events));
    assert.equal(events.filter(({ type }) => type === "joined").length, 1);

    await api(ben.token, "DELETE", "me");
    await page.waitForFunction(() => window.isGone);
  },
  { ...THROUGH_NGINX, ...FAILING, origins: [nginx.origin] },
);
