// A game in Firefox. Playwright drives only its own build of it, so this uses Puppeteer.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { api, base, server, until } from "../harness.js";

test("a game is played in Firefox, partly while the server is down", async (context) => {
  const executablePath = execFileSync("which", [process.env.TEST_FIREFOX ?? "firefox-esr"], {
    encoding: "utf8",
  }).trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  context.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const sees = (text) => page.waitForFunction((text) => document.body.innerText.includes(text), {}, text);
  const kept = (name) => page.evaluate((name) => JSON.parse(localStorage[`ninefold.${name}`]), name);
  const enter = async ([cell, digit]) => {
    await (await page.$$(".cell"))[cell].click();
    await page.click(`#pad button[value="${digit}"]`);
  };

  await page.setViewport({ width: 568, height: 320 });
  await page.goto(base);
  await sees("Available offline");
  const bottoms = await page.$$eval("#table, #pad", (nodes) =>
    nodes.map((node) => node.getBoundingClientRect().bottom),
  );
  assert.ok(Math.max(...bottoms) <= 320, `${bottoms}`);
  await page.setViewport({ width: 1280, height: 800 });
  for (const next of ["Explain", "Apply", "Hint"]) {
    await page.keyboard.press("h");
    await page.waitForFunction((next) => document.getElementById("hint-stage").textContent === next, {}, next);
  }
  const { puzzle, attempt } = await kept("save.classic");
  const open = [...puzzle.solution.flat().entries()].filter(([cell]) => !attempt.values[cell]);
  for (const entry of open.slice(0, 10)) await enter(entry);

  await server.kill();
  for (const entry of open.slice(10, 20)) await enter(entry);
  await page.reload();
  await sees("Moves waiting to be sent");
  // The reload paused the game, which goes on by itself once the engine has loaded.
  await page.waitForSelector(".cell", { visible: true });
  await server.start();
  for (const entry of open.slice(20)) await enter(entry);
  await sees("Solved!");
  const token = await kept("token");
  const attempts = async () => (await api(token, "GET", "me/attempts")).items;
  await until(async () => (await attempts()).length > 0, "the game never reached the server");
  assert.deepEqual(
    (await attempts()).map(({ outcome, mistakes, hints }) => [outcome, mistakes, hints]),
    [["completed", 0, 1]],
  );
  assert.deepEqual(faults, []);
});
