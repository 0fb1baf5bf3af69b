// Starts a game, with or without a connection.

/** @import { Device } from "./device.js" */
/** @import { GameState, Puzzle, Save, Schemas } from "./types.js" */
import { newKey } from "./connection.js";
import { newSlot } from "./conflicts.js";
import { Problem, ignoreUnreachable } from "./errors.js";
import { sendLocal } from "./sync/local.js";
import { retire } from "./sync/retired.js";
import { localSave, rulesOf, saveOf } from "./sync/saves.js";

/** A new game does not wait longer than this for the server. */
export const LONGEST_WAIT_MS = 1500;

/**
 * Gives what `work` gives, or nothing if the server is out of reach or slow.
 * @template T @param {Device} device @param {() => Promise<T>} work @returns {Promise<T | undefined>}
 */
export function ifPrompt(device, work) {
  if (!device.connection.isOnline() || device.connection.isSlow()) return Promise.resolve(undefined);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, LONGEST_WAIT_MS, undefined);
    const answer = work().catch((error) => void ignoreUnreachable(error));
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** @param {Device} device @param {Schemas["NewGameRequest"]} request @returns {Promise<string>} The game's slot. */
export async function newGame(device, request) {
  const { replaces, daily_date } = request;
  /** @param {Save | undefined} save */
  const isReplaced = (save) => replaces !== undefined && (save?.game.id === replaces || save?.local?.key === replaces);
  const oldSlot = device.slots().find((slot) => isReplaced(device.readSave(slot)));
  const old = oldSlot ? device.readSave(oldSlot) : undefined;
  const save = await (daily_date || (replaces && !old) ? onServer(device, request) : here(device, request, old));
  // The server gives back an unfinished daily game, which this device may have already.
  const known = device.slots().find((slot) => save.game.id && device.readSave(slot)?.game.id === save.game.id);
  const slot = known ?? newSlot();
  if (!known) device.writeSave(slot, save);
  if (oldSlot && oldSlot !== slot) {
    retire(device, device.readSave(oldSlot));
    device.writeSave(oldSlot, undefined);
  }
  await device.store.flush?.();
  await ifPrompt(device, () => device.inTurn(() => sendLocal(device, slot)));
  return slot;
}

/** @param {Device} device @param {Schemas["NewGameRequest"]} request */
async function onServer(device, request) {
  return saveOf(device, /** @type {GameState} */ (await device.connection.request("POST", "games", request, newKey())));
}

/**
 * The game begins on the device even when online, so an answer that is lost leaves no second game on the server.
 * @param {Device} device @param {Schemas["NewGameRequest"]} request @param {Save} [old] Its settings carry over.
 */
async function here(device, request, old) {
  const { puzzle_code, technique, variant, size, difficulty, ...asked } = request;
  for (const name of /** @type {const} */ (["replaces", "replaces_version", "daily_date"])) delete asked[name];
  const [engine, level] = [await device.ready, { variant, size, difficulty }];
  const isSameVariant = old && old.game.variant !== "custom" && (variant ?? old.game.variant) === old.game.variant;
  const carried =
    isSameVariant && !technique
      ? { variant: old.game.variant, size: size ?? old.game.size, difficulty: difficulty ?? old.game.difficulty }
      : {};
  const puzzle = puzzle_code
    ? await engine.puzzle({ puzzle_code })
    : await makePuzzle(device, { ...level, ...carried, technique });
  const other = Object.entries(level).find(([name, value]) => value && value !== puzzle[/** @type {"size"} */ (name)]);
  if (other)
    throw new Problem({
      code: "invalid_request",
      status: 422,
      field: `/${other[0]}`,
      detail: `The puzzle has another ${other[0]}.`,
    });
  const { mode, mistake_limit, ...kept } = old ? rulesOf(old.game) : {};
  const sameMode = isSameVariant && (asked.mode ?? mode) === mode ? { mode, mistake_limit } : {};
  // The engine checks the rules, and fills in their defaults.
  return localSave(
    device,
    puzzle,
    engine.state(engine.newGame(puzzle, /** @type {object} */ ({ ...kept, ...sameMode, ...asked }))),
  );
}

/**
 * The server has puzzles ready, which spares a phone the work.
 * @param {Device} device @param {Record<string, string | number | null | undefined>} order @returns {Promise<Puzzle>}
 */
async function makePuzzle(device, order) {
  const query = new URLSearchParams(
    Object.entries(order).flatMap(([name, value]) => (value ? [[name, `${value}`]] : [])),
  );
  /** @type {Schemas["PuzzleList"] | undefined} */
  const list = await ifPrompt(device, () => device.connection.get(`puzzles?${query}`));
  return list?.items[0] ?? (await device.ready).generate(order);
}
