// A real server and a real browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { Server } from "./server.js";

/** Unique as diagonal. Its rows begin 85..63129 and 9.2.8...., and are solved as 854763129 and 962481357. */
export const EXAMPLE = "AQEJ8ys8MtEtCdDkUABHJRCIcWASNVdFaDEhRkc3KFLaDQ";

/** For tests in which requests fail or are refused, which the browser logs. It does not allow a 503. */
export const FAILING = { allowed: /^Failed to load resource/ };

/** The narrowest screen that the page is made for. */
export const ON_PHONE = { viewport: { width: 360, height: 640 } };

/** Only a test takes the browser offline, and a request in the background may be under way when it does. */
const CUT_OFF = "Failed to load resource: net::ERR_INTERNET_DISCONNECTED";

/** Set by `scripts/test-long`, which runs the slowest tests at full size. */
export const IS_LONG = Boolean(process.env.TEST_LONG);

/** The short form takes only the first of several sizes, colour schemes or languages. */
export const sample = (cases) => (IS_LONG ? cases : cases.slice(0, 1));

/** Playwright waits without end for a script in the page. */
const LONGEST_TEST_MS = 8 * 60_000;

export const server = await new Server().start();
export const { base } = server;

let browser;
after(async () => {
  await browser?.close();
  await server.remove();
});

/** Asks again, as a client should, while a busy machine has yet to make a puzzle. */
export async function api(token, method, path, body, tries = 10) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(`${base}/v1/${path}`, { method, headers, body: JSON.stringify(body) });
  if (response.status === 503 && tries > 1 && (await response.json()).code === "busy")
    return api(token, method, path, body, tries - 1);
  assert.ok(response.ok, `${method} ${path}: ${response.status}`);
  return response.status === 204 ? undefined : response.json();
}

/**
 * A test with a new browser profile, and a function that makes more.
 * It fails on a console error other than `allowed`, and on a request that goes neither to the server nor to `origins`.
 * A 503 fails it whatever `allowed` says, unless its URL matches `allows503From`. That option is only for a test that
 * mocks a 503, or stops the store or the server.
 */
export function inBrowser(name, work, { allowed, allows503From, origins = [], ...options } = {}) {
  test(name, { timeout: LONGEST_TEST_MS }, async () => {
    browser ??= await chromium.launch({
      executablePath: execFileSync("which", [process.env.TEST_CHROMIUM ?? "chromium"], { encoding: "utf8" }).trim(),
    });
    const faults = [];
    const unexpected503s = [];
    const newDevice = async () => {
      const context = await browser.newContext({ baseURL: base, viewport: { width: 1280, height: 800 }, ...options });
      if (process.env.TEST_TIMEOUT_MS) context.setDefaultTimeout(Number(process.env.TEST_TIMEOUT_MS));
      context.on("console", (message) => {
        if (message.type() !== "error") return;
        const { url } = message.location();
        if (!message.text().includes("status of 503")) faults.push(message.text());
        else if (!allows503From?.test(url)) unexpected503s.push(`503 from ${url}`);
      });
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on("request", (request) => {
        if (![base, ...origins].some((origin) => request.url().startsWith(origin))) faults.push(request.url());
      });
      return new Player(await context.newPage());
    };
    try {
      await work(await newDevice(), newDevice);
    } finally {
      for (const context of browser.contexts()) await context.close();
      assert.deepEqual(
        [...unexpected503s, ...faults.filter((fault) => fault !== CUT_OFF && !allowed?.test(fault))],
        [],
      );
    }
  });
}

/** As `inBrowser`, for a test that only `scripts/test-long` has the time for. */
export const slowlyInBrowser = IS_LONG ? inBrowser : (name) => test(name, { skip: "scripts/test-long runs it" });

export async function until(isDone, failure) {
  for (let tries = 0; !(await isDone()); tries++) {
    assert.ok(tries < 600, failure);
    await sleep(50);
  }
}

export const markName = ({ row, column, value, role }) => `r${row + 1}c${column + 1} ${value} ${role}`;

export class Player {
  constructor(page) {
    this.page = page;
  }

  async open(fragment = "") {
    await this.page.goto(`/${fragment}`);
    await this.sees("Available offline");
  }

  /** The example as a strict game, which the page finds on the server as it would one from another device. */
  async openExample(settings = {}) {
    const { token } = await api(undefined, "POST", "players");
    await api(token, "POST", "games", { puzzle_code: EXAMPLE, mode: "strict", auto_clean_notes: true, ...settings });
    await this.page.addInitScript((token) => {
      if (location.protocol === "about:") return;
      localStorage["ninefold.token"] ??= JSON.stringify(token);
      localStorage["ninefold.slot"] ??= '"diagonal"';
    }, token);
    await this.findGame();
    await this.sees("Available offline");
  }

  /**
   * Opens the page on the player's game on the server, however long that takes. A page that finds the server slow starts
   * a game of its own, but only once it knows the variants, so they are held back until the board is there.
   */
  async findGame() {
    const release = await this.hold("**/v1/variants");
    await this.page.goto("/");
    await this.cell(0, 0).waitFor();
    release();
    await this.page.locator("#slot option").first().waitFor({ state: "attached" });
    await this.page.context().unroute("**/v1/variants");
    await this.page.evaluate(async () => void (await (await import("./app/device.js")).device.ready));
  }

