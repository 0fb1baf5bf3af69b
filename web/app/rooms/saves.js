// Keeps the save in the room's slot in step with the server: it is the server's board, with the queued moves on top.

/** @import { Attempt, Game, Puzzle, Save, Visit } from "../types.js" */
import { freshAttempt, hasEnded, notesByCell } from "../../sdk/src/attempts.js";
import { tryMove } from "../../sdk/src/sync/queue.js";
import { attemptOf, saveOf, withLanguage } from "../../sdk/src/sync/saves.js";
import { isProblem, request, send } from "../api.js";
import { device } from "../device.js";
import { ROOM, read, readSave, writeSave } from "../storage.js";
import { isDone, ownMember } from "./visit.js";

/** @param {Save} save @param {Attempt} confirmed @returns {Save} */
function replayed(save, confirmed) {
  const attempt = save.queue.reduce(
    (attempt, { move, at }) => tryMove(device, { ...save, attempt }, move, at)?.attempt ?? attempt,
    confirmed,
  );
  return { ...save, attempt };
}

/** @param {Visit} visit */
function ownStatus(visit) {
  if (!isDone(visit)) return "playing";
  return ownMember(visit)?.status === "completed" ? "completed" : "game_over";
}

/** @param {Save} save @param {Visit} visit @returns {Save} */
export function onSharedBoard(save, visit) {
  const { board, size, authors = [], total_mistakes: mistakes = 0, hints = 0 } = visit.room;
  if (!board) return save;
  const [values, notes] = [board.values.flat(), notesByCell(board.notes, size)];
  const advised = save.attempt.advised && `${values}` === `${save.attempt.values}`;
  const confirmed = { ...save.attempt, values, notes, past: [], mistakes, hints, advised, status: ownStatus(visit) };
  const byCell = Object.fromEntries(authors.map(({ row, column, player_id }) => [row * size + column, player_id]));
  return replayed({ ...save, authors: byCell }, confirmed);
}

/** Only the player changes this board, so it is right as it is until the queue is empty. @param {Save} save @param {Game} game @returns {Save} */
export const onRaceBoard = (save, game) => ({
  ...save,
  game,
  attempt: save.queue.length === 0 ? attemptOf(device, game, save.attempt) : save.attempt,
});

/** It waits while a move is under way, because nobody can tell whether the room has that move already. */
export function updateSave() {
  const [visit, save] = [read("visit"), readSave(ROOM)];
  if (!visit || !save || save.sending) return;
  const isCutShort = isDone(visit) && save.queue.length === 0 && !hasEnded(save.attempt);
  const ended = isCutShort ? { ...save, attempt: { ...save.attempt, status: ownStatus(visit) } } : save;
  const next = save.room === "together" ? onSharedBoard(save, visit) : ended;
  if (JSON.stringify(next) !== JSON.stringify(save)) writeSave(ROOM, next);
}

/** Fills the slot of a room that has begun. Says whether there is no need to ask again. @param {Visit} visit */
export async function loadSave({ room }) {
  const save = await (room.puzzle ? sharedSave(room, room.puzzle.code) : raceSave(room.game_id)).catch((error) => {
    if (isProblem(error, "not_found")) return undefined;
    throw error;
  });
  if (save && !save.puzzle) return false;
  const visit = read("visit");
  if (save && visit?.room.id === room.id && !readSave(ROOM))
    writeSave(ROOM, save.room === "together" ? onSharedBoard(save, visit) : save);
  updateSave();
  return true;
}

/** @param {string} [id] @returns {Promise<Save | undefined>} */
const raceSave = async (id) =>
  id ? { ...(await saveOf(device, await request("GET", `games/${id}`))), room: "race" } : undefined;

/** @param {Visit["room"]} room @param {string} code @returns {Promise<Save>} */
async function sharedSave({ id, variant, size, difficulty, mode, mistake_limit, hint_limit }, code) {
  /** @type {Puzzle} */
  const puzzle = await send("GET", `puzzles/${code}`);
  const rules = { mode, mistake_limit, hint_limit, auto_clean_notes: true };
  return {
    game: { id, version: 0, attempt: 1, undo_steps: 0, redo_steps: 0, variant, size, difficulty, ...rules },
    puzzle: withLanguage(device, puzzle),
    attempt: freshAttempt(puzzle.givens.flat(), Date.now()),
    queue: [],
    room: "together",
  };
}

/** For what the player did on another device, and for a move that was refused. Call it in turn. */
export async function reloadRace() {
  const before = readSave(ROOM);
  if (before?.room !== "race" || before.sending) return;
  /** @type {Game | undefined} */
  const game = await request("GET", `games/${before.game.id}`).catch((error) =>
    isProblem(error, "not_found") ? undefined : Promise.reject(error),
  );
  const save = readSave(ROOM);
  if (game && save?.game.id === game.id) writeSave(ROOM, onRaceBoard(save, game));
  updateSave();
}
