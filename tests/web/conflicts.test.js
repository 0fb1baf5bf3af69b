// Another device, a restored store and a forgotten player.

import assert from "node:assert/strict";
import { EXAMPLE, FAILING, ON_PHONE, Player, api, inBrowser, server } from "./harness.js";

async function meetConflict(player, ...elsewhere) {
  await player.openExample();
  await player.setOffline(true);
  await player.enter(0, 2, "4", "ArrowRight", "n", "7");
  await player.elsewhere(...elsewhere);
  await player.setOffline(false);
  await player.page.getByRole("dialog").waitFor();
}

inBrowser(
  "a conflict is shown, and both devices' moves can be kept",
  async (player) => {
    await meetConflict(player, "POST", "/moves", { row: 0, column: 3, value: 7 });
    await player.checkAccessibility();
    await player.page.reload();
    await player.click("Add my moves");
    await player.sees("no longer fit this board: 1");
    assert.deepEqual((await player.onServer()).board.values[0], [8, 5, 4, 7, 6, 3, 1, 2, 9]);
  },
  FAILING,
);

inBrowser(
  "the other device's board can be taken instead",
  async (player) => {
    await meetConflict(player, "POST", "/moves", { row: 1, column: 1, value: 6 });
    await player.click("Discard my moves");
    await player.says(1, 1, /^6,/);
    await player.says(0, 2, /^empty/);
  },
  FAILING,
);

inBrowser(
  "the board of a game that was deleted elsewhere can go on as a new game",
  async (player) => {
    await meetConflict(player, "DELETE", "");
    await player.click("Keep my board");
    await player.page.getByRole("dialog").waitFor({ state: "detached" });
    const { board } = await player.onServer();
    assert.deepEqual([board.values[0][2], board.notes], [4, [{ row: 0, column: 3, values: [7] }]]);
  },
  FAILING,
);

inBrowser(
  "a conflict that two tabs show is settled once",
  async (player) => {
    await meetConflict(player, "POST", "/moves", { row: 1, column: 1, value: 6 });
    const tab = new Player(await player.page.context().newPage());
    await tab.open();
    await tab.sees("This game has changed elsewhere");
    for (const each of [player, tab]) {
      await each.click("Add my moves");
      await each.page.getByRole("dialog").waitFor({ state: "detached" });
    }
    assert.deepEqual((await player.onServer()).board.notes, [{ row: 0, column: 3, values: [7] }]);
  },
  FAILING,
);

inBrowser(
  "a conflict is shown although another variant is on the screen",
  async (player) => {
    await player.openExample();
    await player.elsewhere("POST", "/moves", { row: 1, column: 1, value: 6 });
    await player.setOffline(true);
    await player.enter(0, 2, "4");
    await player.page.getByLabel("Variant").selectOption("classic");
    await player.setOffline(false);
    await player.sees(/^Diagonal, /);
  },
  FAILING,
);

/** Plays `here` without a connection, and the moves `there` on another device. */
async function diverge(player, here, there) {
  await player.settled();
  await player.setOffline(true);
  await here();
  await player.elsewhere("POST", "/moves/batch", { moves: there });
  await player.setOffline(false);
  await player.page.getByRole("dialog", { name: "This game has changed elsewhere" }).waitFor();
}

async function decide(player, choice) {
  await player.click(choice);
  await player.closed();
  return player.onServer();
}

const place = (row, column, value) => ({ type: "place", row, column, value });

inBrowser(
  "an entry that is made just before the question appears is part of it",
  async (player) => {
    await player.openExample({ mode: "relaxed" });
    let isLate = false;
    await player.page.context().route("**/v1/games/*", async (route) => {
      if (!isLate && (await player.save()).inConflict) {
        isLate = true;
        await player.enter(0, 2, "7");
      }
      await route.continue();
    });
    await diverge(player, () => player.enter(1, 1, "6"), [place(0, 2, 4)]);
    assert.equal(await player.text("dialog tbody"), "r1c3\t7\t4");
  },
  FAILING,
);

for (const [choice, digit] of [
  ["Add my moves", 4],
  ["Replace with mine", 7],
]) {
  inBrowser(
    `a cell that both have filled is shown, and “${choice}” leaves ${digit} in it`,
    async (player) => {
      await player.openExample({ mode: "relaxed" });
      await diverge(player, () => player.enter(0, 2, "7", "ArrowDown", "ArrowLeft", "6"), [place(0, 2, 4)]);
      assert.equal(await player.text("dialog tbody"), "r1c3\t7\t4");
      const { values } = (await decide(player, choice)).board;
      assert.deepEqual([values[0][2], values[1][1]], [digit, 6]);
    },
    FAILING,
  );
}

inBrowser(
  "a note that both have made stays, and an undo takes back nothing of the other's",
  async (player) => {
    await player.openExample();
    await player.enter(1, 1, "6");
    const there = [{ type: "toggle_note", row: 0, column: 3, value: 7 }, place(0, 2, 4)];
    await diverge(player, () => player.enter(0, 3, "Control+z", "n", "7"), there);
    const { board } = await decide(player, "Add my moves");
    assert.deepEqual(
      [board.values[0][2], board.values[1][1], board.notes],
      [4, 0, [{ row: 0, column: 3, values: [7] }]],
    );
  },
  FAILING,
);

