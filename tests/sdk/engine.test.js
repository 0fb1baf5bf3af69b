// The engine as WebAssembly must answer as the server does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { loadEngine } from "ninefold/engine";
import { IS_LONG, ask, movesOf, newToken, seeded, server } from "./harness.js";

const engine = await loadEngine();
/** After so many random actions, the game is played to its end. */
const ACTIONS = IS_LONG ? 500 : 100;
const LANGUAGES = ["en", "es", "de"];
const LEVELS = engine
  .variants()
  .items.flatMap(({ id, levels }) => levels.map(({ size, difficulty }) => ({ variant: id, size, difficulty })));
const SERVERS_OWN = /^(id|version|attempt|elapsed_ms|.*_at)$/;

const comparable = (game) => Object.fromEntries(Object.entries(game).filter(([name]) => !SERVERS_OWN.test(name)));
const problemOf = ({ code, status, detail, field }) => ({ code, status, detail, field });

function randomAction(draw, puzzle, values) {
  const [{ size }, open] = [puzzle, movesOf(puzzle)];
  const empty = open.filter(({ row, column, value }) => values?.[row][column] !== value);
  const { row, column, value } = draw(2) && empty.length ? empty[draw(empty.length)] : open[draw(open.length)];
  const digit = 1 + draw(size);
  const level = ["nudge", "explain", "reveal"][draw(3)];
  const actions = [
    ...Array(9).fill({ type: "place", row, column, value }),
    ...Array(2).fill({ type: "place", row, column, value: digit }),
    ...Array(4).fill({ type: "hint", level, use_notes: draw(2) === 0 }),
    { type: "place", row: draw(size + 1), column: draw(size), value: digit },
    { type: "erase", row, column },
    { type: "toggle_note", row, column, value: digit },
    { type: "set_notes", row, column, values: [...new Set([value, digit])] },
    { type: "fill_notes", smart: draw(2) === 0 },
    ...["undo", "undo", "redo", "check", "rewind", "resume", "resume", "revive"].map((type) => ({ type })),
    { type: ["pause", "restart", "restart", "give_up"][draw(4)] },
  ];
  return actions[draw(actions.length)];
}

function requestFor({ type, ...fields }) {
  if (type === "hint") return ["hints", fields];
  return Object.keys(fields).length > 0 ? ["moves", { type, ...fields }] : [type.replace("_", "-"), {}];
}

async function playBoth(puzzle, draw, seen) {
  const [token, mode] = [await newToken(), draw(2) ? "strict" : "relaxed"];
  const limits = mode === "strict" ? { mistake_limit: draw(4), revives: draw(3) } : {};
  const rules = { mode, ...limits, auto_clean_notes: draw(2) === 0, hint_limit: draw(3) ? undefined : 5 };
  const language = { "Accept-Language": engine.language };
  let theirs = await ask(token, "POST", "games", { puzzle_code: puzzle.code, ...rules }, language);
  let game = engine.newGame(puzzle, rules);
  for (let count = 0; count < ACTIONS || theirs.status === "playing"; count++) {
    assert.deepEqual(comparable(engine.state(game)), comparable(theirs));
    const isStuck = theirs.status !== "playing" && draw(3) === 0;
    const action = isStuck
      ? { type: theirs.status === "paused" ? "resume" : "restart" }
      : count < ACTIONS
        ? randomAction(draw, puzzle, theirs.board?.values)
        : {
            type: "place",
            ...movesOf(puzzle).find(({ row, column, value }) => theirs.board.values[row][column] !== value),
          };
    const [route, body] = requestFor(action);
    const answer = await ask(token, "POST", `games/${theirs.id}/${route}`, body, language);
    seen.add(answer.code ?? answer.result ?? action.type).add(answer.game?.status);
    let played;
    try {
      played = engine.play(game, action);
    } catch (problem) {
      assert.deepEqual(problemOf(problem), problemOf(answer), JSON.stringify(action));
      continue;
    }
    assert.ok(answer.game, `only the server refused ${JSON.stringify(action)}: ${answer.detail}`);
    assert.deepEqual([played.hint, played.wrong], [answer.hint, answer.wrong]);
    assert.equal(played.changed, answer.game.version > theirs.version, JSON.stringify(action));
    if (route === "moves") assert.equal(played.result, answer.result);
    // Through JSON, as a saved game goes.
    [game, theirs] = [JSON.parse(JSON.stringify(played.game)), answer.game];
  }
}

