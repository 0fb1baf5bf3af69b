// Follows the room's events. A page out of sight hangs up, because a browser has few connections for all of its tabs.

/** @import { Room, RoomEvent, Visit } from "../types.js" */
import { withEvent } from "../../sdk/src/rooms/events.js";
import { Follower } from "../../sdk/src/rooms/follower.js";
import { attempt } from "../actions.js";
import { ignoreUnreachable } from "../api.js";
import { connection } from "../device.js";
import { switchTo } from "../games.js";
import { closeLearn } from "../learn/screen.js";
import { ROOM, currentSlot, read, readSave, write } from "../storage.js";
import { inTurn, sendSoon } from "../sync.js";
import { isLeaving, playAgain, showShutOut } from "./membership.js";
import { loadSave, reloadRace, updateSave } from "./saves.js";
import { aheadOf, isDone, isInLobby, msUntil, ownMember, shownVisit, takeRoom } from "./visit.js";

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;

/** Fires "event" with each event about another member as `detail`. */
export const roomNews = new EventTarget();

/** @type {string | undefined} The room's id. */
let followed;
/** @type {Follower | undefined} */
let follower;
/** @type {string | undefined} The id of the room whose board is being loaded, or is not to be had. */
let loading;
let wasInLobby = false;

/** Call it after every change. */
export function followRoom() {
  const visit = read("visit");
  const isWanted = visit && !document.hidden && (currentSlot() === ROOM || !isDone(visit));
  const id = isWanted ? visit.room.id : undefined;
  if (id !== followed) {
    followed = id;
    reconnectRoom();
  }
  const hasBegun = visit !== undefined && !isInLobby(visit.room);
  const isNews = hasBegun && wasInLobby;
  wasInLobby = visit !== undefined && !hasBegun;
  if (isNews) {
    switchTo(ROOM);
    closeLearn();
  }
  if (!hasBegun || readSave(ROOM)) loading = undefined;
  else if (loading !== visit.room.id) loadAfter(visit, msUntil(visit, visit.room.starts_at));
}

export function reconnectRoom() {
  follower?.stop();
  const listener = {
    version: () => read("visit")?.room.version,
    onRoom,
    onEvent,
    onGone: () => isLeaving() || showShutOut("roomGone"),
  };
  follower = followed ? new Follower(connection, followed, listener) : undefined;
}

/** @param {Room} room @param {boolean} isLatest */
function onRoom(room, isLatest) {
  const visit = read("visit");
  if (visit?.room.id !== room.id) return;
  // A room that ends before its start has let all of its members go.
  const isCalledOff = room.status === "ended" && isInLobby(room);
  if (ownMember({ ...visit, room })?.status === "left" && !isCalledOff && !isLeaving())
    return showShutOut("removedText");
  takeRoom(room, isLatest);
  updateSave();
  sendSoon();
  void inTurn(reloadRace).catch(ignoreUnreachable);
}

/** @param {RoomEvent} event */
function onEvent(event) {
  const visit = read("visit");
  if (!visit || visit.room.id !== followed) return;
  const isOwn = event.player_id === visit.playerId;
  if (isOwn && event.type === "left") return isLeaving() ? undefined : showShutOut("removedText");
  if (event.room) takeRoom(event.room);
  else if (event.version > visit.room.version) {
    const aheadMs = event.now ? aheadOf(event.now) : visit.aheadMs;
    write("visit", { ...visit, room: withEvent(visit.room, event), aheadMs });
  }
  updateSave();
  // The stranger has turned the rematch down, and the player still wants a race.
  if (event.type === "ended" && visit.isRematch && isInLobby(visit.room) && shownVisit() && !isLeaving())
    void attempt(() => playAgain(visit));
  if (isOwn && isFromElsewhere(event)) void inTurn(reloadRace).catch(ignoreUnreachable);
  if (event.player_id && !isOwn) roomNews.dispatchEvent(new CustomEvent("event", { detail: event }));
}

/** Whether the player's counts in a race are not those of this device's game. @param {RoomEvent} event */
function isFromElsewhere({ filled, mistakes }) {
  const save = readSave(ROOM);
  return (
    save?.room === "race" && !save.queue.length && (filled !== save.game.filled || mistakes !== save.game.mistakes)
  );
}

/** @param {Visit} visit @param {number} delayMs */
function loadAfter(visit, delayMs) {
  loading = visit.room.id;
  setTimeout(async () => {
    if (loading !== visit.room.id) return;
    const isLoaded = await loadSave(visit).catch(ignoreUnreachable);
    if (!isLoaded && loading === visit.room.id) loadAfter(visit, isLoaded === false ? FIRST_RETRY_MS : LAST_RETRY_MS);
  }, delayMs);
}
