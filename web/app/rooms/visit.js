// The room that this browser is in. Its board has a slot of its own, so the player's other games stay as they are.

/** @import { Room, RoomMember, Visit } from "../types.js" */
import { hasEnded } from "../../sdk/src/attempts.js";
import { ROOM, currentSlot, read, write } from "../storage.js";

/** The visit, unless another slot is on the screen. */
export const shownVisit = () => (currentSlot() === ROOM ? read("visit") : undefined);

/** @param {Visit} visit @returns {RoomMember | undefined} */
export const ownMember = ({ room, playerId }) => room.members.find((member) => member.player_id === playerId);

/** Whether the player has nothing left to do here. In a race the others may still be playing. @param {Visit} visit */
export const isDone = (visit) => visit.room.status === "ended" || hasEnded(ownMember(visit) ?? { status: "" });

/** Also of a room that ended before it began. @param {Room} room */
export const isInLobby = (room) => room.starts_at === undefined;

/** A member who could still play, but whose page is closed or out of sight. @param {RoomMember} member */
export const isAway = ({ present, status }) => !present && (status === "waiting" || status === "playing");

/** The Date header has only whole seconds, which would not do for a countdown. @param {string} now The server's. */
export const aheadOf = (now) => Date.now() - Date.parse(now);

/** @param {Visit} visit @param {string} [instant] By the server's clock. */
export const msUntil = ({ aheadMs }, instant = "") => Date.parse(instant) + aheadMs - Date.now();

/** What the timer shows: the time that is left where there is a limit, and else the time played. @param {Visit} visit */
export function clockMs(visit) {
  const { starts_at, ends_at } = visit.room;
  if (isDone(visit)) return ownMember(visit)?.elapsed_ms;
  const played = Math.max(0, -msUntil(visit, starts_at) || 0);
  return starts_at && ends_at ? Math.max(0, Date.parse(ends_at) - Date.parse(starts_at) - played) : played;
}

/**
 * Keeps the room unless a later state is known, since answers and events overtake each other.
 * @param {Room} room
 * @param {boolean} [isLatest] It is, whatever its version: the server may have been restored from a backup.
 */
export function takeRoom(room, isLatest) {
  const visit = read("visit");
  if (visit?.room.id === room.id && (isLatest || room.version >= visit.room.version))
    write("visit", { ...visit, room, aheadMs: aheadOf(room.now) });
}
