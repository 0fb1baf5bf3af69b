// Games that the server does not have. Each is either created there or reported when it ends, never both.

/** @import { Device } from "../device.js" */
/** @import { GameState, Local, Puzzle, Save, Schemas } from "../types.js" */
import { hasEnded } from "../attempts.js";
import { Unreachable, keepProblem } from "../errors.js";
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
    // A sign-up that is refused says nothing about this game.
    if (!device.store.read("token")) await device.connection.signUp();
    const isOver = hasEnded(own.attempt) && own.local.state !== "uploading";
    const refusal = await (isOver ? report : upload)(device, slot, own).catch(keepProblem);
    // Play goes on here, for example when the player has too many games on the server.
    if (refusal) update(device, slot, own, () => ({ local: { ...own.local, state: isOver ? "counted" : "kept" } }));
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

/** @param {Device} device @param {string} slot @param {LocalSave} save */
async function upload(device, slot, save) {
  update(device, slot, save, () => ({ local: { ...save.local, state: "uploading" } }));
  const body = { puzzle_code: save.puzzle.code, ...rulesOf(save.game) };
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
  const attempt = { id: save.local.key, puzzle_code: save.puzzle.code, daily_date: save.game.daily_date, ...facts };
  update(device, slot, save, () => ({ local: { ...save.local, state: "kept" } }));
  /** @type {Schemas["ReportsOutcome"]} */
  const { items } = await device.connection.request("POST", "me/attempts", { attempts: [attempt] });
  if (items[0].code === "busy") throw new Unreachable({ code: "busy" });
  update(device, slot, save, () => ({ local: { ...save.local, state: "counted" }, queue: [] }));
}
