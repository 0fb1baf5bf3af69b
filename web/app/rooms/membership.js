// The ways into a room and out of it. A browser is in one room at a time.

/** @import { TextKey } from "../texts.js" */
/** @import { Level, Room, Visit } from "../types.js" */
import { retire } from "../../sdk/src/sync/retired.js";
import { Problem, ignoreUnreachable, isOnline, request } from "../api.js";
import { device } from "../device.js";
import { confirm, showDialog, waitFor } from "../dialog.js";
import { paragraph } from "../dom.js";
import { catchUp, switchTo } from "../games.js";
import { ROOM, currentSlot, read, readSave, write, writeSave } from "../storage.js";
import { inTurn, sendAll, sendSoon } from "../sync.js";
import { t } from "../texts.js";
import { aheadOf, isDone, isInLobby, takeRoom } from "./visit.js";

let leavings = 0;

/** The news that the player has left is then no surprise. */
export const isLeaving = () => leavings > 0;

/** Asks first if the player is in the middle of a room's game. */
export async function mayLeave() {
  const visit = read("visit");
  if (!visit || isDone(visit) || isInLobby(visit.room)) return true;
  return confirm(t("leaveRoomTitle"), t(visit.room.type === "race" ? "leaveRaceText" : "leaveSharedText"), t("leave"));
}

/** @param {Room} room */
export async function signOff({ id, status }) {
  if (status === "ended") return;
  await request("POST", `rooms/${id}/leave`).catch((error) => {
    if (!(error instanceof Problem)) throw error;
  });
}

/** Sends what is queued, tells the server, and then runs `forget`. @param {Visit} visit @param {() => void} forget */
async function depart(visit, forget) {
  leavings++;
  try {
    // Nobody waits for a player who is done.
    if (isDone(visit) && !readSave(ROOM)?.queue.length) void signOff(visit.room).catch(ignoreUnreachable);
    else await inTurn(sendAll).then(() => signOff(visit.room));
    forget();
  } finally {
    leavings--;
  }
}

/** A race's game is deleted, or those that were given up would use up the player's share of games. */
function dropSave() {
  const save = readSave(ROOM);
  writeSave(ROOM, undefined);
  if (save?.room === "race") retire(device, { ...save, queue: [], sending: undefined });
  sendSoon();
}

/** Shows a room that the player has just become a member of, in place of the last one. @param {Room} room @param {string} playerId */
export async function enterRoom(room, playerId, isRematch = false) {
  const old = read("visit");
  const cameFrom = currentSlot() === ROOM ? old?.cameFrom : currentSlot();
  const replace = () => {
    write("visit", undefined);
    dropSave();
    write("visit", { room, playerId, aheadMs, cameFrom, isRematch });
  };
  const aheadMs = aheadOf(room.now);
  if (old?.room.id === room.id) takeRoom(room);
  else if (old) await depart(old, replace);
  else replace();
  switchTo(ROOM);
}

function goBack() {
  if (currentSlot() === ROOM) switchTo(read("visit")?.cameFrom ?? "classic");
  write("visit", undefined);
  dropSave();
  if (isOnline()) void catchUp().catch(ignoreUnreachable);
}

export async function leaveRoom() {
  const visit = (await mayLeave()) && read("visit");
  if (visit) await waitFor(t("leave"), depart(visit, goBack));
}

/** The server would answer with the matched room that the player is in, so they leave that first. @param {Level} level @returns {Promise<Room>} */
export async function findOpponent({ variant, size, difficulty }) {
  const visit = read("visit");
  if (visit?.room.matched && !isDone(visit)) await depart(visit, goBack);
  return request("POST", "rooms/match", { variant, size, difficulty });
}

/** A room that the player has put aside goes quietly once it is over. @param {TextKey} why */
export function showShutOut(why) {
  const visit = read("visit");
  const isMissed = visit && (currentSlot() === ROOM || !isDone(visit));
  goBack();
  if (isMissed) void showDialog(t("shutOutTitle"), [paragraph(t(why))]);
}

/** @param {Visit} visit */
export async function startRoom({ room }) {
  takeRoom(await request("POST", `rooms/${room.id}/start`));
}

/** After a search that found nobody, it searches again. @param {Visit} visit */
export async function playAgain({ room, playerId }) {
  const isSearch = room.matched && isInLobby(room);
  /** @type {Room} */
  const next = await (isSearch ? findOpponent(room) : request("POST", `rooms/${room.id}/rematch`));
  await enterRoom(next, playerId, room.matched && !isSearch);
}
