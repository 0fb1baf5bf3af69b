// Follows the room's events. A page out of sight hangs up, because a browser has few connections for all of its tabs.

/** @import { Room, RoomEvent, Visit } from "../types.js" */
import { ignoreUnreachable, isRefusal, request } from "../api.js";
import { switchTo } from "../games.js";
import { ROOM, currentSlot, read, readSave, write } from "../storage.js";
import { inTurn, sendSoon } from "../sync.js";
import { EVENT_TYPES, withEvent } from "./events.js";
import { isLeaving, showShutOut } from "./membership.js";
import { loadSave, reloadRace, updateSave } from "./saves.js";
import { aheadOf, isDone, isInLobby, msUntil, ownMember, takeRoom } from "./visit.js";

/** A page does not see the stream's keep-alive comments, so only asking tells a quiet room from a dead connection. */
const LONGEST_QUIET_MS = 20_000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;

/** Fires "event" with each event about another member as `detail`. */
export const roomNews = new EventTarget();

/** @type {string | undefined} The room's id. */
let followed;
/** @type {EventSource | undefined} */
let source;
let failures = 0;
let refreshTimer = 0;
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
  if (isNews) switchTo(ROOM);
  if (!hasBegun || readSave(ROOM)) loading = undefined;
  else if (loading !== visit.room.id) loadAfter(visit, msUntil(visit, visit.room.starts_at));
}

export function reconnectRoom() {
  hangUp();
  failures = 0;
  refreshAfter(0);
}

function hangUp() {
  source?.close();
  source = undefined;
}

/** @param {number} delayMs */
function refreshAfter(delayMs) {
  clearTimeout(refreshTimer);
  const id = followed;
  if (id) refreshTimer = setTimeout(() => refresh(id), delayMs);
}

/** The browser would reconnect by itself, but not after an error's status, and it would not say which that was. */
function retry() {
  hangUp();
  refreshAfter(Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++) * (0.5 + Math.random() / 2));
}

/** @param {string} id */
async function refresh(id) {
  const known = read("visit")?.room.version;
  /** @type {Room} */
  let room;
  try {
    room = await request("GET", `rooms/${id}`);
  } catch (error) {
    if (id !== followed) return;
    return isRefusal(error, "not_found") && !isLeaving() ? showShutOut("roomGone") : retry();
  }
  const visit = read("visit");
  if (id !== followed || visit?.room.id !== id) return;
  if (ownMember({ ...visit, room })?.status === "left" && !isLeaving()) return showShutOut("removedText");
  const isLatest = visit.room.version === known;
  if (isLatest && room.version !== known) hangUp();
  takeRoom(room, isLatest);
  updateSave();
  if (!source) listen(room);
  refreshAfter(LONGEST_QUIET_MS);
  sendSoon();
  void inTurn(reloadRace).catch(ignoreUnreachable);
}

/** @param {Room} room */
function listen({ events_url, version }) {
  // The page may be served below a prefix, as all of its requests allow.
  source = new EventSource(`.${events_url}&last_event_id=${version}`);
  source.onopen = () => (failures = 0);
  source.onerror = retry;
  for (const type of EVENT_TYPES) source.addEventListener(type, ({ data }) => onEvent(JSON.parse(data)));
}

/** @param {RoomEvent} event */
function onEvent(event) {
  const visit = read("visit");
  if (!visit || visit.room.id !== followed) return;
  refreshAfter(LONGEST_QUIET_MS);
  const isOwn = event.player_id === visit.playerId;
  if (isOwn && event.type === "left") return isLeaving() ? undefined : showShutOut("removedText");
  if (event.room) takeRoom(event.room);
  else if (event.version > visit.room.version) {
    const aheadMs = event.now ? aheadOf(event.now) : visit.aheadMs;
    write("visit", { ...visit, room: withEvent(visit.room, event), aheadMs });
  }
  updateSave();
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
