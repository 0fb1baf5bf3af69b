// The calendar, clubs and Check. With TEST_SCREENSHOTS set to a folder, this also leaves pictures of them there.

import assert from "node:assert/strict";
import { FAILING, ON_PHONE, api, inBrowser, sample, slowlyInBrowser } from "./harness.js";

const MARKUP = "<img src=x onerror=alert(1)><b>&amp;";

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
const dateName = (date) => new Date(date).toLocaleDateString("en", { dateStyle: "long", timeZone: "UTC" });
const newPlayer = (name) => api(undefined, "POST", "players", { display_name: name });
const rows = async (player) =>
  (await player.page.locator("dialog tbody tr").allInnerTexts()).map((row) => row.split("\t"));

/** Wins or loses an easy daily puzzle move by move, which is how it can be ranked. */
async function finishDaily(token, date, isWon = true) {
  const game = await api(token, "POST", "games", { daily_date: date });
  const { givens, solution } = await api(undefined, "GET", `puzzles/${game.puzzle.code}`);
  const moves = solution
    .flatMap((digits, row) => digits.map((digit, column) => ({ row, column, value: isWon ? digit : (digit % 9) + 1 })))
    .filter(({ row, column }) => !givens[row][column]);
  for (const move of isWon ? moves : moves.slice(0, 3)) await api(token, "POST", `games/${game.id}/moves`, move);
}

async function openCalendar(player) {
  await player.choose("Daily puzzle");
  await player.click("Calendar");
  await player.sees(/^Streak/);
}

/** Turns back from this month to the date's, and gives its button. */
async function turnTo(player, date) {
  const months = (day) => day.slice(0, 4) * 12 + Number(day.slice(5, 7));
  for (let turn = months(date); turn < months(daysAgo(0)); turn++) await player.click("Previous month");
  return player.page.getByRole("button", { name: dateName(date) });
}

async function openClub(player, name) {
  await player.choose("Clubs");
  await player.page.getByRole("dialog").getByRole("button", { name }).click();
  await player.page.getByRole("dialog", { name }).waitFor();
}

const inUtc = (name, work, options) => inBrowser(name, work, { timezoneId: "UTC", ...options });

inUtc("the calendar shows the streak and each date's status, and ends where dates are not open", async (player) => {
  await player.open();
  await finishDaily(await player.token(), daysAgo(0));
  await finishDaily(await player.token(), daysAgo(40), false);
  await openCalendar(player);
  await player.sees("Streak: 1 · Best: 1");
  const today = player.page.getByRole("button", { name: `${dateName(daysAgo(0))}, Solved` });
  assert.match(await today.innerText(), /✓/);
  assert.equal(await player.page.locator(".calendar button:enabled").count(), Number(daysAgo(0).slice(8)));
  assert.ok(await player.page.getByRole("button", { name: "Next month" }).isDisabled());
  assert.match(await (await turnTo(player, daysAgo(40))).getAttribute("aria-label"), /, Game over$/);
  await player.click("Close");

  await openCalendar(player);
  const oldest = await turnTo(player, daysAgo(365));
  await oldest.waitFor();
  assert.ok(await player.page.getByRole("button", { name: "Previous month" }).isDisabled());
  assert.equal(
    await player.page.locator(".calendar button:enabled").first().getAttribute("aria-label"),
    dateName(daysAgo(365)),
  );
  await oldest.click();
  await player.click("Play");
  await player.closed();
  assert.equal((await player.onServer()).daily_date, daysAgo(365));
});

inUtc("a past date is played, waits paused while another is, and is continued from the calendar", async (player) => {
  await player.open();
  await openCalendar(player);
  await (await turnTo(player, daysAgo(3))).click();
  await player.sees("This day is over");
  await player.page.getByLabel("Difficulty").selectOption("medium");
  await player.click("Play");
  await player.closed();
  const cell = (await player.save()).attempt.values.indexOf(0);
  await player.enter(Math.floor(cell / 9), cell % 9, "n", "5");
  const { id } = await player.onServer();

  await player.choose("Daily puzzle");
  await player.click("Play");
  await player.closed();
  assert.equal((await player.onServer()).daily_date, daysAgo(0));
  assert.equal((await api(await player.token(), "GET", `games/${id}`)).status, "paused");

  await openCalendar(player);
  const day = await turnTo(player, daysAgo(3));
  assert.match(await day.getAttribute("aria-label"), /, Unfinished$/);
  await day.click();
  await player.says(Math.floor(cell / 9), cell % 9, /Notes 5,/);
  const game = await player.onServer();
  assert.deepEqual([game.id, game.status], [id, "playing"]);
});

