// Gives the words of a queued `advise` from the engine, where the server cannot give them now.

/** @import { Device } from "../device.js" */
/** @import { Queued, Schemas } from "../types.js" */
import { digitsIn, hasEnded, placeOf, range } from "../attempts.js";
import { baseOf } from "./queue.js";

/** @param {Queued} queued */
export const awaitsAdvice = ({ move, isAnswered }) => move.type === "advise" && !isAnswered;

/** @param {Device} device @param {string} slot */
export async function answerAdvice(device, slot) {
  const save = device.readSave(slot);
  const index = save?.queue.findLastIndex(awaitsAdvice) ?? -1;
  const asked = save?.queue[index];
  if (!save?.puzzle || save.room || asked?.move.type !== "advise" || hasEnded(save.attempt)) return;
  const [{ values, notes }, { size, code }] = [baseOf({ ...save, queue: save.queue.slice(index) }), save.puzzle];
  /** @type {Schemas["PositionHintRequest"]} */
  const position = {
    puzzle_code: code,
    values: range(size).map((row) => values.slice(row * size, (row + 1) * size)),
    notes: notes.flatMap((noted, cell) => (noted ? { ...placeOf(cell, size), values: digitsIn(noted) } : [])),
    level: asked.move.level,
  };
  const hint = await (await device.ready).hint(position);
  const now = device.readSave(slot);
  // The server may have answered meanwhile.
  const at = now?.queue.findIndex((queued) => awaitsAdvice(queued) && queued.at === asked.at) ?? -1;
  if (!now || at < 0) return;
  const queue = now.queue.map((queued, index) =>
    index <= at && awaitsAdvice(queued) ? { ...queued, isAnswered: true } : queued,
  );
  device.writeSave(slot, { ...now, queue });
  device.listener.onHint?.(slot, { ...now, queue: queue.slice(at + 1) }, hint);
}
