// Two devices play one game while requests are cut, answers are lost and processes are killed.
// The model is a list of what each device has accepted. The server must end with exactly that.

import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { IS_LONG, Network, ask, movesOf, newToken, seeded } from "./harness.js";

class Device {
  folder = mkdtempSync(join(tmpdir(), "ninefold-"));

  constructor(network, token) {
    Object.assign(this, { network, token });
  }

  async start() {
    this.process = fork(new URL("device.js", import.meta.url), [this.network.url, this.folder, this.token]);
    this.exit = once(this.process, "exit");
    await this.#answer();
  }

  #answer = () =>
    Promise.race([once(this.process, "message"), this.exit.then(() => assert.fail("the device has stopped"))]);

  async run(...command) {
    this.process.send(command);
    return (await this.#answer())[0].state;
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.exit;
  }
}

const notesAt = ({ board }, { row, column }) =>
  board.notes.find((cell) => cell.row === row && cell.column === column)?.values ?? [];

/** What the model says of one cell and what a game says, in one form. */
const entryAt = (state, cell) => ({ value: state.board.values[cell.row][cell.column], notes: notesAt(state, cell) });

async function playOut(seed, devices, token) {
  const [draw, drawFate] = [seeded(seed), seeded(-seed)];
  const fates = [...Array(10).fill("passed"), "lost", "lost", "cut", "busy"];
  const unreliable = () => fates[drawFate(fates.length)];

  // The game begins offline, and reaches the second device through the server.
  devices[0].network.setOffline(true);
  await Promise.all(devices.map((device) => device.start()));
  const rules = { mode: "strict", mistake_limit: 0, auto_clean_notes: false };
  const { puzzle } = await devices[0].run("newGame", { variant: seed % 2 ? "classic" : "killer", ...rules });
  const [last, ...open] = movesOf(await ask(undefined, "GET", `puzzles/${puzzle.code}`));
  const model = { mistakes: 0, hints: 0, entries: open.map(() => ({ value: 0, notes: [] })) };
  const isShared = (step) => step >= 8;

  for (let step = 0; step < 90; step++) {
    if (isShared(step) && !isShared(step - 1)) {
      for (const device of devices) {
        device.network.fate = unreliable;
        await device.run("sync");
      }
      await devices[1].run("load");
    }
    const side = isShared(step) ? draw(2) : 0;
    const device = devices[side];
    if (draw(8) === 0) device.network.setOffline(true);
    else if (draw(4) === 0) device.network.fate = unreliable;
    if (draw(10) === 0) {
      device.network.fate = unreliable;
      await device.run("sync");
    }
    if (draw(12) === 0) {
      await device.run("check");
      model.hints++;
    }

    // Each device has cells of its own, so the right result does not depend on the order.
    const index = 2 * draw(Math.floor(open.length / 2)) + side;
    const [{ row, column, value }, before] = [open[index], model.entries[index]];
    if (before.value === value) continue;
    const other = 1 + ((value + draw(8)) % 9);
    const toggled = before.notes.includes(other) ? before.notes.filter((it) => it !== other) : [...before.notes, other];
    const choices = [
      [{ value }, { value, notes: [] }],
      before.value
        ? [{ type: "erase" }, { value: 0, notes: [] }]
        : [
            { type: "toggle_note", value: other },
            { value: 0, notes: toggled.toSorted() },
          ],
    ];
    const [move, after] = choices[draw(2)];
    let state;
    if (draw(9) === 0) {
      // It dies at some point of saving or sending. The move has then happened wholly or not at all.
      device.process.send(["move", { row, column, ...move }]);
      await sleep(draw(25));
      await device.kill();
      await device.start();
      state = await device.run("load");
      assert.ok([before, after].map(JSON.stringify).includes(JSON.stringify(entryAt(state, open[index]))));
    } else {
      if (!before.value && draw(4) === 0) {
        // Its count would show a move that is applied twice, which its digit would not.
        await device.run("move", { row, column, value: other });
        await device.run("move", { row, column, type: "erase" });
        await device.run("move", { row, column, type: "set_notes", values: before.notes });
        model.mistakes++;
      }
      state = await device.run("move", { row, column, ...move });
      assert.deepEqual(entryAt(state, open[index]), after);
    }
    model.entries[index] = entryAt(state, open[index]);
  }

  for (const { network } of devices) network.setOffline(false);
  for (const device of devices) await device.run("sync");
  const { items } = await ask(token, "GET", "games");
  assert.equal(items.length, 1);
  const views = [
    await ask(token, "GET", `games/${items[0].id}`),
    await devices[0].run("sync"),
    await devices[1].run("sync"),
  ];
  for (const state of views) {
    const entries = open.map((cell) => entryAt(state, cell));
    assert.deepEqual({ mistakes: state.mistakes, hints: state.hints, entries }, model);
  }

  // Both finish it offline, and it counts once.
  for (const device of devices) {
    device.network.setOffline(true);
    const rest = [...open.filter(({ value }, index) => model.entries[index].value !== value), last];
    for (const move of rest) await device.run("move", move);
  }
  for (const { network } of devices) network.fate = unreliable;
  await Promise.all(devices.map((device) => device.run("sync")));
  const { items: attempts } = await ask(token, "GET", "me/attempts");
  const facts = attempts.map(({ outcome, mistakes, hints }) => ({ outcome, mistakes, hints }));
  assert.deepEqual(facts, [{ outcome: "completed", mistakes: model.mistakes, hints: model.hints }]);
}

for (let seed = 1; seed <= (IS_LONG ? 40 : 1); seed++) {
  test(`no move is lost or counted twice, with the seed ${seed}`, { timeout: 120_000 }, async (context) => {
    const token = await newToken();
    const devices = [new Device(await new Network().start(), token), new Device(await new Network().start(), token)];
    context.after(async () => {
      for (const device of devices) {
        await device.kill();
        rmSync(device.folder, { recursive: true });
      }
    });
    await playOut(seed, devices, token);
  });
}