inUtc("an invite that is a first visit opens the club's board, in any variant", async (player) => {
  const owner = await newPlayer("Owner");
  const club = await api(owner.token, "POST", "clubs", { name: "First" });
  await finishDaily(owner.token, daysAgo(0));
  await player.page.goto(`/#club=${club.invite_code}`);
  await player.click("Join");
  await player.sees("Owner");
  await player.page.getByRole("dialog").getByLabel("Variant").selectOption("Killer");
  await player.sees(/^Nobody/);
});

inUtc("an invite asks before it joins, and the club ranks only its members, with names as text", async (player) => {
  const [owner, stranger] = [await newPlayer(MARKUP), await newPlayer("Stranger")];
  const club = await api(owner.token, "POST", "clubs", { name: MARKUP });
  for (const { token } of [owner, stranger]) await finishDaily(token, daysAgo(0));
  await player.page.goto(`/#club=${club.invite_code}`);
  await player.sees("will see your name");
  await player.click("Cancel");
  await player.sees("Available offline");
  assert.deepEqual((await api(await player.token(), "GET", "clubs")).items, []);

  await finishDaily(await player.token(), daysAgo(0));
  await player.page.goto(`/#club=${club.invite_code}`);
  await player.page.getByLabel("Name on leaderboards").fill("Ada");
  await player.click("Join");
  await player.page.getByRole("dialog", { name: MARKUP }).waitFor();
  assert.deepEqual((await rows(player)).map((row) => row[1]).sort(), [MARKUP, "Ada"]);
  await player.page.getByLabel("Show").selectOption("Week");
  await player.sees(/^Days$/);
  assert.deepEqual((await rows(player)).map((row) => row.slice(1, 3)).sort(), [
    [MARKUP, "1"],
    ["Ada", "1"],
  ]);
  await player.page.getByLabel("Show").selectOption("Members");
  await player.page.getByRole("listitem").filter({ hasText: MARKUP }).getByText("owner").waitFor();
  assert.equal(await player.page.locator("dialog :is(img, b)").count(), 0);
  assert.equal(await player.page.getByRole("button", { name: /Remove|New link/ }).count(), 0);
  await player.click("Close");

  await player.page.goto(`/#club=${club.invite_code}`);
  await player.click("Leave");
  await player.click("Leave");
  await player.closed();
  assert.equal((await api(owner.token, "GET", `clubs/${club.id}`)).member_count, 1);
});

inUtc(
  "an owner makes a club, copies its link, removes a member and renews the link, which kills the old one",
  async (player) => {
    await player.open();
    await player.choose("Clubs");
    await player.click("New club");
    await player.click("Create");
    await player.sees("Give the club a name");
    await player.page.getByLabel("Name of the club").fill("Lunch table");
    await player.click("Create");
    await player.click("Invite");
    await player.click("Copy");
    await player.page.getByRole("dialog", { name: "Invite" }).waitFor({ state: "detached" });
    const link = await player.page.evaluate(() => navigator.clipboard.readText());
    const { token } = await newPlayer("Bo");
    await api(token, "POST", "clubs/join", { invite_code: link.split("/#club=")[1] });

    await player.page.getByLabel("Show").selectOption("Members");
    await player.click("Remove Bo");
    await player.click("Remove");
    await player.page.getByRole("listitem").filter({ hasText: "Bo" }).waitFor({ state: "detached" });
    assert.deepEqual((await api(token, "GET", "clubs")).items, []);

    await player.click("New link");
    await player.click("Go ahead");
    const renewed = await player.page.getByLabel("Link", { exact: true }).inputValue();
    assert.ok(renewed.endsWith((await api(await player.token(), "GET", "clubs")).items[0].invite_code));
    await player.press("Escape", "Escape");
    for (const dead of [link, "/#club=nonsense"]) {
      await player.page.goto(dead);
      await player.click("Join");
      await player.sees("This invite link does not work any more");
      await player.click("Cancel");
    }
  },
  { ...FAILING, permissions: ["clipboard-read", "clipboard-write"] },
);

