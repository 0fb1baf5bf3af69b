// Section `sdk` of scripts/bench: the engine's size, its speed beside a native build, and the wait for a first board.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { placeOf } from "../sdk/src/attempts.js";
import { instantiate } from "../sdk/src/engine/module.js";
import { Server } from "../tests/web/server.js";

/** @typedef {[method: string, request: object]} Work */

const ROUNDS = 5;
const ENGINE_DELAY_MS = 3000;
const LEVELS = [
  ["classic", "easy", 200],
  ["classic", "hard", 100],
  ["classic", "master", 30],
  ["jigsaw", "hard", 20],
  ["killer", "expert", 10],
  ["thermo", "hard", 30],
  ["mixed", "expert", 10],
];

const [native] = process.argv.slice(2);
const bytes = readFileSync("sdk/engine.wasm");
const call = await instantiate(await WebAssembly.compile(bytes));

/** @param {number[]} values */
const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/** @param {Work[]} work */
function inEngine(work) {
  const start = performance.now();
  const answers = work.map(([method, request]) => call(method, "en", JSON.stringify(request)).json);
  return { ms: performance.now() - start, answers };
}

/** @param {Work[]} work */
function natively(work) {
  const input = work.map(([method, request]) => `${method} ${JSON.stringify(request)}\n`).join("");
  const lines = execFileSync(native, { input, encoding: "utf8", maxBuffer: 1 << 30 })
    .trimEnd()
    .split("\n");
  const answers = lines.map((line) => line.slice(line.indexOf(" ") + 1));
  return { ms: lines.reduce((sum, line) => sum + parseFloat(line), 0), answers };
}

/** @param {string} name @param {Work[]} work */
function compare(name, work) {
  const rounds = Array.from({ length: ROUNDS }, () => [inEngine(work), natively(work)]);
  const [mine, theirs] = [0, 1].map((side) => median(rounds.map((round) => round[side].ms)));
  if (`${rounds[0][0].answers}` !== `${rounds[0][1].answers}`) throw new Error(`The two builds differ on ${name}.`);
  console.log(`${name}: ${(mine / work.length).toFixed(2)} ms each, ${(mine / theirs).toFixed(2)}× the native time`);
  return rounds[0][0].answers.map((answer) => JSON.parse(answer));
}

/** A hint for each digit from the givens to the solution. @param {{code: string, givens: number[][], solution: number[][]}} puzzle */
function hintsOf({ code, givens, solution }) {
  /** @type {Work[]} */
  const work = [];
  for (const values = structuredClone(givens); values.flat().includes(0);) {
    work.push(["hint", { puzzle_code: code, values: structuredClone(values) }]);
    const { cell, value } = JSON.parse(inEngine(work.slice(-1)).answers[0]);
    // A hint that only eliminates is followed by the next digit.
    const { row, column } = cell ?? placeOf(values.flat().indexOf(0), values.length);
    values[row][column] = value ?? solution[row][column];
  }
  return work;
}

/** @param {import("playwright-core").Browser} browser @param {string} base @param {number} delayMs */
async function firstBoardMs(browser, base, delayMs) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.route("**/engine.wasm", (route) => sleep(delayMs).then(() => route.continue().catch(() => undefined)));
  await page.goto(base, { waitUntil: "commit" });
  await page.locator(".cell .digit").first().waitFor();
  return page.evaluate(() => performance.now()).finally(() => page.close());
}

console.log(`The engine has ${bytes.length} bytes, and ${gzipSync(bytes, { level: 9 }).length} with gzip.`);
for (const [variant, difficulty, length] of LEVELS) {
  /** @type {Work[]} */
  const orders = Array.from({ length: Number(length) }, (_, seed) => ["generate", { variant, difficulty, seed }]);
  const puzzles = compare(`Making ${variant} ${difficulty}`, orders);
  compare(`Hints for ${variant} ${difficulty}`, puzzles.slice(0, 5).flatMap(hintsOf));
}

const server = await new Server().start();
const executablePath = execFileSync("which", [process.env.TEST_CHROMIUM ?? "chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
try {
  /** @type {number[][]} */
  const [prompt, late] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    prompt.push(await firstBoardMs(browser, server.base, 0));
    late.push(await firstBoardMs(browser, server.base, ENGINE_DELAY_MS));
  }
  const ratio = (median(late) / median(prompt)).toFixed(2);
  console.log(`The first board: ${median(prompt).toFixed(0)} ms, and ${ratio}× that if the engine is 3 s late`);
} finally {
  await browser.close();
  await server.remove();
}
