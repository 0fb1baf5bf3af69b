import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Problem, Unreachable } from "ninefold";
import { ask, memoryStorage, newDevice, newToken, server, solutionOf } from "./harness.js";

const SMALL = { size: 4, difficulty: "easy" };

const playAll = async (game, moves) => {
  for (const move of moves) await game.move(move);
};
const attemptsOf = async ({ token }) => (await ask(token, "GET", "me/attempts")).items;
const valueAt = ({ board }, { row, column }) => board.values[row][column];

async function until(isDone) {
  for (let tries = 0; !(await isDone()); tries++) {
    assert.ok(tries < 600, `never: ${isDone}`);
    await sleep(50);
  }
}

test("a first visit without a connection plays a whole game, which counts once", async () => {
  const { client, network, storage } = await newDevice({ isOffline: true });
  const game = await client.newGame({ variant: "thermo", difficulty: "medium" });
  const [first, ...rest] = await solutionOf(client, game);
  await game.move({ ...first, type: "toggle_note" });
  assert.deepEqual((await game.undo()).game.board.notes, []);
  assert.match((await game.hint({ level: "explain" })).hint.text, /r\dc\d/);
  await playAll(game, [first, ...rest]);
  assert.deepEqual([game.state.status, client.token, client.isOnline], ["completed", undefined, false]);
  await client.close();

  for (let times = 0; times < 2; times++) {
    const { client } = await newDevice({ storage });
    await client.sync();
    assert.deepEqual(
      (await attemptsOf(client)).map(({ outcome, hints }) => [outcome, hints]),
      [["completed", 1]],
    );
    await client.close();
  }
  assert.deepEqual(network.requests, []);
});

test("an unfinished game becomes a server game by itself, with its undo steps", async () => {
  const { client, network } = await newDevice({ isOffline: true });
  const game = await client.newGame({ variant: "killer", mode: "strict", revives: 1, mistake_limit: 1 });
  const moves = await solutionOf(client, game);
  await game.move({ ...moves[0], value: (moves[0].value % 9) + 1 });
  assert.equal(game.state.revive_offered, true);
  await game.revive();
  await playAll(game, moves.slice(0, 20));
  const mine = game.state;
  network.setOffline(false);
  await until(() => game.state.version > 1);
  await client.sync();
  const theirs = await ask(client.token, "GET", `games/${game.id}`);
  for (const name of ["board", "mistakes", "revives_left", "undo_steps"]) assert.deepEqual(theirs[name], mine[name]);
});

test("a daily game that is finished offline keeps its rank, and is sent in one request", async () => {
  const { client, network } = await newDevice();
  const date = new Date().toISOString().slice(0, 10);
  const game = await client.newGame({ daily_date: date, difficulty: "easy" });
  network.setOffline(true);
  await playAll(game, await solutionOf(client, game));
  await until(() => !client.isOnline);
  network.requests = [];
  network.setOffline(false);
  await client.sync();
  const sent = network.requests.filter((request) => request.startsWith("POST")).map((it) => it.replace(game.id, "ID"));
  // The first move was under way before the device knew that it was offline.
  assert.deepEqual(sent, ["POST /v1/games/ID/moves", "POST /v1/games/ID/moves/batch"]);
  const { me } = await ask(client.token, "GET", `daily/${date}/leaderboard?difficulty=easy`);
  assert.deepEqual([game.state.ranked, me.rank], [true, 1]);
});

async function twoThatDiffer() {
  const token = await newToken();
  const [one, other] = [await newDevice({ token }), await newDevice({ token })];
  const game = await one.client.newGame({ mode: "relaxed" });
  await one.client.sync();
  const [copy] = await other.client.games();
  const [cell, next] = await solutionOf(one.client, game);
  other.network.setOffline(true);
  await game.move({ ...cell, value: 1 });
  await playAll(copy, [{ ...cell, value: 2 }, next]);
  await one.client.sync();
  return { ...other, copy, cell, next, token };
}

for (const [way, value, hasNext] of [
  ["keepMine", 2, true],
  ["keepTheirs", 1, false],
]) {
  test(`a conflict carries both boards, and ${way} settles it`, async () => {
    const { client, network, copy, cell, next, token } = await twoThatDiffer();
    const conflicts = [];
    client.on("conflict", (conflict) => conflicts.push(conflict) && conflict[way]());
    network.setOffline(false);
    await client.sync();
    assert.deepEqual(
      conflicts.map(({ mine, theirs, cells }) => [valueAt(mine, cell), valueAt(theirs, cell), cells]),
      [[2, 1, [{ row: cell.row, column: cell.column }]]],
    );
    const theirs = await ask(token, "GET", `games/${copy.id}`);
    assert.deepEqual([valueAt(theirs, cell), valueAt(theirs, next) > 0], [value, hasNext]);
    assert.deepEqual(copy.state.board, theirs.board);
  });
}