slowlyInBrowser(
  "a full club says so, lets one in once there is room, and lists every member",
  async (player) => {
    const owner = await newPlayer("Owner");
    const { id, invite_code } = await api(owner.token, "POST", "clubs", { name: "Crowd" });
    const join = async () => api((await newPlayer()).token, "POST", "clubs/join", { invite_code });
    for (let count = 1; count < 1000; count += 9) await Promise.all(Array.from({ length: 9 }, join));
    await player.page.goto(`/#club=${invite_code}`);
    await player.click("Join");
    await player.sees("This club is full");
    const { items } = await api(owner.token, "GET", `clubs/${id}/members`);
    await api(owner.token, "DELETE", `clubs/${id}/members/${items[1].player_id}`);
    await player.click("Join");
    await player.page.getByLabel("Show").selectOption("Members");
    await player.sees(/^you$/);
    assert.equal(await player.page.locator(".members li").count(), 1000);
  },
  { ...FAILING, timezoneId: "UTC" },
);

inBrowser("Check marks wrong entries until they change, also across a reload, and counts a hint", async (player) => {
  await player.openExample({ mode: "relaxed" });
  await player.enter(0, 2, "4");
  await player.page.getByRole("button", { name: "Check" }).dblclick();
  await player.sees("Everything is right so far.");
  assert.equal((await player.onServer()).hints, 1);
  await player.enter(0, 3, "4");
  await player.enter(1, 1, "4");
  assert.equal(await player.page.locator(".wrong").count(), 0);
  await player.press("c");
  await player.sees("Wrong digits, marked on the board: 2");
  assert.equal((await player.onServer()).hints, 2);
  await player.page.reload();
  await player.says(1, 1, /^4, wrong/);
  await player.enter(1, 1, "1");
  await player.says(1, 1, /^1, (?!wrong)/);
  await player.onServer();
  await player.says(0, 3, /^4, wrong/);
});

inBrowser("Check works offline, and is counted in its place among the queued moves", async (player) => {
  await player.openExample({ mode: "relaxed" });
  await player.setOffline(true);
  await player.enter(0, 2, "1", "c");
  await player.says(0, 2, /^1, wrong/);
  await player.enter(0, 3, "7", "c");
  await player.sees("Moves waiting to be sent: 2");
  await player.setOffline(false);
  const game = await player.onServer();
  assert.deepEqual([game.hints, game.board.values[0].slice(2, 4)], [2, [1, 7]]);
  await player.says(0, 2, /^1, wrong/);
});

inBrowser("Check is free in a strict game, which marks wrong entries anyway", async (player) => {
  await player.openExample();
  await player.enter(0, 2, "1", "c");
  await player.sees("Wrong digits, marked on the board: 1");
  assert.equal((await player.onServer()).hints, 0);
});

inBrowser("Check and Hint keep to a game's hint limit", async (player) => {
  await player.openExample({ mode: "relaxed", hint_limit: 0 });
  for (const [digit, key] of ["1c", "2h"]) {
    await player.enter(0, 2, digit, key);
    await player.sees("This game allows no more hints.");
  }
  assert.equal(await player.page.locator(".wrong").count(), 0);
  assert.equal((await player.onServer()).board.values[0][2], 2);
});

