import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Unreachable } from "ninefold";
import { inHours, publisher, smallPuzzles } from "../web/collections.js";
import { ask, newDevice, seeded, server, solutionOf } from "./harness.js";

const app = publisher(server);
const PUZZLES = smallPuzzles(server, 6);

const statuses = ({ puzzles }) => puzzles.map(({ status }) => status).join(" ");
const onServer = async ({ token }, id) => statuses(await ask(token, "GET", `collections/${id}`));
const attemptsOf = async ({ token }) => (await ask(token, "GET", "me/attempts")).items;

/** Plays all but the last `spared` moves, and gives those. */
async function play(client, game, spared = 0) {
  const moves = await solutionOf(client, game);
  for (const move of moves.splice(0, moves.length - spared)) await game.move(move);
  return moves;
}

const solve = async (client, collection, index) => play(client, await client.newGame({ collection, index }));

/** A device that has downloaded a new campaign. */
async function inCampaign(id, settings) {
  await app.put(id, { in_order: true, puzzles: PUZZLES.slice(0, 5), ...settings });
  const device = await newDevice();
  await device.client.collections.download(id);
  return device;
}

test("a campaign goes on offline and across a restart, and each attempt reaches the server once", async () => {
  const { client, network, storage } = await inCampaign("hills");
  const first = await client.newGame({ collection: "hills", index: 0 });
  const [last] = await play(client, first, 1);
  await client.sync();
  network.setOffline(true);
  await assert.rejects(client.newGame({ collection: "hills", index: 1 }), { code: "puzzle_locked" });
  await first.move(last);
  const lost = await client.newGame({ collection: "hills", index: 1, mode: "strict", mistake_limit: 1 });
  const [right] = await solutionOf(client, lost);
  await lost.move({ ...right, value: (right.value % 4) + 1 });
  assert.equal(statuses(await client.collections.get("hills")), "completed game_over locked locked locked");
  await lost.restart();
  await play(client, lost);
  await lost.delete();
  await client.close();

  const later = await newDevice({ storage, isOffline: true });
  const { collections } = later.client;
  assert.equal(statuses(await collections.get("hills")), "completed completed open locked locked");
  await solve(later.client, "hills", 2);
  const fourth = await later.client.newGame({ collection: "hills", index: 3 });
  await play(later.client, fourth, 2);
  assert.equal(await later.client.newGame({ collection: "hills", index: 3 }), fourth);
  assert.deepEqual(
    (await collections.list()).map(({ id, completed }) => [id, completed]),
    [["hills", 3]],
  );

  // Some answers are lost, and some requests never arrive.
  const draw = seeded(30);
  later.network.fate = () => ["lost", "cut", "passed", "passed", "passed", "passed"][draw(6)];
  await later.client.sync();
  later.network.setOffline(false);
  const expected = "completed completed completed playing locked";
  assert.equal(await onServer(later.client, "hills"), expected);
  assert.equal(statuses(await collections.get("hills")), expected);
  const outcomes = (await attemptsOf(later.client)).map(({ outcome }) => outcome);
  assert.deepEqual(outcomes.sort(), ["completed", "completed", "completed", "game_over"]);
  const { collection, index, filled } = await ask(later.client.token, "GET", `games/${fourth.id}`);
  assert.deepEqual([collection, index, filled], ["hills", 3, fourth.state.to_fill - 2]);
});

test("a puzzle that was completed online unlocks the next offline, after its game is gone", async () => {
  const { client, network } = await inCampaign("lakes");
  const game = await client.newGame({ collection: "lakes", index: 0 });
  await play(client, game);
  await game.delete();
  await client.sync();
  network.setOffline(true);
  assert.equal(statuses(await client.collections.get("lakes")), "completed open locked locked locked");
});

