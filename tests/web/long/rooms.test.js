// The rarer turns of a room, and its screens. With TEST_SCREENSHOTS set to a folder, it leaves pictures there.

import assert from "node:assert/strict";
import { FAILING, Player, api, inBrowser, server, until } from "../harness.js";
import { Bot, arrive, begun, host, join, lists, visitOf, wrongDigit } from "../rooms.js";

async function inRace(player, options) {
  const bot = await Bot.named("Bo");
  const link = await bot.open({ type: "race", ...options });
  await join(player, link, "Ada");
  await bot.post("start");
  await begun(player);
  return { bot, link };
}

async function onBoard(player, options) {
  const bot = await Bot.named("Bo");
  const link = await bot.open({ type: "together", ...options });
  await bot.post("start");
  await join(player, link, "Ada");
  await begun(player);
  return { bot, link };
}

inBrowser(
  "a racer's moves wait out a gap and a reload, and three mistakes put them out",
  async (player) => {
    await player.open();
    const { bot } = await inRace(player, { size: 9 });
    const cells = await player.openCells();
    await player.setOffline(true);
    await player.choose("Fill in all notes");
    for (const cell of cells.slice(0, 12)) await player.enter(...cell);
    await player.click("Undo");
    await player.page.reload();
    await player.sees("Moves waiting to be sent: 14");
    const { attempt } = await player.save();
    await player.setOffline(false);
    const game = await player.onServer();
    assert.deepEqual(game.board.values.flat(), attempt.values);
    assert.deepEqual((await player.save()).attempt.notes, attempt.notes);
    await until(async () => (await bot.look()).members[1].filled === 11, "the progress did not arrive");

    const [row, column, digit] = cells.at(-1);
    await player.enter(row, column, ...[..."1234"].filter((other) => other !== digit).slice(0, 3));
    await player.page.getByRole("dialog", { name: "Game over: too many mistakes" }).waitFor();
    await player.sees("Others are still playing.");
  },
  FAILING,
);

inBrowser("a device whose clock is wrong counts down to the start and to the time limit", async (player) => {
  await player.page.clock.install({ time: Date.now() - 3_600_000 });
  await inRace(player, { time_limit_ms: 10_000 });
  assert.match(await player.text("#timer"), /^0:0\d$/);
  await player.page.getByRole("dialog", { name: "Time is up" }).waitFor({ timeout: 14_000 });
  assert.equal((await player.save()).attempt.status, "game_over");
});

inBrowser(
  "a race goes on on a second device, which does not take it for a game of its own",
  async (player, newDevice) => {
    const { link } = await inRace(player);
    const [first, second] = await player.openCells();
    await player.enter(...first);
    await player.settled();
    const phone = await newDevice();
    await arrive(phone, `/#token=${await player.token()}`);
    assert.equal((await phone.save()).game.size, 9);
    await join(phone, link, "Ada");
    await begun(phone);
    await phone.enter(...second);
    await player.says(second[0], second[1], new RegExp(`^${second[2]},`));
    await player.click("Undo");
    await phone.says(second[0], second[1], /^empty/);
  },
);

inBrowser("two tabs show one shared board, and one that was out of sight catches up", async (player) => {
  const { bot } = await onBoard(player);
  const [first, second] = await player.openCells();
  const tab = new Player(await player.page.context().newPage());
  await arrive(tab);
  await tab.enter(first[0], first[1], wrongDigit(first[2]));
  await player.says(first[0], first[1], /by Ada.*wrong/);
  await tab.settled();
  await tab.page.close();
  await player.setHidden(true);
  await bot.place(second);
  await player.setHidden(false);
  await player.says(second[0], second[1], /by Bo/);
  await player.sees("Mistakes 1/3");
});

inBrowser(
  "a note in a cell that another has filled is refused aloud, and a member can leave and come back",
  async (player) => {
    const { bot, link } = await onBoard(player);
    const [cell] = await player.openCells();
    const release = await player.hold("**/moves");
    await player.enter(cell[0], cell[1], "n", "1");
    await bot.place(cell);
    release();
    await player.sees("One of your moves was not made");
    await player.says(cell[0], cell[1], /by Bo/);
    await player.click("Leave");
    await player.sees("Your digits stay.");
    await player.click("Leave");
    await player.cell(8, 8).waitFor();
    await join(player, link, "Ada");
    await player.says(cell[0], cell[1], /by Bo/);
  },
  FAILING,
);

