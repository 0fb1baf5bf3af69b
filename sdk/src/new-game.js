// Starts a game, with or without a connection.

/** @import { Device } from "./device.js" */
/** @import { GameState, Puzzle, Save, Schemas } from "./types.js" */
import { slotPlaying, startInCollection } from "./collections/play.js";
import { newKey } from "./connection.js";
import { newSlot } from "./conflicts.js";
import { Problem } from "./errors.js";
import { ifPrompt } from "./prompt.js";
import { sendLocal } from "./sync/local.js";
import { retire } from "./sync/retired.js";
import { localSave, rulesOf, saveOf } from "./sync/saves.js";

/** @param {Device} device @param {Schemas["NewGameRequest"]} request @returns {Promise<string>} The game's slot. */
export async function newGame(device, request) {
  const { replaces, collection } = request;
  /** @param {Save | undefined} save */
  const isReplaced = (save) => replaces !== undefined && (save?.game.id === replaces || save?.local?.key === replaces);
  const oldSlot = device.slots().find((slot) => isReplaced(device.readSave(slot)));
  const old = oldSlot ? device.readSave(oldSlot) : undefined;
  const playing = collection ? slotPlaying(device, request) : undefined;
  const begun = playing && playing !== oldSlot ? device.readSave(playing) : undefined;
  const save = begun ?? (await begin(device, request, old));
  // The server gives back the unfinished game of a daily puzzle or a collection, which this device may have already.
  const known = begun
    ? playing
    : device.slots().find((slot) => save.game.id && device.readSave(slot)?.game.id === save.game.id);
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

/** @param {Device} device @param {Schemas["NewGameRequest"]} request @param {Save | undefined} old */
function begin(device, request, old) {
  // The server does not know the id of a game that is only here.
  if (request.collection) return startInCollection(device, old?.local ? { ...request, replaces: undefined } : request);
  return request.daily_date || (request.replaces && !old) ? onServer(device, request) : here(device, request, old);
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
