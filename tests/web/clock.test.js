// The clock, and the daily puzzle's rank, when requests fail and pages come and go.

import assert from "node:assert/strict";
import { FAILING, Player, api, inBrowser, until } from "./harness.js";

const today = () => new Date().toISOString().slice(0, 10);
const inUtc = (name, work) => inBrowser(name, work, { timezoneId: "UTC", ...FAILING });
/** The server counts this much of the time since the last action, whatever the page reports. */
const ALWAYS_COUNTED_MS = 1000;
/** The page calls a request slow after this long. */
const SLOW_MS = 1500;
const HOUR_MS = 3_600_000;

/** From now on, the page's time moves and its timers fire only when the test says so. It needs `clock.install()`. */
async function stopClock({ page }) {
  const now = await page.evaluate(() => Date.now());
  // `pauseAt` refuses an instant that has passed, so the date is held still first.
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
  await page.clock.setSystemTime(now);
}

for (const [name, finish] of [
  ["a pause", (player) => player.click("Pause")],
  ["the last digit", (player) => player.fill()],
]) {
  inUtc(`the wait for ${name} whose request fails is not counted`, async (player) => {
    await player.page.clock.install();
    await player.openExample();
    await player.fill(1);
    await player.settled();
    const confirmedMs = (await player.save()).game.elapsed_ms;
    await player.page.context().route("**/v1/**", (route) => route.abort());
    await finish(player);
    const { elapsedMs } = (await player.save()).attempt.clock;
    const expectedMs = Math.max(elapsedMs, confirmedMs + ALWAYS_COUNTED_MS);
    // Each side's clock has to run past the expected time, or a wait that was counted would not show.
    await player.page.clock.fastForward(60_000);
    const hasRunPast = async () => (await player.elsewhere("GET", "")).elapsed_ms > expectedMs;
    await until(hasRunPast, "the server's clock stood still");
    await player.page.context().unrouteAll();
    await player.reconnect();
    const game = await player.onServer();
    assert.notEqual(game.status, "playing");
    assert.equal(game.elapsed_ms, expectedMs);
    assert.ok(game.elapsed_ms <= elapsedMs + ALWAYS_COUNTED_MS, `${elapsedMs} ms became ${game.elapsed_ms}`);
  });
}

inUtc("a hanging server is shown, and play goes on", async (player) => {
  await player.page.clock.install();
  await player.openExample();
  // With a running clock, a slow machine would see the page give the request up.
  await stopClock(player);
  const release = await player.hold("**/v1/**");
  await Promise.all([player.page.waitForRequest("**/moves"), player.enter(0, 2, "4")]);
  await player.page.clock.runFor(SLOW_MS);
  await player.sees("Waiting for the server. Unsent moves: 1");
  await player.switchTo("jigsaw");
  await player.page.clock.runFor(SLOW_MS);
  await player.page
    .getByRole("gridcell", { name: /region 1/ })
    .first()
    .waitFor();
  release();
  await player.page.clock.resume();
  await player.sees("Available offline");
  assert.equal((await player.onServer()).variant, "jigsaw");
});

inUtc("closing one tab leaves the game running in another", async (player) => {
  await player.openExample();
  const tab = new Player(await player.page.context().newPage());
  await tab.open();
  await tab.page.goto("about:blank");
  await until(async () => (await player.onServer()).version >= 3, "the game was not paused and resumed");
  await player.enter(0, 2, "4");
  const game = await player.onServer();
  assert.deepEqual([game.status, game.filled], ["playing", 1]);
});

inUtc("a game that the player paused stays paused after another variant, and any other goes on", async (player) => {
  await player.openExample();
  for (const status of ["playing", "paused"]) {
    if (status === "paused") await player.click("Pause");
    await player.switchTo("classic");
    await player.switchTo("diagonal");
    assert.equal((await player.onServer()).status, status);
  }
});

inUtc(
  "a daily game keeps its rank through a pause without signal, and says when a hint has cost it",
  async (player) => {
    await player.open();
    await player.playDaily();
    await player.setOffline(true);
    await player.click("Pause");
    await player.click("Resume");
    await player.fill(5);
    await player.setHidden(true);
    await player.setHidden(false);
    await player.setOffline(false);
    assert.deepEqual([(await player.onServer()).ranked, await player.text("#rank")], [true, "Ranked"]);
    await player.setOffline(true);
    await player.press("h");
    assert.equal(await player.text("#rank"), "Not ranked: you had a hint");
    await player.setOffline(false);
    assert.equal((await player.onServer()).unranked_reason, "hints_used");
  },
);

inUtc("a daily game keeps its rank when another device only hides its tab", async (player, newDevice) => {
  await player.open();
  await player.playDaily();
  const other = await newDevice();
  await other.page.goto(`/#token=${await player.token()}`);
  await other.sees("Paused");
  await other.playDaily();
  await other.setHidden(true);
  assert.equal((await other.onServer()).status, "paused");
  await player.fill(1);
  const game = await player.onServer();
  assert.deepEqual([game.status, game.ranked, game.filled], ["playing", true, game.to_fill - 1]);
  assert.equal(await player.page.locator("dialog").count(), 0);
});

inUtc("another difficulty of the daily puzzle stops the first one's clock", async (player) => {
  await player.open();
  await player.playDaily();
  const { id } = await player.onServer();
  await player.playDaily("medium");
  await player.settled();
  assert.equal((await api(await player.token(), "GET", `games/${id}`)).status, "paused");
});

inUtc(
  "a daily game that ends after midnight asks for a name, shows its own day, and is not replaced unasked",
  async (player) => {
    const firstDate = today();
    await player.page.clock.install();
    await player.open();
    await player.playDaily("medium");
    await player.fill(1);
    const date = (await player.onServer()).daily_date;
    // The real midnight may pass while the page opens.
    assert.ok([firstDate, today()].includes(date), date);
    // With a running clock, the result waits only a second to hear whether the player has a name.
    await stopClock(player);
    await player.page.clock.setSystemTime(Date.parse(date) + 24.1 * HOUR_MS);
    await player.fill();
    await player.page.getByLabel("Name on leaderboards").fill("Night owl");
    await player.page.clock.resume();
    await player.click("Leaderboard");
    await player.sees(new Date(date).toLocaleDateString("en", { dateStyle: "long", timeZone: "UTC" }));
    assert.match(await player.text("tr.own"), /Night owl/);
    await player.click("Play");
    await player.sees("Playing it again clears the board");
    await player.click("Cancel");
    assert.equal((await player.save()).attempt.status, "completed");
  },
);
