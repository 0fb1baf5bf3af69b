// Two browsers play one player's games at random, through cuts, lost replies, reloads and server restarts.
// TEST_SEEDS names other seeds, as in "4 5 6".

import assert from "node:assert/strict";
import { FAILING, api, inBrowser, server, until } from "./harness.js";

const SEEDS = (process.env.TEST_SEEDS ?? "1").split(" ").map(Number);
const [SIZE, GAMES, STEPS] = [6, 3, 70];

/** Runs in the page, so that nothing arrives between the two looks. An entry is "cell=digit" or "cell~note". */
function playInPage(cell, keys) {
  const cells = () => [...document.querySelectorAll("#table .cell")];
  const entries = () =>
    cells().flatMap((node, at) => [
      ...[...node.querySelectorAll(".cell:not(.given) .digit")].map((digit) => `${at}=${digit.textContent}`),
      ...[...node.querySelectorAll("[data-digit]")].map((note) => `${at}~${note.textContent}`),
    ]);
  if (document.querySelector("dialog")) return undefined;
  document.querySelector("#resume:not([hidden])")?.click();
  const before = entries();
  cells()[cell]?.click();
  for (const key of keys) dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey: key === "z" }));
  return { before, after: entries() };
}

const entriesOf = ({ board, puzzle }) => [
  ...board.values.flat().flatMap((digit, at) => (digit && !puzzle.givens.flat()[at] ? `${at}=${digit}` : [])),
  ...board.notes.flatMap(({ row, column, values }) => values.map((note) => `${row * SIZE + column}~${note}`)),
];

class Run {
  /** The entries that must be on the final board, each with the device that made it. */
  owed = new Map();
  /** What each device did, to explain a lost entry. */
  history = [];
  seen = { questions: 0, lostReplies: 0, restarts: 0, entriesKept: 0 };

  constructor(seed, devices) {
    let state = seed * 7919;
    this.pick = (count) => (state = (state * 48271) % 2147483647) % count;
    this.devices = devices;
  }

  async connect(device) {
    device.removed = new Set();
    await device.page.context().route("**/v1/**", async (route) => {
      if (!device.fault) return route.continue();
      if (device.fault === "lost")
        await route.fetch().then(
          () => this.seen.lostReplies++,
          () => undefined,
        );
      await route.abort().catch(() => undefined);
    });
  }

  async setFault(device, fault) {
    device.fault = fault;
    await device.setOffline(fault === "offline");
    if (!fault) await device.reconnect();
  }

  async disturb(device) {
    const kind = this.pick(12);
    if (kind < 8) await this.setFault(device, ["offline", "cut", "lost", "lost"][kind]);
    else if (kind < 11) await device.page.reload();
    else {
      await server.kill();
      await server.start();
      this.seen.restarts++;
    }
  }

  async play(device, cell, keys) {
    const looks = await device.page.evaluate(`(${playInPage})(${cell}, ${JSON.stringify(keys)})`);
    if (!looks) return this.answer(device);
    this.history.push(`${this.devices.indexOf(device)} ${device.fault ?? "online"} ${cell} ${keys}: ${looks.after}`);
    for (const entry of looks.before.filter((entry) => !looks.after.includes(entry))) {
      this.owed.delete(entry);
      device.removed.add(entry);
    }
    const other = this.devices.find((each) => each !== device);
    // Where one removes what the other makes again, either may win.
    for (const entry of looks.after.filter((entry) => !looks.before.includes(entry) && !other.removed.has(entry)))
      this.owed.set(entry, device);
  }

  /** Only the cells that the question lists, or the moves that the answer discards, may be lost by it. */
  async answer(device) {
    const question = (await device.page.$$("dialog[open]")).at(-1);
    const texts = (selector) => question.$$eval(selector, (nodes) => nodes.map((node) => node.textContent));
    if (!question) return;
    const choices = await texts(".choices button");
    if (choices.includes("Close")) return device.press("Escape");
    const choice = choices[this.pick(choices.length + 2)] ?? choices[0];
    const listed = (await texts("tbody td:first-child")).map((name) => (name[1] - 1) * SIZE + (name[3] - 1));
    const saved = entriesOf(await this.game());
    this.history.push(`${this.devices.indexOf(device)} chose "${choice}" about ${listed}; the server has ${saved}`);
    for (const [entry, maker] of this.owed) {
      const isDiscarded = choice === "Discard my moves" && maker === device && !saved.includes(entry);
      if (isDiscarded || listed.includes(parseInt(entry))) this.owed.delete(entry);
      // The other device may still show what was replaced, and an undo there brings it back on that screen alone.
      if (choice === "Replace with mine" && listed.includes(parseInt(entry))) device.removed.add(entry);
    }
    await question.$$eval(".choices button", (buttons, at) => buttons[at].click(), choices.indexOf(choice));
    await question.waitForElementState("hidden");
    this.seen.questions++;
  }

