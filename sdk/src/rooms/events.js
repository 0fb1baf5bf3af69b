// What each event of the stream makes of a room.

/** @import { RoomEvent, RoomState, Schemas } from "../types.js" */

/** @param {RoomState} before @param {RoomEvent} event Any but `room`. @returns {RoomState} */
export function withEvent(before, event) {
  const { type, version, room_status: status, host_id } = event;
  const room = { ...before, version, status, host_id, members: withMember(before.members, event) };
  if (type === "move") return withCells(room, event);
  if (type === "rematch") return { ...room, next_room_id: event.next_room_id };
  if (type === "ended") return withWaitersAs("left", room);
  if (type !== "started") return room;
  return {
    ...withWaitersAs("playing", room),
    starts_at: event.starts_at,
    ends_at: event.ends_at,
    game_id: event.game_id,
  };
}

/** @param {string} status @param {RoomState} room @returns {RoomState} */
function withWaitersAs(status, room) {
  const members = room.members.map((member) => (member.status === "waiting" ? { ...member, status } : member));
  return { ...room, members };
}

/** @param {Schemas["RoomMember"][]} members @param {RoomEvent} event */
function withMember(members, event) {
  const { player_id, display_name, filled = 0, mistakes = 0, status, has_left = false, place, elapsed_ms } = event;
  if (!player_id || !status) return members;
  const { present = true } = event;
  const member = { player_id, display_name, filled, mistakes, status, has_left, present, place, elapsed_ms };
  const index = members.findIndex((other) => other.player_id === player_id);
  return index < 0 ? [...members, member] : members.with(index, member);
}

/** @param {RoomState} room @param {RoomEvent} event @returns {RoomState} */
function withCells(room, { cells = [], wrong = [], conflicts = [], total_mistakes, hints }) {
  if (!room.board) return room;
  /** @param {Schemas["Cell"]} place */
  const isKept = (place) => !cells.some(({ row, column }) => row === place.row && column === place.column);
  const values = structuredClone(room.board.values);
  const [notes, authors] = [room.board.notes.filter(isKept), room.authors?.filter(isKept) ?? []];
  for (const { row, column, value, notes: digits, author_id } of cells) {
    values[row][column] = value;
    if (digits.length > 0) notes.push({ row, column, values: digits });
    if (author_id) authors.push({ row, column, player_id: author_id });
  }
  return { ...room, board: { values, notes, wrong, conflicts }, authors, total_mistakes, hints };
}
