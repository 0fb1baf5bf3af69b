// Keys and taps do what the player meant, and nothing else.

import assert from "node:assert/strict";
import { FAILING, ON_PHONE, api, inBrowser } from "./harness.js";

async function openSize(player, size) {
  const [{ code }] = (await api(undefined, "GET", `puzzles?size=${size}`)).items;
  await player.open(`#puzzle=${code}`);
}

inBrowser("a 1 on a large board is shown and waits, however long, and can be taken back", async (player) => {
  await player.page.clock.install();
  await openSize(player, 16);
  const cells = await player.openCells();
  const [twelve, one, seven] = ["12", "1", "7"].map((digit) => cells.find((cell) => cell[2] === digit).slice(0, 2));
  await player.enter(...twelve, "1");
  assert.equal(await player.cell(...twelve).getAttribute("data-pending"), "1");
  await player.sees("Type a second digit");
  await player.page.clock.runFor(5000);
  await player.press("2");
  await player.says(...twelve, /^12,/);
  await player.enter(...seven, "1", "Backspace", "1", "Escape", "1", "7");
  await player.says(...seven, /^7,/);
  await player.enter(...one, "1", "Enter");
  await player.says(...one, /^1,/);
  const game = await player.onServer();
  assert.deepEqual([game.mistakes, game.undo_steps], [0, 3]);
});

inBrowser("a reload keeps Notes mode and the selection, and the pad shows the cell's notes", async (player) => {
  await player.openExample();
  await player.enter(1, 3, "n", "4");
  await player.page.reload();
  await player.says(1, 3, /Notes 4,/);
  await player.press("5");
  await player.says(1, 3, /Notes 4 5,/);
  assert.deepEqual(await player.page.locator("#pad .noted").allInnerTexts(), ["4", "5"]);
  await player.press("ArrowUp");
  assert.equal(await player.page.locator("#pad .noted").count(), 0);
});

inBrowser("after choosing a variant the keys go to its board", async (player) => {
  await player.openExample();
  for (const slot of ["classic", "diagonal"]) {
    await player.page.locator("#slot").focus();
    await player.switchTo(slot);
  }
  await player.press("ArrowRight", "7");
  await player.says(0, 3, /^7,/);
});

inBrowser("arrow keys on a 4×4 do no harm while another variant loads", async (player) => {
  await openSize(player, 4);
  const release = await player.hold("**/v1/**");
  await player.switchTo("killer");
  await player.press("ArrowDown", "ArrowDown", "ArrowDown", "End");
  await player.switchTo("classic");
  release();
  assert.equal(await player.page.locator(".cell .digit").count(), (await player.save()).puzzle.clues);
  assert.equal(await player.page.locator(".cell.selected").count(), 1);
});

inBrowser("a hint is shown although a note was made while it loaded, and counts once", async (player) => {
  await player.openExample();
  await player.press("n");
  for (const [note, shown] of [
    ["4", ".hint-area"],
    ["7", ".coach.open"],
  ]) {
    const release = await player.hold("**/hints");
    await player.enter(0, 2, "h", "h", note);
    release();
    await player.page.locator(shown).first().waitFor();
    await player.settled();
  }
  await player.click("Apply");
  const game = await player.onServer();
  assert.deepEqual([game.hints, game.filled, game.mistakes], [1, 1, 0]);
});

inBrowser("a double click on Hint is one hint, also offline", async (player) => {
  await player.openExample();
  await player.setOffline(true);
  await player.page.getByRole("button", { name: "Hint", exact: true }).dblclick();
  await player.setOffline(false);
  assert.equal((await player.onServer()).hints, 1);
});

inBrowser("a hint hides in a pause, and ends with Escape or a restart", async (player) => {
  await player.openExample();
  const nudge = player.page.locator("#message.loud");
  await player.press("h");
  await nudge.waitFor();
  await player.click("Pause");
  assert.equal(await nudge.count(), 0);
  const colours = await player.page.locator("#pause").evaluate((node) => {
    const { color, backgroundColor } = getComputedStyle(node);
    return [color, backgroundColor];
  });
  assert.deepEqual(colours, ["rgb(255, 255, 255)", "rgb(31, 79, 184)"]);
  await player.click("Resume");
  await nudge.waitFor();
  await player.press("Escape");
  assert.equal(await nudge.count(), 0);
  await player.press("h");
  await nudge.waitFor();
  await player.choose("Restart");
  await player.click("Go ahead");
  await nudge.waitFor({ state: "detached" });
});

for (const way of ["Cancel", "Escape"]) {
  inBrowser(
    `New game shows that it is at work, and ${way} keeps the old game`,
    async (player) => {
      await player.openExample();
      const { id } = await player.onServer();
      // Holds the engine's worker back. The function that is left lets it go, and waits for its answer.
      await player.page.evaluate(() => {
        const { postMessage } = Worker.prototype;
        const held = [];
        Worker.prototype.postMessage = function (message) {
          held.push([this, message]);
        };
        window.release = () =>
          new Promise((resolve) => {
            Worker.prototype.postMessage = postMessage;
            held[0][0].addEventListener("message", resolve);
            for (const [worker, message] of held) worker.postMessage(message);
          });
      });
      await player.click("New game");
      await player.page.getByLabel("Difficulty").selectOption("medium");
      await player.click("Start");
      await player.page.getByRole("progressbar").waitFor();
      await (way === "Cancel" ? player.click(way) : player.press(way));
      await player.closed();
      await player.page.evaluate(() => window.release().then(() => {}));
      await player.choose("Statistics");
      await player.sees("Played");
      assert.equal((await player.onServer()).id, id);
    },
    FAILING,
  );
}

inBrowser("a full but wrong relaxed board says so", async (player) => {
  await player.openExample({ mode: "relaxed" });
  await player.enter(0, 2, "7");
  await player.fill();
  await player.sees("Every cell is filled, but not all are right.");
});

inBrowser(
  "arrow keys go on through the list of variants",
  async (player) => {
    await player.open();
    const list = player.page.locator("#slot");
    await list.focus();
    await player.press("ArrowDown", "ArrowDown");
    assert.deepEqual(await list.evaluate((node) => [node.selectedIndex, node === document.activeElement]), [2, true]);
  },
  ON_PHONE,
);

inBrowser(
  "a difficulty outlasts a size that does not have it",
  async (player) => {
    await player.open();
    await player.click("New game");
    await player.page.getByLabel("Difficulty").selectOption("master");
    for (const size of ["6", "9"]) await player.page.getByLabel("Size").selectOption(size);
    assert.equal(await player.page.getByLabel("Difficulty").inputValue(), "master");
  },
  ON_PHONE,
);

inBrowser(
  "filling in the notes resumes a paused game",
  async (player) => {
    await player.openExample();
    await player.click("Pause");
    await player.choose("Fill in all notes");
    await player.says(0, 2, /Notes/);
  },
  ON_PHONE,
);