  async game() {
    const game = await api(this.token, "GET", `games/${this.id}`);
    return game.status === "paused" ? (await api(this.token, "POST", `games/${this.id}/resume`)).game : game;
  }

  /** Mends the connections, and answers questions until nothing is left to send. */
  async settle() {
    for (const device of this.devices) {
      await this.setFault(device, undefined);
      await until(async () => {
        await this.answer(device);
        const isBusy = await device.page.evaluate(async () => {
          const [{ hasWork }, { readSave, slots }] = await Promise.all([
            import("./app/sync.js"),
            import("./app/storage.js"),
          ]);
          return hasWork() || slots().some((slot) => readSave(slot)?.inConflict);
        });
        return !isBusy;
      }, "a device never settled");
    }
    for (const device of this.devices) device.removed.clear();
  }

  async startGame(mode) {
    const [first, second] = this.pick(2) ? this.devices : this.devices.toReversed();
    const replace = async (wishes) => {
      const { replaceGame } = await import("./app/games.js");
      window.hasBegun = false;
      void replaceGame("classic", wishes).then((hasBegun) => (window.hasBegun = hasBegun));
    };
    await first.page.evaluate(replace, { size: SIZE, mode, mistake_limit: 0 });
    await until(async () => {
      // A device that has not heard of the last game's end asks first.
      if (await first.page.getByText("Give up your progress?").isVisible()) await first.click("Go ahead");
      return first.page.evaluate(() => window.hasBegun);
    }, "the new game never began");
    this.id = (await first.onServer()).id;
    // An empty slot gets the player's newest game.
    await second.page.evaluate(async () => (await import("./app/storage.js")).writeSave("classic", undefined));
    await until(async () => {
      await second.reconnect();
      await this.answer(second);
      return (await second.save())?.game.id === this.id;
    }, "the other device never got the new game");
    this.cells = await first.openCells();
    this.owed.clear();
    this.history = [];
  }

  async playAtRandom() {
    for (let step = 0; step < STEPS; step++) {
      const device = this.devices[this.pick(2)];
      if (this.pick(4) === 0) await this.disturb(device);
      // The first cell stays empty, so that the game goes on.
      const [row, column, right] = this.cells[1 + this.pick(this.cells.length - 1)];
      const any = `${1 + this.pick(SIZE)}`;
      // Without a step of its own, a device would ask the server to undo one that it has not seen.
      const undo = (await device.save()).attempt.past.length > 0 && device.fault ? ["z"] : [];
      const keys = [[right], [right], [any], ["n", any, "n"], ["n", any, "n"], ["Backspace"], undo][this.pick(7)];
      await this.play(device, row * SIZE + column, keys);
    }
  }

  /** Each device enters the whole solution, whatever becomes of its requests. */
  async finish() {
    for (const device of this.devices) {
      await this.disturb(device);
      for (const [row, column, digit] of this.cells) await this.play(device, row * SIZE + column, [digit]);
    }
    await until(async () => {
      await this.settle();
      if ((await this.game()).status === "completed") return true;
      for (const [row, column, digit] of this.cells) await this.play(this.devices[0], row * SIZE + column, [digit]);
    }, "the game never ended");
  }
}

for (const seed of SEEDS) {
  inBrowser(
    `two devices lose no entry unasked, and count each game once (seed ${seed})`,
    async (phone, newDevice) => {
      const tablet = await newDevice();
      await phone.open();
      const run = Object.assign(new Run(seed, [phone, tablet]), { token: await phone.token() });
      await phone.settled();
      await tablet.open(`#token=${run.token}`);
      for (const device of run.devices) await run.connect(device);
      for (let count = 1; count <= GAMES; count++) {
        await run.startGame(count % 2 ? "relaxed" : "strict");
        await run.playAtRandom();
        await run.settle();
        const saved = entriesOf(await run.game());
        const lost = [...run.owed.keys()].filter((entry) => !saved.includes(entry));
        assert.deepEqual(lost, [], `lost ${lost} after\n${run.history.join("\n")}`);
        run.seen.entriesKept += run.owed.size;
        await run.finish();
        assert.equal((await phone.statistics()).games_played, count);
      }
      assert.ok(Object.values(run.seen).every(Boolean), JSON.stringify(run.seen));
    },
    FAILING,
  );
}
