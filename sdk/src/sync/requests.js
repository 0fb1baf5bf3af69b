// Which request sends the first of the queued moves.

/** @import { Device } from "../device.js" */
/** @import { Save, Sending } from "../types.js" */
import { elapsedMs, hasEnded } from "../attempts.js";
import { newKey } from "../connection.js";
import { hasUnsentMoves } from "./queue.js";

const BATCH = "moves/batch";
const LARGEST_BATCH = 500;
/** So many moves still go one by one after a gap, and each gets its own answer. */
const LONGEST_SHORT_QUEUE = 10;
const LONGEST_SHORT_GAP_MS = 3_600_000;
const OLDEST_REPORT_MS = 29 * 24 * 3_600_000;
const OWN_ROUTES = ["undo", "redo", "rewind", "pause", "resume", "restart", "check", "revive", "give_up"];
const NOT_IN_A_BATCH = ["hint", "advise", "apply", "rewind"];

/** The answer to an action need not repeat the puzzle. */
export const MINIMAL = { Prefer: "return=minimal" };

/** The nearest instant that the server accepts. @param {Device} device @param {number} time */
export const reportable = (device, time) =>
  device.connection.toInstant(Math.min(Date.now(), Math.max(time, Date.now() - OLDEST_REPORT_MS)));

/** @param {Device} device @param {Save} save @returns {Sending} */
export function nextRequest(device, save) {
  const { game, queue, attempt } = save;
  const [{ move, at }] = queue;
  /** @param {string} route @param {object} body */
  const sending = (route, body = {}, count = 1) => ({
    key: newKey(),
    route,
    body: { ...body, version: game.version },
    count,
  });
  if (move.type === "hint") return sending("hints", { level: move.level, use_notes: move.use_notes });
  if (move.type === "advise" || move.type === "apply")
    return sending("hints", { level: move.type === "advise" ? move.level : "reveal", use_notes: true });

  // Only a batch can say on which day a game ended.
  const isLong = queue.some(({ offline }) => offline) && (queue.length > LONGEST_SHORT_QUEUE || hasEnded(attempt));
  const isOld = Date.now() - at > LONGEST_SHORT_GAP_MS && hasUnsentMoves(save);
  const isBatch = (isLong || isOld) && move.type !== "rewind";
  if (!isBatch && move.type !== "mistake" && move.type !== "reveal")
    return OWN_ROUTES.includes(move.type) ? sending(move.type.replace("_", "-")) : sending("moves", move);

  // A batch has one `played_at`, so it ends before a restart.
  const end = queue.findIndex(({ move }, index) => index > 0 && [...NOT_IN_A_BATCH, "restart"].includes(move.type));
  const count = isBatch ? Math.min(end < 0 ? queue.length : end, LARGEST_BATCH) : 1;
  const moves = queue.slice(0, count).map(({ move }, index) => ({ ...move, elapsed_ms: clockAfter(save, index + 1) }));
  return sending(BATCH, { moves, played_at: isBatch ? reportable(device, queue[count - 1].at) : undefined }, count);
}

/** A single action has this device's clock at each try, so that no wait is counted. @param {Save} save @param {Sending} sending */
export const bodyOf = (save, { route, body }) =>
  route === BATCH ? body : { ...body, elapsed_ms: clockAfter(save, 1) };

/** @param {Save} save @param {number} count How many of the queued moves. */
const clockAfter = ({ attempt, queue }, count) =>
  count === queue.length ? elapsedMs(attempt, Date.now()) : queue[count - 1].elapsedMs;
