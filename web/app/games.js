// Which game is in which slot. Each variant has a slot, and so have the daily puzzle, the collections and a room.

/** @import { Game, Level, Puzzle, Rules, Save, Schemas, Variant } from "./types.js" */
import { hasEnded, hasProgress } from "../sdk/src/attempts.js";
import { newKey } from "../sdk/src/connection.js";
import { hasUnsentMoves } from "../sdk/src/sync/queue.js";
import { reconcile } from "../sdk/src/sync/reconcile.js";
import { retire } from "../sdk/src/sync/retired.js";
import { localSave, rulesOf as gameRules, saveOf } from "../sdk/src/sync/saves.js";
import { askEither, request, send } from "./api.js";
import { device } from "./device.js";
import { Complaint, confirm, waitFor } from "./dialog.js";
import { isEmbedded } from "./embed/link.js";
import { isMix, rulesOf } from "./puzzle-rules.js";
import { shownVisit } from "./rooms/visit.js";
import { COLLECTION, ROOM, currentSlot, read, readSave, write, writeSave } from "./storage.js";
import { act, actOnServer, inTurn, sendAll, sendSoon } from "./sync.js";
import { comeBack, stepAway } from "./sync/presence.js";
import { t } from "./texts.js";
import { CUSTOM } from "./variants.js";

export const DAILY = "daily";
const MISTAKE_LIMIT = 3;

/** @typedef {Partial<Level & Rules> & {technique?: string, puzzle?: Puzzle}} Wishes */

/** @param {string} id @returns {Variant | undefined} */
export function variantOf(id) {
  if (id === CUSTOM) return { id, name: t("custom"), rules: "", default_mode: "relaxed", levels: [] };
  return read("variants")?.find((variant) => variant.id === id);
}

/** The rules of the current game, as one paragraph. */
export function currentRules() {
  const { game, puzzle } = readSave() ?? {};
  if (puzzle && isMix(puzzle)) return rulesOf(puzzle).join(" ");
  return variantOf(game?.variant ?? shownVisit()?.room.variant ?? currentSlot())?.rules ?? "";
}

/** @param {{variant: string}} level */
export const variantName = ({ variant }) => variantOf(variant)?.name ?? variant;

export async function loadVariants() {
  /** @type {Schemas["VariantList"]} */
  const { items } = await send("GET", "variants");
  write("variants", items);
}

/** @param {string} slot @param {Save} save */
export function put(slot, save) {
  const old = readSave(slot);
  // An unfinished puzzle of a collection can be taken up again, unless this is its restart.
  const isOther = old?.game.collection !== save.game.collection || old?.game.index !== save.game.index;
  retire(device, old, old?.game.collection !== undefined && isOther && !hasEnded(old.attempt));
  writeSave(slot, save);
  sendSoon();
}

/** @param {Puzzle} puzzle */
function refuseIfFull({ givens }) {
  if (givens.flat().every(Boolean)) throw new Complaint(t("alreadyFull"));
}

/** A game begins here, and reaches the server as its moves do. @param {Puzzle} puzzle @param {Wishes} wishes */
export function start(puzzle, wishes = {}) {
  refuseIfFull(puzzle);
  const mode =
    wishes.mode ?? readSave(puzzle.variant)?.game.mode ?? variantOf(puzzle.variant)?.default_mode ?? "strict";
  const defaults = { mode, mistake_limit: mode === "strict" ? MISTAKE_LIMIT : 0, auto_clean_notes: true };
  put(puzzle.variant, localSave(device, puzzle, { ...defaults, ...wishes }));
}

/** @param {string} variant @param {Wishes} wishes @returns {Promise<Puzzle>} */
export async function choosePuzzle(variant, { size = 9, difficulty = "easy", technique } = {}) {
  const order = { variant, size, ...(technique ? { technique } : { difficulty }) };
  // The server has puzzles ready, and the engine takes longer for a technique.
  if (device.engine && !technique) return device.engine.generate(order);
  const query = new URLSearchParams({ ...order, size: `${size}` });
  const { items } = await askEither(`puzzles?${query}`, async (engine) => ({ items: [await engine.generate(order)] }));
  return items[0];
}

/** Brings the current slot up to date. An empty one gets the player's newest game of its variant, or an easy one. */
export function catchUp() {
  return inTurn(async () => {
    await sendAll();
    await reconcile(device, currentSlot());
    // An embed's link says what belongs in its slot, and a room what belongs in its own.
    if (isEmbedded || currentSlot() === ROOM) return;
    if ([DAILY, COLLECTION].includes(currentSlot()) && !readSave()) write("slot", undefined);
    const variant = currentSlot();
    if (readSave(variant)) return;
    /** @type {Schemas["GameList"]} */
    const { items } = await request("GET", `games?variant=${variant}&status=playing,paused`);
    const games = items.filter((game) => !game.daily_date && !game.collection && !game.room_id);
    const newest = games.find((game) => game.has_progress) ?? games.at(0);
    const found = newest && (await saveOf(device, await request("GET", `games/${newest.id}`)));
    const puzzle = found || readSave(variant) || variant === CUSTOM ? undefined : await choosePuzzle(variant, {});
    // The player may have started a game meanwhile.
    if (readSave(variant)) return;
    if (puzzle) start(puzzle);
    else writeSave(variant, found);
    if (puzzle && variant !== currentSlot()) stepAway(false, variant);
  });
}