inBrowser(
  "a queued restart wipes nothing of the other device's",
  async (player) => {
    await player.openExample();
    await player.enter(1, 1, "6");
    const here = async () => {
      await player.choose("Restart");
      await player.click("Go ahead");
      await player.closed();
      await player.enter(0, 3, "7");
    };
    await diverge(player, here, [place(0, 2, 4)]);
    await player.sees("nothing is wiped");
    const game = await decide(player, "Add my moves");
    assert.deepEqual([game.attempt, game.filled], [1, 3]);
  },
  FAILING,
);

inBrowser(
  "a board that is kept after the other device has won keeps its mistakes, and does not count again",
  async (player) => {
    await player.openExample();
    const solution = (await player.openCells()).map(([row, column, digit]) => place(row, column, Number(digit)));
    await diverge(player, () => player.enter(0, 2, "1", "4"), solution);
    await player.sees("will not count again");
    await player.click("Keep my board");
    await player.closed();
    await player.sees("Mistakes 1/3");
    await player.press("h");
    await player.page.locator(".hint-area").first().waitFor();
    await player.fill();
    await player.page.getByRole("dialog", { name: "Solved!" }).waitFor();
    await player.settled();
    assert.equal((await player.statistics()).games_played, 1);
  },
  FAILING,
);

inBrowser(
  "a board that is kept after a restart elsewhere takes its mistakes to the server",
  async (player) => {
    await player.openExample();
    await diverge(player, () => player.enter(0, 2, "1", "4"), [{ type: "restart" }]);
    const game = await decide(player, "Keep my board");
    assert.deepEqual([game.mistakes, game.board.values[0][2]], [1, 4]);
  },
  FAILING,
);

for (const [choice, filled] of [
  ["Keep my board", 2],
  ["Take the older copy", 1],
]) {
  inBrowser(
    `a restore from backup is named, and “${choice}” leaves ${filled} digits`,
    async (player) => {
      await player.openExample();
      await player.enter(0, 2, "4");
      await player.settled();
      await server.backUp();
      await player.enter(0, 3, "7");
      await player.settled();
      await server.restore();
      await player.page.reload();
      await player.sees("restored from a backup");
      assert.equal((await decide(player, choice)).filled, filled);
    },
    FAILING,
  );
}

inBrowser(
  "a player whom the server has forgotten is told, and keeps every board",
  async (player) => {
    await player.openExample();
    await player.enter(0, 2, "1", "4");
    await player.switchTo("classic");
    await player.page.getByRole("gridcell").first().waitFor();
    await player.settled();
    const token = await player.token();
    await api(token, "DELETE", "me");
    await player.enter(...(await player.openCells())[0]);
    await player.sees("The server no longer knows you");
    await player.checkAccessibility();
    assert.equal((await decide(player, "Keep my board")).filled, 1);
    assert.notEqual(await player.token(), token);
    await player.switchTo("diagonal");
    const game = await player.onServer();
    assert.deepEqual([game.status, game.mistakes, game.board.values[0][2]], ["playing", 1, 4]);
  },
  FAILING,
);

inBrowser(
  "a game that another device has finished and replaced gives way to the new one unasked",
  async (player) => {
    await player.openExample();
    await player.enter(0, 2, "4");
    await player.settled();
    const moves = (await player.openCells()).map(([row, column, digit]) => place(row, column, Number(digit)));
    await player.elsewhere("POST", "/moves/batch", { moves });
    const replaces = (await player.save()).game.id;
    const next = await api(await player.token(), "POST", "games", { replaces, puzzle_code: EXAMPLE });
    await player.page.reload();
    await player.says(0, 2, /^empty/);
    await player.sees("has ended on another device");
    assert.equal((await player.onServer()).id, next.id);
    assert.equal(await player.page.locator("dialog").count(), 0);
  },
  { ...FAILING, ...ON_PHONE },
);

inBrowser(
  "a game that is gone, with nothing unsent, speaks of the board and not of moves",
  async (player) => {
    await player.openExample();
    await player.enter(0, 2, "4");
    await player.settled();
    await player.elsewhere("DELETE", "");
    await player.reconnect();
    await player.click("Discard this board");
    await player.closed();
  },
  { ...FAILING, ...ON_PHONE },
);

inBrowser(
  "a player is warned before their moves end the other device's game",
  async (player) => {
    await player.openExample();
    await diverge(player, () => player.enter(0, 2, "1", "2", "3"), [place(1, 1, 6)]);
    await player.sees("Adding your moves ends it on the other device too.");
    await player.photograph("merge-warning");
    assert.equal((await decide(player, "Discard my moves")).status, "playing");
  },
  { ...FAILING, ...ON_PHONE },
);
