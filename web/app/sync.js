// Sends queued moves, each exactly once: a request is saved with its idempotency key before it
// leaves, and only that same request is sent until it has an answer.

/** @import { Game, Hint, Move, Save, Sending } from "./types.js" */
import { Refusal, Unreachable, ignoreUnreachable, isOnline, isRefusal, request, send } from "./api.js";
import { linkPrefix } from "./embed/keys.js";
import { isEmbedded } from "./embed/link.js";
import { sendRoomMoves } from "./rooms/moves.js";
import { elapsedMs, isSameBoard } from "./rules.js";
import { attemptOf, saveOf } from "./saves.js";
import { ROOM, currentSlot, readSave, slots, writeSave } from "./storage.js";
import { hasLocalWork, sendLocal } from "./sync/local.js";
import { announce, announceHint } from "./sync/news.js";
import { baseOf, hasUnsentMoves, restartsIn, withMove } from "./sync/queue.js";
import { reconcile } from "./sync/reconcile.js";
import { bodyOf, nextRequest } from "./sync/requests.js";
import { dispose, isGivenUp, isRetired } from "./sync/retired.js";

const LOCK = isEmbedded ? linkPrefix : "ninefold";
/** A browser that refuses storage refuses locks too. */
const hasLocks = navigator.locks?.query().catch(() => undefined);

/** @type {Promise<unknown>} */
let lastWork = Promise.resolve();
let isSendingDue = false;

/**
 * Runs `work` after all earlier work, also of other tabs where the browser can tell.
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export function inTurn(work) {
  const result = lastWork.then(async () => ((await hasLocks) ? await navigator.locks.request(LOCK, work) : work()));
  lastWork = result.catch(() => undefined);
  return result;
}

/** Plays a move here at once, and on the server as soon as possible. Says whether it did anything. @param {Move} move */
export function act(move, slot = currentSlot()) {
  const save = readSave(slot);
  const next = save && withMove(save, move);
  if (!next) return false;
  writeSave(slot, next);
  sendSoon();
  return true;
}

export function sendSoon() {
  if (!isOnline() || isSendingDue) return;
  isSendingDue = true;
  void inTurn(async () => {
    isSendingDue = false;
    if (isOnline()) await sendAll();
  }).catch(ignoreUnreachable);
}

export function hasWork() {
  return slots().some((slot) => {
    const save = readSave(slot);
    return save && !save.inConflict && (save.queue.length > 0 || hasLocalWork(save) || isRetired(slot));
  });
}

export async function sendAll() {
  // A batch and a report say when they were played, and any answer tells how far off this device's clock is.
  const saves = slots().flatMap((slot) => readSave(slot) ?? []);
  if (saves.some((save) => !save.inConflict && save.queue.some(({ offline }) => offline)))
    await send("GET", "variants?limit=1");
  for (const slot of new Set([currentSlot(), ...slots()])) {
    if (slot === ROOM) {
      await sendRoomMoves();
      continue;
    }
    await sendLocal(slot);
    for (let save = readSave(slot); save?.queue.length && !save.inConflict && !save.local; save = readSave(slot))
      await sendNext(slot, save);
    if (isRetired(slot)) await dispose(slot);
  }
}

/** @param {string} slot @param {Save} before */
export async function sendNext(slot, before) {
  const sending = before.sending ?? (navigator.onLine ? nextRequest(before) : undefined);
  writeSave(slot, { ...before, sending });
  if (!sending) throw new Unreachable();
  /** @type {{game: Game, hint?: Hint} | Refusal} */
  const answer = await request(
    "POST",
    `games/${before.game.id}/${sending.route}`,
    bodyOf(before, sending),
    sending.key,
  ).catch((error) => (error instanceof Refusal ? error : Promise.reject(error)));
  const save = readSave(slot);
  if (save?.sending?.key !== sending.key) return;
  const answered = { ...save, sending: undefined };
  await (answer instanceof Refusal ? onRefusal(slot, answered, answer) : onAnswer(slot, answered, sending, answer));
}

/** @param {string} slot @param {Save} save @param {Sending} sending @param {{game: Game, hint?: Hint}} answer */
async function onAnswer(slot, save, { count, body }, { game, hint }) {
  const [sent, queue] = [save.queue.slice(0, count), save.queue.slice(count)];
  const next = { ...save, game, queue };
  // The answer to a repeat shows the game as it is now, so it can hold another device's moves.
  // Then the old version stays, and the two are compared.
  const differs = queue.length > 0 && game.board && !isSameBoard(baseOf(next), attemptOf(game));
  if (game.version > save.game.version + 1 || differs) {
    writeSave(slot, { ...next, game: { ...save.game, attempt: save.game.attempt + restartsIn(sent) } });
    if (game.version !== save.game.version && !isGivenUp(save)) await reconcile(slot);
    return;
  }
  if (queue.length === 0) {
    next.attempt = attemptOf(game, save.attempt);
    // The server's clock is behind by the time that the request took.
    if (game.status === "playing")
      next.attempt.clock.elapsedMs = Math.max(game.elapsed_ms, elapsedMs(save.attempt, Date.now()));
  }
  writeSave(slot, next);
  // A request that an earlier release made gets a hint of many steps, which the coach cannot show.
  if (hint && sent[0].move.type === "advise" && "use_notes" in body) announceHint(slot, next, hint);
}

/** @param {string} slot @param {Save} save @param {Refusal} refusal */
async function onRefusal(slot, save, refusal) {
  if (isGivenUp(save)) return writeSave(slot, undefined);
  if (isRefusal(refusal, "version_conflict", "not_found")) {
    writeSave(slot, save);
    return reconcile(slot);
  }
  // Only the server knows whether changed notes lead to another step, which counts again.
  if (isRefusal(refusal, "no_hints_left") && save.queue[0].move.type === "advise") {
    writeSave(slot, { ...save, queue: save.queue.slice(1) });
    return announce(slot, "noHintsLeft");
  }
  writeSave(slot, hasUnsentMoves(save) ? { ...save, inConflict: true, cause: "refused" } : { ...save, queue: [] });
  return reconcile(slot);
}

/** For what this device cannot foresee: steps made elsewhere, and a board that it has not seen. @param {string} route */
export function actOnServer(route, slot = currentSlot()) {
  return inTurn(async () => {
    await sendAll();
    await reconcile(slot);
    const save = readSave(slot);
    if (!save || save.inConflict || save.local) return;
    /** @type {{game: Game}} */
    const { game } = await request("POST", `games/${save.game.id}/${route}`, { version: save.game.version });
    const theirs = await saveOf(game, save.puzzle);
    const now = readSave(slot);
    if (now?.game.id === game.id && now.queue.length === 0) writeSave(slot, theirs);
  });
}