let isStartingHere = false;

/** Fills an empty slot without asking the server for the player's games. */
export async function startHere() {
  const variant = currentSlot();
  if (isEmbedded || isStartingHere || readSave() || !variantOf(variant)?.levels.length) return;
  isStartingHere = true;
  const puzzle = await (await device.ready).generate({ variant }).finally(() => (isStartingHere = false));
  if (!readSave(variant)) start(puzzle);
}

/** @param {Level} one @param {Level} other */
export const isSameLevel = (one, other) =>
  one.variant === other.variant && one.size === other.size && one.difficulty === other.difficulty;

/** @param {string} slot */
export function switchTo(slot) {
  if (slot === currentSlot()) return;
  stepAway();
  write("slot", slot);
  comeBack();
}

/** Asks first if the slot's game has progress to lose. @param {string} slot */
export async function mayLose(slot) {
  const save = readSave(slot);
  return (
    !save ||
    !hasProgress(save) ||
    confirm(t("loseTitle"), t("loseText", { variant: variantName(save.game) }), t("loseYes"))
  );
}

/**
 * Starts a game in place of the variant's saved one, unless the player says no.
 * @param {string} variant
 * @param {Wishes} wishes
 * @param {AbortSignal} [cancelled]
 */
export async function replaceGame(variant, wishes, cancelled) {
  // Nobody is asked to give up their game for one that cannot start.
  if (wishes.puzzle) refuseIfFull(wishes.puzzle);
  if (cancelled?.aborted || !(await mayLose(variant))) return false;
  const puzzle = wishes.puzzle ?? (await choosePuzzle(variant, wishes));
  if (cancelled?.aborted) return false;
  start(puzzle, wishes);
  switchTo(variant);
  return true;
}

/** A puzzle that is under way goes on. @param {Puzzle} puzzle @param {AbortSignal} [cancelled] */
export async function playPuzzle(puzzle, cancelled) {
  const save = readSave(puzzle.variant);
  if (save?.puzzle?.code !== puzzle.code || hasEnded(save.attempt))
    return void (await replaceGame(puzzle.variant, { puzzle }, cancelled));
  if (cancelled?.aborted) return;
  switchTo(puzzle.variant);
  await resume();
}

export async function restart() {
  await device.ready;
  const slot = currentSlot();
  if (!(await mayLose(slot))) return;
  const save = readSave(slot);
  // An ending that the server has not heard of must reach it by itself, whatever becomes of the next attempt.
  if (save?.puzzle && (save.local || (hasEnded(save.attempt) && hasUnsentMoves(save))))
    put(slot, localSave(device, save.puzzle, save.game));
  else if (!act({ type: "restart" }, slot)) await waitFor(t("restart"), actOnServer("restart", slot));
}

/**
 * An unfinished daily game is never lost: the server gives it back when it is asked for again.
 * @param {string} date
 * @param {{variant: string, size?: number, difficulty: string}} level
 * @param {AbortSignal} [cancelled]
 */
export async function playDaily(date, { variant, size = 9, difficulty }, cancelled) {
  const old = readSave(DAILY);
  const isSame = old?.game.daily_date === date && isSameLevel(old.game, { variant, size, difficulty });
  if (old && hasEnded(old.attempt)) {
    if (!(await confirm(t("daily"), t(isSame ? "dailyAgain" : "dailyReplace"), t("play")))) return;
  } else if (old?.local && !isSame && !(await mayLose(DAILY))) return;

  if (!old || !isSame || hasEnded(old.attempt))
    await inTurn(async () => {
      await sendAll();
      if (readSave(DAILY)?.inConflict) throw new Complaint(t("conflictTitle"));
      if (cancelled?.aborted) return;
      const asked = await fetchDaily(date, { variant, size, difficulty });
      if (!cancelled?.aborted) return put(DAILY, asked);
      retire(device, asked);
      sendSoon();
    });
  if (cancelled?.aborted) return;
  switchTo(DAILY);
  await resume();
}

/** @param {string} date @param {Level} level */
export async function fetchDaily(date, level) {
  const body = { daily_date: date, ...level, auto_clean_notes: true };
  return saveOf(device, /** @type {Game} */ (await request("POST", "games", body, newKey())));
}

export async function resume() {
  if (readSave()?.attempt.status === "paused") await device.ready;
  if (readSave()?.attempt.status === "paused" && !isReviveOffered(readSave()) && !act({ type: "resume" }))
    await actOnServer("resume");
}

/** The mistakes at which the attempt stops, with one more for each revive. 0 means no limit. @param {Save} save */
export const mistakeLimit = ({ game, attempt }) =>
  gameRules(game).mistake_limit && gameRules(game).mistake_limit + (attempt.revived ?? 0);

/** @param {Save | undefined} save */
export const isReviveOffered = (save) =>
  save?.attempt.status === "paused" && mistakeLimit(save) > 0 && save.attempt.mistakes >= mistakeLimit(save);
