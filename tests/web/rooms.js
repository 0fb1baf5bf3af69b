// What the tests of rooms have players do.

import assert from "node:assert/strict";
import { api, base, until } from "./harness.js";

/** A 4×4 is solved in a few moves. */
export const SMALL = { variant: "classic", size: 4, difficulty: "easy" };

/** Waits for the board, but not for the engine. */
export async function arrive(player, address = "/") {
  await player.page.goto(address);
  await player.cell(0, 0).waitFor();
}

/** Makes a room from the menu, and gives its link. */
export async function host(player, name, game, size = "4") {
  const dialog = player.page.getByRole("dialog", { name: "Play with others" });
  await player.choose("Play with others");
  await dialog.getByLabel(/^Game/).selectOption({ label: game });
  await dialog.getByLabel("Size").selectOption(size);
  await dialog.getByLabel("Your name").fill(name);
  await player.click("Go on");
  await player.closed();
  return player.page.locator("#lobby input").inputValue();
}

export async function follow(player, link, name = "") {
  await player.page.goto(link);
  await player.page.getByLabel("Your name").fill(name);
  await player.click("Join");
}

export async function join(player, link, name) {
  await follow(player, link, name);
  await player.closed();
}

export const visitOf = (player) => player.page.evaluate(() => JSON.parse(localStorage["ninefold.visit"] ?? "null"));

/** Until the room's board is on the screen. */
export const begun = (...players) =>
  Promise.all(players.map(({ page }) => page.locator("body[data-room] #table .cell").first().waitFor()));

/** Waits until the list in `place` has these rows, each as its text. */
export async function lists(player, place, ...patterns) {
  let rows;
  const isRight = async () => {
    rows = (await player.page.locator(`${place} .players li`).allInnerTexts()).map((row) => row.replace(/\s+/g, " "));
    return rows.length === patterns.length && patterns.every((pattern, index) => pattern.test(rows[index].trim()));
  };
  await until(isRight, "").catch(() => assert.fail(`${place} lists ${JSON.stringify(rows)}, not ${patterns}`));
}

export const wrongDigit = (digit) => `${(Number(digit) % 4) + 1}`;

/** A member without a browser. */
export class Bot {
  static async named(display_name) {
    return Object.assign(new Bot(), await api(undefined, "POST", "players", { display_name }));
  }

  /** Gives the room's link. */
  async open(options) {
    this.room = await api(this.token, "POST", "rooms", { ...SMALL, ...options });
    return `${base}/#room=${this.room.invite_code}`;
  }

  async join(link) {
    this.room = await api(this.token, "POST", "rooms/join", { invite_code: link.split("#room=")[1] });
    return this;
  }

  look = () => api(this.token, "GET", `rooms/${this.room.id}`);
  post = (route, body) => api(this.token, "POST", `rooms/${this.room.id}/${route}`, body);
  place = ([row, column, digit]) => this.post("moves", { row, column, value: Number(digit) });
}