test("without a listener, a conflict drops neither board", async () => {
  const { client, network, cell } = await twoThatDiffer();
  network.setOffline(false);
  await client.sync();
  assert.deepEqual((await client.games()).map(({ state }) => valueAt(state, cell)).sort(), [1, 2]);
});

test("a conflict says that this device's moves would end the game", async () => {
  const { client, network, copy } = await twoThatDiffer();
  await playAll(copy, await solutionOf(client, copy));
  const endings = [];
  client.on("conflict", (conflict) => endings.push(conflict.ending) && conflict.keepTheirs());
  network.setOffline(false);
  await client.sync();
  assert.deepEqual(endings, ["completed"]);
});

const wrong = (move) => ({ ...move, value: (move.value % 4) + 1 });

for (const [what, movesHere, onServer, statuses] of [
  ["lost here goes on", ([, move]) => [wrong(move)], "playing", ["game_over", "playing"]],
  ["solved only by both boards together goes on", (moves) => moves.slice(1), "playing", ["playing", "playing"]],
  ["solved here is won", (moves) => moves.toReversed(), "completed", ["completed"]],
]) {
  test(`without a listener, a game in conflict that is ${what}`, async () => {
    const token = await newToken();
    const [one, other] = [await newDevice({ token }), await newDevice({ token })];
    const game = await one.client.newGame({ ...SMALL, mode: "strict", mistake_limit: 1 });
    await one.client.sync();
    const [[copy], moves] = [await other.client.games(), await solutionOf(one.client, game)];
    other.network.setOffline(true);
    await game.move(moves[0]);
    await one.client.sync();
    await playAll(copy, movesHere(moves));
    const { values } = copy.state.board;
    other.network.setOffline(false);
    await other.client.sync();

    const [theirs, kept] = [await ask(token, "GET", `games/${game.id}`), await other.client.games()];
    assert.deepEqual([theirs.status, theirs.mistakes], [onServer, 0]);
    assert.deepEqual(copy.state.board, theirs.board);
    assert.deepEqual(kept.map(({ state }) => state.status).sort(), statuses);
    assert.ok(kept.some(({ state }) => `${state.board.values}` === `${values}`));
    assert.equal((await attemptsOf(other.client)).length, onServer === "completed" ? 1 : 0);
  });
}

test("a game that another device has finished and deleted goes without a conflict", async () => {
  const token = await newToken();
  const [{ client: one }, { client: other }] = [await newDevice({ token }), await newDevice({ token })];
  const game = await one.newGame(SMALL);
  const [first, ...rest] = await solutionOf(one, game);
  await game.move(first);
  await one.sync();
  const [copy] = await other.games();
  await playAll(copy, rest);
  await copy.delete();
  await other.sync();
  await one.sync();
  assert.deepEqual([await one.games(), (await attemptsOf(one)).length], [[], 1]);
});

test("a restored server gets the moves that it has forgotten", async () => {
  const { client } = await newDevice();
  const game = await client.newGame();
  await client.sync();
  await server.backUp();
  const moves = (await solutionOf(client, game)).slice(0, 3);
  await playAll(game, moves);
  await client.sync();
  await server.restore();
  await client.sync();
  assert.equal((await ask(client.token, "GET", `games/${game.id}`)).filled, 3);
});

test("after a revoked token, the boards go on under a new guest", async () => {
  const { client } = await newDevice();
  const [game, { token }] = [await client.newGame(), client];
  const [first, second] = await solutionOf(client, game);
  await game.move(first);
  await client.sync();
  await ask(token, "DELETE", "me");
  let times = 0;
  client.on("signed_out", () => times++);
  await game.move(second);
  await assert.rejects(client.sync(), { code: "unauthorized" });
  await client.continueAsGuest();
  await client.sync();
  assert.notEqual(client.token, token);
  assert.deepEqual([times, (await ask(client.token, "GET", `games/${game.id}`)).filled], [1, 2]);
});

test("a listener hears of a token that was refused before the app started", async () => {
  const { client, storage } = await newDevice();
  const { token } = client;
  client.on("signed_out", () => {});
  await ask(token, "DELETE", "me");
  await assert.rejects(client.sync(), { code: "unauthorized" });
  await client.close();
  const again = (await newDevice({ storage })).client;
  await new Promise((resolve) => again.on("signed_out", resolve));
  assert.equal(again.token, token);
});