for (const [width, height] of sample([
  [360, 560],
  [1280, 800],
])) {
  for (const colorScheme of sample(["dark", "light"])) {
    inUtc(
      `Check, the calendar and clubs fit ${width} pixels, with no axe violation in ${colorScheme}`,
      async (player) => {
        const { page } = player;
        const look = async (name) => {
          await player.checkAccessibility();
          const isTooWide = (nodes) => nodes.some((node) => node.scrollWidth > node.clientWidth);
          assert.ok(!(await page.locator("html, dialog, #tools").evaluateAll(isTooWide)), name);
          const folder = process.env.TEST_SCREENSHOTS;
          if (folder) await page.screenshot({ path: `${folder}/${width}-${colorScheme}-${name}.png` });
        };
        await player.openExample({ mode: "relaxed" });
        await player.enter(0, 2, "1", "c");
        await look("check");

        const [token, friend] = [await player.token(), await newPlayer("W".repeat(40))];
        const { invite_code } = await api(token, "POST", "clubs", { name: "Lunch".repeat(8) });
        await api(friend.token, "POST", "clubs/join", { invite_code });
        for (const each of [token, friend.token]) await finishDaily(each, daysAgo(0));
        await finishDaily(token, daysAgo(1), false);
        await api(token, "POST", "games", { daily_date: daysAgo(2) });
        await page.getByLabel("Variant").selectOption("classic");
        await page.getByRole("gridcell").first().waitFor();
        await openCalendar(player);
        await look("calendar");
        await player.click("Close");
        await player.choose("Clubs");
        await player.sees("Members: 2");
        await look("clubs");
        await player.click("Close");
        await openClub(player, "Lunch");
        await look("club");
        await page.getByLabel("Show").selectOption("Members");
        await player.sees("you, owner");
        await look("members");
      },
      { viewport: { width, height }, colorScheme },
    );
  }
}

inBrowser(
  "a club's board names its day or week, and leads to earlier ones",
  async (player) => {
    const owner = await newPlayer("Owner");
    const club = await api(owner.token, "POST", "clubs", { name: "Dated" });
    await finishDaily(owner.token, daysAgo(0));
    const short = (date) =>
      new Date(date).toLocaleDateString("en", { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" });
    await player.page.goto(`/#club=${club.invite_code}`);
    await player.click("Join");
    await player.sees(short(daysAgo(0)));
    await player.sees("Owner");
    assert.ok(await player.page.getByRole("button", { name: "Later" }).isDisabled());
    await player.click("Earlier");
    await player.sees(short(daysAgo(1)));
    await player.sees(/^Nobody/);
    await player.click("Later");
    await player.page.getByLabel("Show").selectOption("Week");
    await player.sees(/^\w+ \d+ – \w+ \d+$/);
    await player.sees("Owner");
    await player.photograph("club-week");
    await player.checkAccessibility();
    await player.click("Earlier");
    await player.sees(/^Nobody/);
  },
  { ...ON_PHONE, timezoneId: "UTC" },
);

slowlyInBrowser(
  "dialogs and buttons say that they wait while the server hangs, and fill in later",
  async (player) => {
    await player.openExample();
    await player.elsewhere("POST", "/moves", { row: 0, column: 2, value: 4 });
    await player.elsewhere("POST", "/moves", { row: 0, column: 3, value: 7 });
    await player.reconnect();
    await player.says(0, 3, /^7/);
    const dialog = (name) => player.page.getByRole("dialog", { name });
    // A request gives up only after 15 seconds.
    const waits = (name) => dialog(name).getByText("Loading…").waitFor({ timeout: 8000 });

    for (const [entry, loaded] of [
      ["Statistics", dialog("Statistics").locator(".figures")],
      ["Settings", dialog("Settings").locator("input:enabled")],
    ]) {
      const release = await player.hold("**/v1/**");
      await player.choose(entry);
      await dialog(entry).waitFor({ timeout: 8000 });
      assert.equal(await loaded.count(), 0);
      release();
      await loaded.waitFor();
      await player.click("Close");
      await player.closed();
    }

    const release = await player.hold("**/v1/**");
    // Only the server can undo another device's moves. Two clicks open one dialog.
    for (const name of ["Undo", "Clubs", "Play with others"]) {
      await (name === "Undo" ? player.page.locator("#undo").dblclick() : player.choose(name));
      await waits(name);
      await player.click("Close");
      await player.closed();
    }
    await player.choose("Daily puzzle");
    await waits("Daily puzzle");
    release();
    await player.page.getByLabel("Name on leaderboards").waitFor();
    await player.page.getByText("Loading…").waitFor({ state: "detached" });
    await player.settled();
    assert.equal(await player.page.locator("dialog").count(), 1, "a dialog that was closed has come back");
    await player.photograph("daily");
  },
  ON_PHONE,
);

inBrowser(
  "the statistics say why a solved level has no best time",
  async (player) => {
    await player.openExample({ mode: "relaxed" });
    await player.click("Check");
    await player.fill();
    await player.click("Close");
    await player.choose("Statistics");
    await player.sees("A best time needs a first try without hints");
  },
  ON_PHONE,
);
