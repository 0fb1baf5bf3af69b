import assert from "node:assert/strict";
import { test } from "node:test";
import { Unreachable } from "ninefold";
import { publisher, smallPuzzles } from "../web/collections.js";
import { ask, movesOf, newDevice, server, solutionOf } from "./harness.js";

const SMALL = { size: 4, difficulty: "easy", mode: "strict" };

const playAll = async (game, moves) => {
  for (const move of moves) await game.move(move);
};
const wrong = (move) => ({ ...move, value: (move.value % 4) + 1 });
const movesIn = ({ entries }) => entries.map(({ cell, value }) => ({ ...cell, value }));
/** The two clocks differ by the time that a request takes. */
const untimed = ({ entries }) =>
  entries.map(({ cell, value, verdict, technique }) => [cell, value, verdict, technique]);

test("a game that was played offline is reviewed after a reload, also once it has been reported", async () => {
  const first = await newDevice({ isOffline: true });
  const begun = await first.client.newGame(SMALL);
  const moves = await solutionOf(first.client, begun);
  await playAll(begun, [wrong(moves[0]), moves[0]]);
  await assert.rejects(begun.review(), { code: "game_not_ended", status: 409 });
  await first.client.close();

  const { client, network } = await newDevice({ isOffline: true, storage: first.storage });
  const [game] = await client.games();
  await playAll(game, moves.slice(1, -1));
  await game.hint();
  const [review, replay] = [await game.review(), await game.replay()];
  assert.deepEqual(movesIn(review), [wrong(moves[0]), ...moves]);
  assert.deepEqual(
    [review.entries[0].verdict, review.entries.at(-1).verdict, review.complete],
    ["mistake", "hint", true],
  );
  assert.deepEqual([replay.game_id, replay.attempt, replay.items.length], [game.id, 1, moves.length + 1]);

  network.setOffline(false);
  await client.sync();
  assert.deepEqual(await game.review(), review);
  assert.ok(!network.requests.some((request) => request.endsWith("/review")));
});

test("the server reviews its game once it has the moves, and the engine agrees offline", async () => {
  const { client, network } = await newDevice();
  const game = await client.newGame(SMALL);
  const moves = await solutionOf(client, game);
  await game.move(moves[1]);
  await game.restart();
  await playAll(game, [wrong(moves[0]), moves[0]]);
  await client.sync();
  network.setOffline(true);
  await playAll(game, moves.slice(1));
  const own = await game.review();
  assert.deepEqual(movesIn(own), [wrong(moves[0]), ...moves]);
  assert.equal((await game.replay()).attempt, 2);

  network.setOffline(false);
  await client.sync();
  assert.deepEqual(untimed(await game.review()), untimed(own));
  assert.ok(network.requests.includes(`GET /v1/games/${game.id}/review`));
  assert.deepEqual(untimed(await ask(client.token, "GET", `games/${game.id}/review`)), untimed(own));
  await ask(client.token, "DELETE", `games/${game.id}`);
  assert.deepEqual(await game.review(), own);
});

test("only the server can review a game in which another device has moved", async () => {
  const { client, network } = await newDevice();
  const game = await client.newGame(SMALL);
  const [first, ...rest] = await solutionOf(client, game);
  await client.sync();
  await ask(client.token, "POST", `games/${game.id}/moves`, first);
  await client.sync();
  network.setOffline(true);
  await playAll(game, rest);
  await assert.rejects(game.review(), Unreachable);
  network.setOffline(false);
  assert.deepEqual(movesIn(await game.review()), [first, ...rest]);
  assert.deepEqual(await game.replay(), await ask(client.token, "GET", `games/${game.id}/replay`));
});

test("a merge keeps the order in which the digits were entered", async () => {
  const { client, network } = await newDevice();
  const game = await client.newGame(SMALL);
  const [first, last, ...rest] = await solutionOf(client, game);
  await client.sync();
  network.setOffline(true);
  await playAll(game, rest.reverse());
  await ask(client.token, "POST", `games/${game.id}/moves`, first);
  network.setOffline(false);
  await client.sync();
  await game.move(last);
  assert.deepEqual(movesIn(await game.review()), [first, ...rest, last]);
});

test("a collection's game that the server began is reviewed offline", async () => {
  await publisher(server).put("reviewed", { ranked: true, puzzles: smallPuzzles(server, 1) });
  const { client, network } = await newDevice();
  const game = await client.newGame({ collection: "reviewed", index: 0 });
  const moves = await solutionOf(client, game);
  network.setOffline(true);
  await playAll(game, moves);
  assert.deepEqual(movesIn(await game.review()), moves);
});

test("the engine has no review of a board that it has not played", async () => {
  const { engine } = (await newDevice({ isOffline: true })).client;
  const begun = engine.newGame(await engine.generate({ size: 4, seed: 1 }));
  const moves = movesOf(begun.puzzle);
  const game = moves.reduce((soFar, move) => engine.play(soFar, { type: "place", ...move }).game, begun);
  assert.deepEqual(movesIn(await engine.review(game)), moves);
  for (const change of [{ replay: undefined }, { values: begun.attempt.values }])
    await assert.rejects(engine.review({ ...game, attempt: { ...game.attempt, ...change } }), { code: "no_replay" });
});