test("another player's token does not take over the saved games of a signed-in one", async () => {
  const key = `${server.run("apps", "create", "studio")}`.match(/\S{30,}/)[0];
  const tokenFor = async (external_id) => (await ask(key, "POST", "sessions", { external_id })).token;
  const { client, storage } = await newDevice({ app: "studio", token: await tokenFor("one") });
  await (await client.newGame()).hint();
  await client.close();
  const other = await newDevice({ app: "studio", storage, token: await tokenFor("other") });
  assert.deepEqual(await other.client.games(), []);
});

test("a game that hints end offline is sent in batches, which keep its day", async () => {
  const { client, network } = await newDevice();
  const game = await client.newGame();
  network.setOffline(true);
  while (game.state.status === "playing") await game.hint();
  const { hints, ended_at } = game.state;
  network.requests = [];
  await sleep(2500);
  network.setOffline(false);
  await client.sync();
  assert.equal(network.requests.filter((request) => request.startsWith("POST")).length, 2);
  const [attempt] = await attemptsOf(client);
  assert.equal(attempt.hints, hints);
  // The clocks are compared through a header that has whole seconds.
  assert.ok(Date.parse(attempt.ended_at) < Date.parse(ended_at) + 1000);
});

test("signing in takes a guest's game along, and finds the account's", async () => {
  const [{ client }, token] = [await newDevice(), await newToken()];
  await ask(token, "POST", "games", SMALL);
  const game = await client.newGame();
  await game.move((await solutionOf(client, game))[0]);
  await client.signIn({ token });
  await client.sync();
  const filled = (games) => games.map((game) => game.filled).sort();
  assert.deepEqual(filled((await ask(token, "GET", "games")).items), [0, 1]);
  assert.deepEqual(filled((await client.games()).map(({ state }) => state)), [0, 1]);
});

test("api repeats a request with its key, and throws problems with their codes", async () => {
  const { client, network } = await newDevice();
  const fates = ["lost", "busy", "cut"];
  network.fate = ({ method }) => (method === "POST" && fates.shift()) || "passed";
  const { id } = await client.api("POST", "/v1/games", { body: SMALL });
  assert.deepEqual(
    (await client.api("GET", "/v1/games", { query: { limit: 5 } })).items.map((game) => game.id),
    [id],
  );
  assert.equal((await client.api("GET", "/v1/games/{id}/image.png", { path: { id } })).type, "image/png");
  const refusal = await client.api("POST", "/v1/games/{id}/undo", { path: { id } }).catch((error) => error);
  assert.deepEqual([refusal instanceof Problem, refusal.code, refusal.status], [true, "nothing_to_undo", 409]);
  network.setOffline(true);
  await assert.rejects(client.api("GET", "/v1/me"), Unreachable);
});

test("a room is followed through 503s and a server's restart", async () => {
  const [{ client, network }, guest] = [await newDevice(), await newToken()];
  const made = await client.api("POST", "/v1/rooms", { body: { type: "together", ...SMALL } });
  const room = client.room(made.id);
  const versions = [];
  room.subscribe(({ version }) => versions.push(version));
  await room.ready;
  await ask(guest, "POST", "rooms/join", { invite_code: made.invite_code });
  await until(() => room.state.members.length === 2);

  let refusals = 2;
  network.fate = ({ url }) => (url.includes("/events") && refusals-- > 0 ? "busy" : "passed");
  await server.kill();
  await server.start();
  await until(() => refusals < 0);
  await ask(guest, "POST", `rooms/${made.id}/leave`);
  const { version } = await client.api("GET", "/v1/rooms/{id}", { path: { id: made.id } });
  await until(() => room.state.version === version);
  assert.deepEqual(versions, [...new Set(versions)].sort());
  await assert.rejects(client.room("0".repeat(24)).ready, { code: "not_found" });
});

test("a storage that fails says so, and the move is saved once it works again", async () => {
  const storage = memoryStorage();
  const { client, network } = await newDevice({ storage });
  const [game, { set }] = [await client.newGame(), storage];
  const [first] = await solutionOf(client, game);
  network.setOffline(true);
  storage.set = () => Promise.reject(new Error("the disk is full"));
  await assert.rejects(game.move(first), /the disk is full/);
  storage.set = set;
  await client.close();
  assert.equal((await (await newDevice({ storage, isOffline: true })).client.games())[0].state.filled, 1);
});
