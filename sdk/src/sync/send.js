// Sends queued moves, each exactly once: a request is saved with its idempotency key before it leaves, and only that
// same request is sent until it has an answer.

/** @import { Device } from "../device.js" */
/** @import { GameState, Hint, Move, Save, Sending } from "../types.js" */
import { elapsedMs, isSameBoard } from "../attempts.js";
import { inSendingOrder } from "../collections/order.js";
import { hasNetwork } from "../connection.js";
import { Problem, Unreachable, ignoreUnreachable, isProblem, keepProblem } from "../errors.js";
import { answerAdvice, awaitsAdvice } from "./advice.js";
import { hasLocalWork, sendLocal } from "./local.js";
import { baseOf, hasUnsentMoves, restartsIn, withMove } from "./queue.js";
import { reconcile } from "./reconcile.js";
import { MINIMAL, bodyOf, nextRequest } from "./requests.js";
import { dispose, isGivenUp, isRetired } from "./retired.js";
import { attemptOf, saveOf } from "./saves.js";

/**
 * Plays a move here at once, and on the server as soon as possible. Says whether it did anything.
 * @param {Device} device @param {string} slot @param {Move} move
 */
export function act(device, slot, move) {
  const save = device.readSave(slot);
  const next = save && withMove(device, save, move);
  if (!next) return false;
  device.writeSave(slot, next);
  if (move.type === "advise" && (!device.connection.isOnline() || device.connection.isSlow()))
    void answerAdvice(device, slot);
  sendSoon(device);
  return true;
}

/** @param {Device} device */
export function sendSoon(device) {
  if (!device.connection.isOnline() || device.isSendingDue) return;
  device.isSendingDue = true;
  const send = async () => {
    device.isSendingDue = false;
    if (device.connection.isOnline()) await sendAll(device);
  };
  // A refusal here is one of the sign-up, which the next call that somebody waits for meets again.
  void device.inTurn(send).catch((error) => error instanceof Problem || ignoreUnreachable(error));
}

/** @param {Device} device */
export function hasWork(device) {
  return device.slots().some((slot) => {
    const save = device.readSave(slot);
    return save && !save.inConflict && (save.queue.length > 0 || hasLocalWork(save) || isRetired(slot));
  });
}

/** Call it in turn. @param {Device} device @param {string[]} first The slots to begin with. */
export async function sendAll(device, first = []) {
  try {
    // A batch and a report say when they were played, and any answer tells how far off this device's clock is.
    const saves = device.slots().flatMap((slot) => device.readSave(slot) ?? []);
    if (saves.some((save) => !save.inConflict && save.queue.some(({ offline }) => offline)))
      await device.connection.get("variants?limit=1");
    for (const slot of inSendingOrder(device, [...new Set([...first, ...device.slots()])]))
      await sendSlot(device, slot);
  } catch (error) {
    for (const slot of device.slots()) {
      const save = device.readSave(slot);
      // Moves that were made while a request hung were made offline too.
      if (save?.queue.some(({ offline }) => !offline))
        device.writeSave(slot, { ...save, queue: save.queue.map((queued) => ({ ...queued, offline: true })) });
      void answerAdvice(device, slot);
    }
    throw error;
  }
}

/** @param {Device} device @param {string} slot */
async function sendSlot(device, slot) {
  if (device.readSave(slot)?.room && !isRetired(slot) && device.listener.sendInRoom)
    return device.listener.sendInRoom(slot);
  await sendLocal(device, slot);
  for (
    let save = device.readSave(slot);
    save?.queue.length && !save.inConflict && !save.local;
    save = device.readSave(slot)
  )
    await sendNext(device, slot, save);
  if (isRetired(slot)) await dispose(device, slot);
}

/** @param {Device} device @param {string} slot @param {Save} before */
export async function sendNext(device, slot, before) {
  const sending = before.sending ?? (hasNetwork() ? nextRequest(device, before) : undefined);
  device.writeSave(slot, { ...before, sending });
  if (!sending) throw new Unreachable();
  const path = `games/${before.game.id}/${sending.route}`;
  /** @type {{game: GameState, hint?: Hint} | Problem} */
  const answer = await device.connection
    .request("POST", path, bodyOf(before, sending), sending.key, MINIMAL)
    .catch(keepProblem);
  const save = device.readSave(slot);
  if (save?.sending?.key !== sending.key) return;
  const answered = { ...save, sending: undefined };
  await (answer instanceof Problem
    ? onRefusal(device, slot, answered, answer)
    : onAnswer(device, slot, answered, sending, answer));
}

/** @param {Device} device @param {string} slot @param {Save} save @param {Sending} sending @param {{game: GameState, hint?: Hint}} answer */
async function onAnswer(device, slot, save, { count, body }, { game, hint }) {
  const [sent, queue] = [save.queue.slice(0, count), save.queue.slice(count)];
  const next = { ...save, game, queue };
  // The answer to a repeat shows the game as it is now, so it can hold another device's moves.
  // Then the old version stays, and the two are compared.
  const differs = queue.length > 0 && game.board && !isSameBoard(baseOf(next), attemptOf(device, game));
  if (game.version > save.game.version + 1 || differs) {
    device.writeSave(slot, { ...next, game: { ...save.game, attempt: save.game.attempt + restartsIn(sent) } });
    if (game.version !== save.game.version && !isGivenUp(save)) await reconcile(device, slot);
    return;
  }
  if (queue.length === 0) {
    next.attempt = attemptOf(device, game, save.attempt);
    // The server's clock is behind by the time that the request took.
    if (game.status === "playing")
      next.attempt.clock.elapsedMs = Math.max(game.elapsed_ms, elapsedMs(save.attempt, Date.now()));
    next.attempt.startedAt &&= Math.min(next.attempt.startedAt, save.attempt.startedAt ?? Infinity);
  }
  device.writeSave(slot, next);
  // A request that an earlier release made gets a hint of many steps, which the coach cannot show.
  if (hint && awaitsAdvice(sent[0]) && "use_notes" in body) device.listener.onHint?.(slot, next, hint);
}

/** @param {Device} device @param {string} slot @param {Save} save @param {Problem} refusal */
async function onRefusal(device, slot, save, refusal) {
  if (isGivenUp(save)) return device.writeSave(slot, undefined);
  if (isProblem(refusal, "version_conflict", "not_found")) {
    device.writeSave(slot, save);
    return reconcile(device, slot);
  }
  // Only the server knows whether changed notes lead to another step, which counts again.
  if (isProblem(refusal, "no_hints_left") && save.queue[0].move.type === "advise") {
    device.writeSave(slot, { ...save, queue: save.queue.slice(1) });
    return device.listener.onNews?.(slot, "noHintsLeft");
  }
  device.writeSave(
    slot,
    hasUnsentMoves(save) ? { ...save, inConflict: true, cause: "refused" } : { ...save, queue: [] },
  );
  return reconcile(device, slot);
}

/**
 * For what this device cannot foresee: steps made elsewhere, and a board that it has not seen.
 * @param {Device} device @param {string} slot @param {string} route
 */
export function actOnServer(device, slot, route) {
  return device.inTurn(async () => {
    await sendAll(device, [slot]);
    await reconcile(device, slot);
    const save = device.readSave(slot);
    if (!save || save.inConflict || save.local) return;
    /** @type {{game: GameState}} */
    const { game } = await device.connection.request("POST", `games/${save.game.id}/${route}`, {
      version: save.game.version,
    });
    const theirs = await saveOf(device, game, save.puzzle);
    const now = device.readSave(slot);
    if (now?.game.id === game.id && now.queue.length === 0) device.writeSave(slot, theirs);
  });
}
