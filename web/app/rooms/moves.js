// Sends the moves that are queued in a room, each exactly once, as the package does a game's. They name no version:
// a race has no time for questions, and a shared board has always moved on.

/** @import { Game, Hint, Move, Room, Save, Sending } from "../types.js" */
import { newKey } from "../../sdk/src/connection.js";
import { keepProblem } from "../../sdk/src/errors.js";
import { changesBoard } from "../../sdk/src/sync/queue.js";
import { MINIMAL } from "../../sdk/src/sync/requests.js";
import { Problem, isProblem, request } from "../api.js";
import { ROOM, read, readSave, write, writeSave } from "../storage.js";
import { announce, announceHint } from "../sync/news.js";
import { onRaceBoard, onSharedBoard, reloadRace } from "./saves.js";
import { takeRoom } from "./visit.js";

/** @type {Record<string, import("../texts.js").TextKey | undefined>} */
const REFUSALS = { changed_since: "changedSince", nothing_to_undo: "nothingToUndo", no_hints_left: "noHintsLeft" };

/** Queues a step whose outcome only the server knows. @param {"undo" | "redo"} type */
export function queueUnforeseen(type) {
  const save = readSave(ROOM);
  const queued = { move: { type }, at: Date.now(), elapsedMs: 0, offline: false };
  if (save) writeSave(ROOM, { ...save, queue: [...save.queue, queued] });
}

/** Whether the move would change a teammate's right digit in a strict game. The server would refuse it. @param {Save} save @param {Move} move */
export function isTeammatesForGood({ game, puzzle, authors }, move) {
  if (!authors || game.mode !== "strict" || (move.type !== "place" && move.type !== "erase")) return false;
  const [visit, { row, column }] = [read("visit"), move];
  const [digit, author] = [visit?.room.board?.values[row][column], authors[row * game.size + column]];
  const isRepeat = move.type === "place" && move.value === digit;
  return author !== undefined && author !== visit?.playerId && digit === puzzle?.solution?.[row][column] && !isRepeat;
}

/** Call it in turn. */
export async function sendRoomMoves() {
  for (let save = readSave(ROOM); save?.queue.length; save = readSave(ROOM)) await sendFirst(save);
}

/** @param {Save} save @returns {Sending} */
function firstRequest({ game, room, queue: [{ move, change }] }) {
  const sending = { key: newKey(), count: 1 };
  if (move.type === "advise") return { ...sending, route: "hints", body: { level: move.level, use_notes: true } };
  if (move.type === "undo" || move.type === "redo") return { ...sending, route: move.type, body: {} };
  if (room !== "together" || !change || (move.type !== "place" && move.type !== "erase"))
    return { ...sending, route: "moves", body: move };
  // The digit that the player saw is the one that they left, with the move's bits flipped back.
  const [, flipped = 0] = change.step.find(([cell]) => cell === move.row * game.size + move.column) ?? [];
  const seen = (move.type === "place" ? move.value : 0) ^ flipped;
  return { ...sending, route: `moves?replaces=${seen}`, body: move };
}

/** @param {Save} before */
async function sendFirst(before) {
  const sending = before.sending ?? firstRequest(before);
  writeSave(ROOM, { ...before, sending });
  const path = `${before.room === "race" ? "games" : "rooms"}/${before.game.id}/${sending.route}`;
  /** @type {{game?: Game, room?: Room, hint?: Hint} | Problem} */
  const answer = await request("POST", path, sending.body, sending.key, before.room === "race" ? MINIMAL : {}).catch(
    keepProblem,
  );
  if (!(answer instanceof Problem) && answer.room) takeRoom(answer.room);
  const save = readSave(ROOM);
  if (save?.sending?.key !== sending.key) return;
  if (answer instanceof Problem) return onRefusal(save, answer);
  const next = goOn({ ...save, queue: save.queue.slice(1) }, answer.game);
  if (answer.hint) announceHint(ROOM, next, answer.hint);
}

/** @param {Save} save Without the moves that have their answer. @param {Game} [game] */
function goOn(save, game) {
  const [visit, answered] = [read("visit"), { ...save, sending: undefined }];
  const isShared = visit && save.room === "together";
  const next = isShared ? onSharedBoard(answered, visit) : game ? onRaceBoard(answered, game) : answered;
  writeSave(ROOM, next);
  return next;
}

/** @param {Save} save @param {Problem} refusal */
async function onRefusal(save, refusal) {
  const isTooLate = isProblem(refusal, "room_ended", "game_ended", "not_found");
  const visit = read("visit");
  if (isTooLate && visit) write("visit", { ...visit, lateMoves: save.queue.filter(changesBoard).length });
  goOn({ ...save, queue: isTooLate ? [] : save.queue.slice(1) });
  try {
    await reloadRace();
  } finally {
    // Last, because a change of the board takes a message away.
    if (isProblem(refusal, "changed_since") && save.queue[0].move.type !== "undo") announce(ROOM, "teammateWasFirst");
    else if (!isTooLate) announce(ROOM, REFUSALS[refusal.code] ?? "moveRefused");
  }
}