test("random actions in every variant and size give the server's games, hints and problems", async () => {
  const [draw, seen] = [seeded(27), new Set()];
  const isPlayed = ({ size, difficulty }) => IS_LONG || difficulty === (size === 9 ? "hard" : "easy");
  for (const level of LEVELS.filter(isPlayed)) {
    engine.language = LANGUAGES[draw(3)];
    await playBoth(await engine.generate({ ...level, seed: 1 }), draw, seen);
    seen.add(level.variant);
  }
  const wanted = ["completed", "game_over", "paused", "hint", "undo", "redo", "revive", "rewind", "no_hints_left"];
  assert.deepEqual(
    [...wanted, ...LEVELS.map(({ variant }) => variant)].filter((name) => !seen.has(name)),
    [],
  );
});

test("a seed makes the puzzle that it makes in the program", async () => {
  for (const [seed, level] of LEVELS.filter(({ size }) => IS_LONG || size <= 9).entries()) {
    const order = { ...level, seed };
    const flags = Object.entries(order).map(([name, value]) => `--${name}=${value}`);
    const { code } = JSON.parse(server.run("generate", "--json", "--threads=1", ...flags));
    assert.equal((await engine.generate(order)).code, code, JSON.stringify(order));
  }
});

for (const language of LANGUAGES) {
  test(`catalogues, lessons, verdicts and steps are the server's in ${language}`, async () => {
    engine.language = language;
    const theirs = (method, path, body) => ask(undefined, method, path, body, { "Accept-Language": language });
    assert.deepEqual(engine.variants().items, (await theirs("GET", "variants")).items);
    assert.deepEqual(engine.techniques().items, (await theirs("GET", "techniques")).items);
    for (const { id } of engine.techniques().items)
      assert.deepEqual(await engine.lesson({ technique: id }), await theirs("GET", `techniques/${id}`));

    const { code, givens } = await engine.generate({ difficulty: "expert", seed: 3 });
    const line = givens.flat().join("");
    const texts = [line, `# “Título” ${"é".repeat(9000)}\r\n${line}`, `11${line.slice(2)}`, "0".repeat(81), "hello"];
    for (const text of [...texts, `${line}\nthermo: r1c1 r1c2`, `https://f-puzzles.com/?load=N4Ig`, code]) {
      const [mine, answer] = [
        await engine.solve({ text }).catch(problemOf),
        await theirs("POST", "puzzles/solve", { text }),
      ];
      assert.deepEqual(mine, answer.detail && answer.title ? problemOf(answer) : answer, text.slice(0, 90));
    }
    const draft = { text: `${line.slice(0, 70)}${"0".repeat(11)}`, max_count: 20 };
    assert.deepEqual(await engine.examine(draft), await theirs("POST", "puzzles/examine", draft));
    for (const method of ["hint", "steps"]) {
      const request = { puzzle_code: code, values: givens };
      assert.deepEqual(await engine[method](request), await theirs("POST", `puzzles/${method}`, request));
    }
  });
}

test("bad input gets a problem that names it, and the engine goes on", async () => {
  await assert.rejects(engine.generate({ dificulty: "hard" }), { code: "invalid_request", field: "/dificulty" });
  await assert.rejects(engine.generate({ size: 4, difficulty: "master" }), { code: "level_unavailable" });
  await assert.rejects(engine.puzzle({ puzzle_code: "AQ" }), { field: "/puzzle_code" });
  const game = engine.newGame(await engine.generate({ size: 4 }));
  const { puzzle: full } = await engine.solve({ givens: game.puzzle.solution });
  assert.throws(() => engine.newGame(full), { code: "invalid_puzzle" });
  for (const damage of [{ values: [1] }, { past: [[[99, 1, 1]]] }, { status: "won" }, { notes: "none" }]) {
    const damaged = { ...game, attempt: { ...game.attempt, ...damage } };
    assert.throws(() => engine.play(damaged, { type: "undo" }), { code: "invalid_request" });
  }
  assert.equal(engine.state(game).status, "playing");
});