for (const [id, change] of Object.entries({
  deleted: () => app.remove("deleted"),
  closed: () => app.put("closed", { opens_at: inHours(-2), closes_at: inHours(-1), puzzles: PUZZLES.slice(0, 5) }),
  changed: () => app.put("changed", { puzzles: PUZZLES.slice(1) }),
  // A collection that has been downloaded can become ranked only by being made anew.
  ranked: () => app.remove("ranked").then(() => app.put("ranked", { ranked: true, puzzles: PUZZLES.slice(0, 5) })),
})) {
  test(`offline games of a collection that is ${id} meanwhile go on as plain ones`, async () => {
    const { client, network } = await inCampaign(id, { opens_at: inHours(-2) });
    network.setOffline(true);
    await solve(client, id, 0);
    const game = await client.newGame({ collection: id, index: 1 });
    const [last] = await play(client, game, 1);
    await change();
    network.setOffline(false);
    await client.sync();
    const theirs = await ask(client.token, "GET", `games/${game.id}`);
    assert.deepEqual([theirs.collection, game.state.collection], [undefined, undefined]);
    assert.deepEqual([theirs.puzzle.code, theirs.filled], [PUZZLES[1].puzzle_code, theirs.to_fill - 1]);
    await game.move(last);
    await client.sync();
    assert.equal((await attemptsOf(client)).length, 2);
    assert.equal((await ask(client.token, "GET", "games")).items.length, 1);
    assert.equal(client.collections.downloaded().length, id === "deleted" || id === "ranked" ? 0 : 1);
  });
}

test("a start whose answer is lost leaves one game, and another device's moves are merged into it", async () => {
  const { client, network } = await inCampaign("woods");
  network.fate = () => "lost";
  const game = await client.newGame({ collection: "woods", index: 0 });
  const [mine, theirs] = await solutionOf(client, game);
  network.setOffline(true);
  await game.move(mine);
  const other = (await newDevice({ token: client.token })).client;
  await (await other.newGame({ collection: "woods", index: 0 })).move(theirs);
  await other.sync();
  network.setOffline(false);
  await client.sync();
  const { items } = await ask(client.token, "GET", "games");
  assert.deepEqual(
    items.map(({ id, filled }) => [id, filled]),
    [[game.id, 2]],
  );
});

test("later puzzles wait while an earlier one is in conflict", async () => {
  const { client, network } = await inCampaign("dunes");
  const game = await client.newGame({ collection: "dunes", index: 0 });
  const [move] = await solutionOf(client, game);
  network.setOffline(true);
  await play(client, game);
  await solve(client, "dunes", 1);
  await ask(client.token, "POST", `games/${game.id}/moves`, move);
  const conflict = new Promise((resolve) => client.on("conflict", resolve));
  network.setOffline(false);
  const synced = client.sync();
  const { keepMine } = await conflict;
  assert.equal(await onServer(client, "dunes"), "playing locked locked locked locked");
  await keepMine();
  await synced;
  assert.equal(await onServer(client, "dunes"), "completed completed open locked locked");
});

test("a download keeps a puzzle whose time has not come locked, and another player does not inherit progress", async () => {
  const puzzles = [PUZZLES[0], { ...PUZZLES[1], opens_at: inHours(5) }];
  const { client, network } = await inCampaign("week", { puzzles });
  network.setOffline(true);
  await solve(client, "week", 0);
  assert.equal(statuses(await client.collections.get("week")), "completed locked");
  network.setOffline(false);
  await client.sync();
  await assert.rejects(client.newGame({ collection: "week", index: 1 }), { code: "puzzle_locked" });
  await client.signIn({ token: (await ask(undefined, "POST", "players")).token });
  assert.equal(statuses(client.collections.downloaded()[0]), "open locked");
  await client.collections.removeDownload("week");
  network.setOffline(true);
  await assert.rejects(client.collections.get("week"), Unreachable);
});

test("a ranked puzzle needs a connection to start, and its clock runs on through a pause", async () => {
  await app.put("cup", { ranked: true, closes_at: inHours(5), puzzles: PUZZLES.slice(0, 2) });
  const { client, network } = await newDevice();
  await assert.rejects(client.collections.download("cup"), { code: "puzzle_locked" });
  await assert.rejects(client.collections.get("nothing"), { code: "not_found" });
  const game = await client.newGame({ collection: "cup", index: 0 });
  const moves = await solutionOf(client, game);
  network.setOffline(true);
  await assert.rejects(client.newGame({ collection: "cup", index: 1 }), Unreachable);
  await game.pause();
  await sleep(400);
  assert.ok(game.state.elapsed_ms >= 400);
  await game.resume();
  assert.equal(game.state.clock_stops_at, undefined);
  for (const move of moves) await game.move(move);
  assert.ok(game.state.elapsed_ms >= 400);
  network.setOffline(false);
  const { me, total } = await client.collections.leaderboard("cup", { around: "me" });
  assert.deepEqual([me.rank, me.solved, total, game.state.ranked], [1, 1, 1, true]);
  assert.equal(game.state.elapsed_ms, me.elapsed_ms);
  assert.ok((await client.collections.list()).some(({ id, completed }) => id === "cup" && completed === 1));
});
