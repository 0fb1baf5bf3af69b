// Puzzles and devices that come in or go out.

import assert from "node:assert/strict";
import { EXAMPLE, FAILING, ON_PHONE, api, base, inBrowser } from "./harness.js";

const CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

async function paste(player, text) {
  await player.choose("Paste a puzzle");
  await player.page.getByRole("textbox").fill(text);
  await player.click("Play");
}

inBrowser("a pasted grid is classic whatever is being played, and can be pasted again once solved", async (player) => {
  await player.openExample();
  await paste(player, CLASSIC);
  await player.closed();
  await player.fill();
  await player.click("Close");
  await paste(player, CLASSIC);
  await player.says(0, 2, /^empty/);
  assert.equal((await player.onServer()).variant, "classic");
  assert.equal((await player.statistics()).games_completed, 1);
});

inBrowser("a puzzle's link and its code can be pasted", async (player) => {
  await player.open();
  for (const text of [`Try ${base}/#puzzle=${EXAMPLE}`, EXAMPLE]) {
    await player.switchTo("classic");
    await paste(player, text);
    await player.says(0, 0, /^8, given.*diagonal 1/);
  }
});

inBrowser(
  "what goes wrong is said in the player's language",
  async (player) => {
    await player.page.goto("/#puzzle=AQEJ8ys8");
    await player.sees("Der Link zu diesem Rätsel ist beschädigt");
    await player.page.goto("/#token=nonsense");
    await player.sees("Dieser Link gilt nicht mehr");
    await player.click("Menü");
    await player.click("Rätsel einfügen");
    for (const [text, complaint] of [
      [CLASSIC.slice(1), "Es hat 80 Ziffern"],
      [`${CLASSIC}\n${CLASSIC}`, "mehr als ein Rätsel"],
      [`55${CLASSIC.slice(2)}`, "Ziffern widersprechen sich"],
      [".".repeat(81), "mehr als eine Lösung"],
    ]) {
      await player.page.getByRole("textbox").fill(text);
      await player.click("Spielen");
      await player.sees(complaint);
    }
  },
  { ...FAILING, locale: "de" },
);

inBrowser("a paused game that this device has never seen is shared, and stays paused", async (player) => {
  await player.openExample();
  await player.click("Pause");
  await player.settled();
  await player.page.evaluate(() => localStorage.removeItem("ninefold.save.diagonal"));
  await player.page.reload();
  await player.sees("Paused");
  await player.choose("Share this puzzle");
  assert.ok((await player.page.getByLabel("Link").inputValue()).endsWith(EXAMPLE));
  assert.equal((await player.onServer()).status, "paused");
});

inBrowser(
  "a device's link is offered again, and a device that was shut out comes back with its moves",
  async (player, newDevice) => {
    await player.openExample();
    await player.choose("Settings");
    const link = () => player.page.getByLabel("Link", { exact: true }).inputValue();
    const links = new Set();
    for (let press = 0; press < 11; press++) {
      await player.click("Play on another device");
      links.add(await link());
      if (press < 10) await player.press("Escape");
    }
    assert.equal(links.size, 1);
    const other = await newDevice();
    await other.page.goto(await link());
    await other.sees("Available offline");
    await other.switchTo("diagonal");
    await other.says(0, 0, /^8, given.*diagonal 1/);

    await player.page.getByRole("button", { name: /^Remove / }).click();
    await player.click("Remove");
    await player.sees("Make a new link");
    await other.enter(0, 2, "4");
    await other.sees("The server no longer knows you");
    await player.click("New link");
    await player.sees("link above");
    await other.page.goto(await link());
    await other.closed();
    assert.equal((await other.onServer()).board.values[0][2], 4);
  },
  FAILING,
);

inBrowser(
  "a player with ten devices is told to remove one",
  async (player) => {
    await player.open();
    for (let count = 1; count < 10; count++) await api(await player.token(), "POST", "me/tokens");
    await player.choose("Settings");
    await player.click("Play on another device");
    await player.sees("Remove one to make another.");
    assert.equal(await player.page.getByRole("button", { name: /^Remove / }).count(), 9);
  },
  FAILING,
);

inBrowser(
  "a daily puzzle's link opens the daily puzzle, which the friend plays for a rank",
  async (player, newDevice) => {
    await player.open();
    await player.playDaily("medium");
    await player.choose("Share this puzzle");
    const [link, friend] = [await player.page.getByLabel("Link").inputValue(), await newDevice()];
    await friend.page.goto(link);
    await friend.click("Play");
    await friend.sees(/^Ranked$/);
    const [own, theirs] = [await player.onServer(), await friend.onServer()];
    assert.deepEqual([theirs.daily_date, theirs.puzzle.code], [own.daily_date, own.puzzle.code]);

    await paste(friend, `Try ${link}`);
    await friend.page.getByRole("dialog", { name: "Daily puzzle" }).waitFor();
    await friend.click("Close");
    await friend.page.goto("/#daily&date=2026-13-45");
    await friend.sees("link is damaged");
  },
  ON_PHONE,
);

inBrowser(
  "a pasted grid that is full is no game, and a stray letter is named",
  async (player) => {
    await player.open();
    const { puzzle } = await api(undefined, "POST", "puzzles/solve", { text: CLASSIC });
    await paste(player, puzzle.solution.flat().join(""));
    await player.sees("This grid is full already");
    await player.page.getByRole("textbox").fill(CLASSIC.replace("7", "k"));
    await player.click("Play");
    await player.sees("“k” is neither a digit");
  },
  ON_PHONE,
);