  cell = (row, column) => this.page.getByRole("row").nth(row).getByRole("gridcell").nth(column);
  says = (row, column, pattern) =>
    this.cell(row, column)
      .and(this.page.getByRole("gridcell", { name: pattern }))
      .waitFor();
  sees = (text) => this.page.getByText(text).filter({ visible: true }).first().waitFor();
  click = (name) => this.page.getByRole("button", { name, exact: true }).last().click();
  setOffline = (offline) => this.page.context().setOffline(offline);
  token = () => this.page.evaluate(() => JSON.parse(localStorage["ninefold.token"]));
  save = () => this.page.evaluate(async () => (await import("./app/storage.js")).readSave());

  text = (selector) => this.page.locator(selector).last().innerText();
  closed = () => this.page.locator("dialog").first().waitFor({ state: "detached" });
  switchTo = (slot) => this.page.locator("#slot").selectOption(slot);
  statistics = async () => api(await this.token(), "GET", "me/statistics");
  /** Spares the wait for the page's next try. */
  reconnect = () => this.page.evaluate(() => dispatchEvent(new Event("online")));

  /** A headless page is always in sight. */
  setHidden(isHidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }

  /** Holds the matching requests back, until the function that it gives is called. */
  async hold(url) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await this.page.context().route(url, (route) => released.then(() => route.continue()));
    return release;
  }

  /** The empty cells, each as its row, its column and its solution. */
  async openCells() {
    const { puzzle, attempt } = await this.save();
    const cells = puzzle.solution.flatMap((digits, row) => digits.map((digit, column) => [row, column, `${digit}`]));
    return cells.filter((_, cell) => !attempt.values[cell]);
  }

  /** Enters the solution, all but the last `spared` cells. Each has a click and a key, made within the page. */
  async fill(spared = 0) {
    const cells = await this.openCells();
    await this.page.evaluate(
      (cells) => {
        for (const [row, column, key] of cells) {
          document.querySelectorAll("#table [role=row]")[row].children[column].click();
          dispatchEvent(new KeyboardEvent("keydown", { key }));
        }
      },
      cells.slice(0, cells.length - spared),
    );
  }

  async playDaily(difficulty = "easy") {
    await this.choose("Daily puzzle");
    await this.page.getByLabel("Difficulty").selectOption(difficulty);
    await this.click("Play");
    await this.closed();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async enter(row, column, ...keys) {
    await this.cell(row, column).click();
    await this.press(...keys);
  }

  async choose(entry) {
    await this.click("Menu");
    await this.click(entry);
  }

  async elsewhere(method, route, body) {
    return api(await this.token(), method, `games/${(await this.save()).game.id}${route}`, body);
  }

  /** The server's game, once nothing waits to be sent. */
  async onServer() {
    await this.settled();
    return this.elsewhere("GET", "");
  }

  settled() {
    const hasWork = () => this.page.evaluate(async () => (await import("./app/sync.js")).hasWork());
    return until(async () => !(await hasWork()), "the queue never emptied");
  }

  async winByKeyboard() {
    const { size, givens, solution } = (await this.save()).puzzle;
    await this.page.getByRole("button", { name: "Pause" }).focus();
    await this.press("Tab", ...Array(size).fill("ArrowUp"));
    for (const [row, digits] of solution.entries()) {
      const keys = digits.flatMap((digit, column) => [...(givens[row][column] ? "" : `${digit}`), "ArrowRight"]);
      await this.press("Home", ...keys, "ArrowDown");
    }
  }

  /** Turns to the last part of the explanation on top, and gives the parts' texts. `look` sees each on the screen. */
  async readParts(look) {
    const coach = this.page.locator(".coach.open").last();
    const [next, texts] = [coach.locator(".coach-bar button").last(), []];
    for (;;) {
      texts.push(await coach.locator(".coach-text > :last-child").textContent());
      await look?.(texts.length - 1);
      if (await next.isDisabled()) return texts;
      await next.click();
    }
  }

  /** The candidates that are marked on the board on top, each like "r4c7 5 key". */
  marks() {
    const names = (grid) =>
      [...grid.querySelectorAll(".cell")].flatMap((cell, index) =>
        [...cell.querySelectorAll("[data-role]")].map(
          ({ dataset }) => `r${Math.floor(index / 9) + 1}c${(index % 9) + 1} ${dataset.digit} ${dataset.role}`,
        ),
      );
    return this.page.locator(".grid").last().evaluate(names);
  }

  /** Fails unless the last match of each selector is wholly on the screen, with nothing of it cut off. */
  async checkInView(...selectors) {
    const isWhole = (node) => {
      const { top, bottom, left, right } = node.getBoundingClientRect();
      const limit = Math.min(innerHeight, node.closest(".coach-body")?.getBoundingClientRect().bottom ?? Infinity);
      return (
        node.checkVisibility({ visibilityProperty: true }) &&
        top >= 0 &&
        left >= 0 &&
        right <= innerWidth &&
        bottom <= limit + 0.5
      );
    };
    for (const selector of selectors) {
      const node = this.page.locator(selector).last();
      assert.ok(
        await node.evaluate(isWhole),
        `${selector} is out of view: ${(await node.textContent()).slice(0, 400)}`,
      );
    }
  }

  /** Leaves a picture in the folder that TEST_SCREENSHOTS names, if it names one. */
  async photograph(name) {
    if (process.env.TEST_SCREENSHOTS)
      await this.page.screenshot({ path: `${process.env.TEST_SCREENSHOTS}/${name}.png` });
  }

  async checkAccessibility() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) =>
        nodes.slice(0, 2).map((node) => `${id}: ${node.failureSummary} ${node.html}`),
      ),
      [],
    );
  }
}