inBrowser(
  "a room follows a server that was restored, and a stream that is refused",
  async (player) => {
    const { bot } = await onBoard(player);
    const [first, second, third] = await player.openCells();
    await server.backUp();
    await bot.place(first);
    await bot.place(second);
    await player.says(second[0], second[1], /by Bo/);
    await player.page.context().route("**/events?*", (route) => route.fulfill({ status: 429 }));
    await server.restore();
    await player.says(second[0], second[1], /^empty/);
    await bot.place(third);
    await player.says(third[0], third[1], /by Bo/);
  },
  FAILING,
);

inBrowser(
  "the host's part is handed over, a removal is noticed later, and deleting one's data ends a visit",
  async (player) => {
    const bot = await Bot.named("Bo");
    await join(player, await bot.open({ type: "together" }), "Ada");
    await bot.post("leave");
    await player.click("Start");
    await begun(player);
    await player.choose("Settings");
    await player.click("Delete my data");
    await player.click("Delete my data");
    await player.cell(8, 8).waitFor();
    await player.closed();
    assert.equal(await visitOf(player), null);

    await join(player, await bot.open({ type: "race" }), "Ada");
    const { playerId } = await visitOf(player);
    await player.page.goto("about:blank");
    await api(bot.token, "DELETE", `rooms/${bot.room.id}/members/${playerId}`);
    await arrive(player);
    await player.sees("The host has removed you");
  },
  FAILING,
);

const NAMES = ["Bo", "Maximiliane von Hohenzollern-Sigmaringen", "ليلى", "Anna", undefined, "美咲", "Eve"];

async function tour(player, look) {
  const dialog = async (name, text) => {
    await player.sees(text);
    await look(name);
    await player.checkInView("dialog:last-of-type .choices");
  };
  const game = async (name, bar = "#tools") => {
    await look(name);
    await player.checkInView("#progress", "#table", "#pad", bar, "#menu", "#room");
  };
  await arrive(player);
  await player.choose("Play with others");
  await dialog("new", "Your name");
  await player.press("Escape");

  const rival = await (await Bot.named("Bo")).join(await host(player, "Ada", "Race your friends", "9"));
  await lists(player, "#lobby", /Ada/, /Bo/);
  await look("lobby");
  await player.click("Start");
  await player.sees("Get ready");
  await game("countdown");
  await begun(player);
  const moves = (await player.openCells()).map(([row, column, digit]) => ({ row, column, value: Number(digit) }));
  const batch = async (moves) =>
    api(rival.token, "POST", `games/${(await rival.look()).game_id}/moves/batch`, { moves });
  await batch([{ ...moves[0], value: (moves[0].value % 9) + 1 }, ...moves.slice(0, 20)]);
  await player.fill(9);
  await player.settled();
  await game("race");
  await batch(moves.slice(20));
  await player.fill();
  await dialog("result", "You finished in place 2");
  await player.click("Close");
  await game("finished", "#review");

  const link = await host(player, "Ada", "Share a board with friends", "9");
  const bots = [];
  for (const name of NAMES) bots.push(await (await Bot.named(name)).join(link));
  await player.sees("Eve");
  await look("crowd");
  await player.click("Start");
  await begun(player);
  const cells = await player.openCells();
  for (const [index, cell] of cells.slice(0, 14).entries()) await bots[index % bots.length].place(cell);
  await player.enter(...cells[14]);
  await player.enter(cells[15][0], cells[15][1], wrongDigit(cells[15][2]));
  await player.settled();
  await game("shared");
  await player.click("Hint");
  await player.click("Explain");
  await player.page.locator(".coach.open").waitFor();
  await look("explanation");
  await player.checkInView("#table", "#hint", ".coach-text");
  await player.click("Apply");
  await player.click("Players");
  await dialog("players", "Invite");
  await player.press("Escape");
  await player.fill();
  await dialog("solved", "Solved together!");
}

for (const [width, height, colorScheme] of [
  [360, 560, "light"],
  [390, 780, "dark"],
  [568, 320, "dark"],
  [1280, 800, "light"],
  [1024, 600, "dark"],
]) {
  const look = async (player, name) => {
    const folder = process.env.TEST_SCREENSHOTS;
    if (folder) await player.page.screenshot({ path: `${folder}/${width}-${colorScheme}-room-${name}.png` });
    const isTooWide = (nodes) => nodes.some((node) => node.scrollWidth > node.clientWidth);
    assert.ok(!(await player.page.locator("html, dialog, #tools").evaluateAll(isTooWide)), `${name} is too wide`);
    await player.checkAccessibility();
  };
  inBrowser(
    `a room's screens fit ${width}×${height}, with no axe violation in ${colorScheme}`,
    (player) => tour(player, (name) => look(player, name)),
    { viewport: { width, height }, colorScheme },
  );
}
