// Games that the server does not have. Each is either created there or reported when it ends, never both.

/** @import { Device } from "../device.js" */
/** @import { GameState, Local, Puzzle, Save, Schemas } from "../types.js" */
import { hasEnded } from "../attempts.js";
import { download } from "../collections/downloads.js";
import { awaitsEarlierGame } from "../collections/order.js";
import { newKey } from "../connection.js";
import { Problem, Unreachable, isProblem, keepProblem } from "../errors.js";
import { answerAdvice } from "./advice.js";
import { reportable } from "./requests.js";
import { rulesOf } from "./saves.js";

/** @typedef {Save & {local: Local, puzzle: Puzzle}} LocalSave */

/** @param {Save} save */
export const hasLocalWork = ({ local, attempt }) =>
  local !== undefined && local.state !== "counted" && (local.state !== "kept" || hasEnded(attempt));

/** @param {Device} device @param {string} slot */
export async function sendLocal(device, slot) {
  for (let save = device.readSave(slot); save?.local && save.puzzle; save = device.readSave(slot)) {
    const own = { ...save, local: save.local, puzzle: save.puzzle };
    if (!hasLocalWork(own)) {
      if (own.queue.length === 0) return;
      // The server never hears the moves of a game that stays here.
      await answerAdvice(device, slot);
      update(device, slot, own, ({ queue }) => ({ queue: queue.slice(own.queue.length) }));
      continue;
    }
    if (awaitsEarlierGame(device, own)) return;
    // A sign-up that is refused says nothing about this game.
    if (!device.store.read("token")) await device.connection.signUp();
    const isOver = hasEnded(own.attempt) && own.local.state !== "uploading";
    const refusal = await (isOver ? report : upload)(device, slot, own).catch(keepProblem);
    if (!isOver && own.game.collection && isProblem(refusal, "puzzle_locked", "not_found"))
      leaveCollection(device, slot, own);
    // Play goes on here, for example when the player has too many games on the server.
    else if (refusal)
      update(device, slot, own, () => ({ local: { ...own.local, state: isOver ? "counted" : "kept" } }));
  }
}

/**
 * Does nothing if another game has taken the slot.
 * @param {Device} device @param {string} slot @param {LocalSave} save @param {(now: Save) => Partial<Save>} change
 */
function update(device, slot, save, change) {
  const now = device.readSave(slot);
  if (now?.local?.key === save.local.key) device.writeSave(slot, { ...now, ...change(now) });
}

/** It goes on as a plain game, whose other request needs another key. @param {Device} device @param {string} slot @param {LocalSave} save */
function leaveCollection(device, slot, save) {
  update(device, slot, save, ({ game }) => ({
    game: { ...game, collection: undefined, index: undefined },
    local: { key: newKey(), state: "new" },
  }));
  device.listener.onNews?.(slot, "leftCollection");
}

/** @param {Device} device @param {string} slot @param {LocalSave} save */
async function upload(device, slot, save) {
  const { collection, index = 0 } = save.game;
  if (collection && save.local.state === "new") {
    // Since the download, the app may have put another puzzle there, or made the collection a ranked one.
    const { puzzles } = await download(device, collection);
    if (puzzles[index]?.puzzle_code !== save.puzzle.code)
      throw new Problem({ code: "not_found", status: 404, detail: "The collection no longer has this puzzle." });
    // The game may have lost its slot meanwhile, and then its new one would not know of the request.
    if (device.readSave(slot)?.local?.key !== save.local.key) return;
  }
  update(device, slot, save, () => ({ local: { ...save.local, state: "uploading" } }));
  const body = { ...(collection ? { collection, index } : { puzzle_code: save.puzzle.code }), ...rulesOf(save.game) };
  /** @type {GameState} */
  const game = await device.connection.request("POST", "games", body, save.local.key);
  // The answer to a repeat can hold another device's moves. With the first version, the next request finds them.
  update(device, slot, save, () => ({
    local: undefined,
    game: game.version === 1 ? game : { ...save.game, id: game.id, version: 1 },
  }));
}

/** @param {Device} device @param {string} slot @param {LocalSave} save */
async function report(device, slot, save) {
  const { status, clock, mistakes, hints } = save.attempt;
  const facts = {
    outcome: status,
    elapsed_ms: clock.elapsedMs,
    mistakes,
    hints,
    ended_at: reportable(device, clock.asOf),
  };
  const { daily_date, collection, index } = save.game;
  const attempt = { id: save.local.key, puzzle_code: save.puzzle.code, daily_date, collection, index, ...facts };
  update(device, slot, save, () => ({ local: { ...save.local, state: "kept" } }));
  /** @type {Schemas["ReportsOutcome"]} */
  const { items } = await device.connection.request("POST", "me/attempts", { attempts: [attempt] });
  if (items[0].code === "busy") throw new Unreachable({ code: "busy" });
  update(device, slot, save, () => ({ local: { ...save.local, state: "counted" }, queue: [] }));
}
