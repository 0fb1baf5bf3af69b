//! The API's shapes of a room's events.

use engine::{Cell, Digit};
use play::room::{BoardNews, CellState, EventType, Room};
use serde::Serialize;
use shapes::{CellBody, Instant, cells};
use utoipa::ToSchema;

use super::shapes::{RoomBody, RoomMember, Showing, player_at};
use super::streams::Delivery;
use super::view::RoomView;

/// The data of one server-sent event. Each type has only its own fields.
#[derive(Default, Serialize, ToSchema)]
pub struct RoomEvent {
    /// In every event: its type, which is also its name in the stream. It is `room`, `joined`, `left`, `started`,
    /// `progress`, `move`, `finished`, `ended`, `rematch` or `presence`.
    pub r#type: &'static str,
    /// In every event: the room's version after the event, which is also the event's id.
    pub version: u64,
    /// In every event: the room's status after the event, which is `waiting`, `playing` or `ended`.
    room_status: &'static str,
    /// In every event: the id of the player who is the host after the event.
    host_id: String,
    /// In `room`: the whole state of the room.
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<RoomBody>,
    /// In an event about a member: their id. Those are `joined`, `left`, `presence`, `progress`, `move` and `finished`.
    #[serde(skip_serializing_if = "Option::is_none")]
    player_id: Option<String>,
    /// In an event about a member: the member's name, if they have one. They chose it, so
    /// show it as plain text.
    #[serde(skip_serializing_if = "Option::is_none")]
    display_name: Option<String>,
    /// In an event about a member: the app's own id for the member. Only the app's key is
    /// told it.
    #[serde(skip_serializing_if = "Option::is_none")]
    external_id: Option<String>,
    /// In an event about a member: how many cells hold a digit of the member's, right or
    /// wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    filled: Option<u16>,
    /// In an event about a member: the number of the member's mistakes.
    #[serde(skip_serializing_if = "Option::is_none")]
    mistakes: Option<u32>,
    /// In an event about a member: the member's status, which is `waiting`, `playing`,
    /// `completed`, `game_over` or `left`.
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<&'static str>,
    /// In an event about a member: whether the member has left or was removed.
    #[serde(skip_serializing_if = "Option::is_none")]
    has_left: Option<bool>,
    /// In an event about a member: whether the member is there.
    #[serde(skip_serializing_if = "Option::is_none")]
    present: Option<bool>,
    /// In an event about a member: the member's place, counting from 1, once they have
    /// earned one in a race.
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<u8>,
    /// In an event about a member: the member's time in milliseconds, once they have
    /// finished.
    #[serde(skip_serializing_if = "Option::is_none")]
    elapsed_ms: Option<u64>,
    /// In `started`: when play begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    starts_at: Option<Instant>,
    /// In `started`: when the time limit runs out, if the room has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    ends_at: Option<Instant>,
    /// In `started`: the server's clock, to count down by.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    now: Option<Instant>,
    /// In `started`: the id of your game, if the room is a race.
    #[serde(skip_serializing_if = "Option::is_none")]
    game_id: Option<String>,
    /// In `move`: the cells that the move changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<ChangedCell>>,
    /// In `move`: all cells of the board that are marked as wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    wrong: Option<Vec<CellBody>>,
    /// In `move`: all cells of the board whose digits conflict with a rule.
    #[serde(skip_serializing_if = "Option::is_none")]
    conflicts: Option<Vec<CellBody>>,
    /// In `move`: the number of mistakes of all members together.
    #[serde(skip_serializing_if = "Option::is_none")]
    total_mistakes: Option<u32>,
    /// In `move`: the number of hints of all members together.
    #[serde(skip_serializing_if = "Option::is_none")]
    hints: Option<u32>,
    /// In `rematch`: the id of the room in which the rematch is played.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_room_id: Option<String>,
}

/// A cell of a shared board, as a move has left it.
#[derive(Serialize, ToSchema)]
struct ChangedCell {
    /// The cell's row, counting from 0.
    row: u8,
    /// The cell's column, counting from 0.
    column: u8,
    /// The cell's digit, or 0 for an empty cell.
    value: u8,
    /// The digits that are noted in the cell.
    notes: Vec<u8>,
    /// The id of the player who entered the digit. After an undo, that may be somebody other than who moved.
    #[serde(skip_serializing_if = "Option::is_none")]
    author_id: Option<String>,
}

impl RoomEvent {
    /// `None` for an event that the room does not keep.
    pub fn new(view: &RoomView, delivery: Delivery, showing: Showing) -> Option<Self> {
        let room = view.room();
        let head = |kind: EventType, version, status: &'static str, host| Self {
            r#type: kind.id(),
            version,
            room_status: status,
            host_id: player_at(room, host),
            ..Self::default()
        };
        let Delivery::Event(version) = delivery else {
            let whole = Some(RoomBody::full(view, showing));
            return Some(Self { room: whole, ..head(EventType::Room, room.version, room.status.id(), room.host) });
        };
        let event = room.event(version)?;
        let mut body = head(event.kind, version, event.status.id(), event.host);
        if let Some((seat, standing)) = event.member {
            body = body.with_member(RoomMember::new(&room.member(seat).person, standing, showing.has_key));
        }
        Some(match (event.kind, &event.board) {
            (_, Some(board)) => body.with_board(room, board),
            (EventType::Started, _) => Self {
                starts_at: room.starts_at.map(Instant),
                ends_at: room.ends_at().map(Instant),
                now: Some(Instant(view.now)),
                game_id: view.game_id().map(|game| game.to_string()),
                ..body
            },
            (EventType::Rematch, _) => Self { next_room_id: view.next_room_id().map(|next| next.to_string()), ..body },
            _ => body,
        })
    }

    fn with_member(self, member: RoomMember) -> Self {
        let RoomMember {
            player_id,
            display_name,
            external_id,
            filled,
            mistakes,
            status,
            has_left,
            present,
            place,
            elapsed_ms,
        } = member;
        let (player_id, filled, mistakes, status) = (Some(player_id), Some(filled), Some(mistakes), Some(status));
        Self {
            player_id,
            display_name,
            external_id,
            filled,
            mistakes,
            status,
            has_left: Some(has_left),
            present: Some(present),
            place,
            elapsed_ms,
            ..self
        }
    }

    fn with_board(self, room: &Room, board: &BoardNews) -> Self {
        let changed = |(cell, state): &(Cell, CellState)| ChangedCell {
            row: cell.row(),
            column: cell.column(),
            value: state.digit.map_or(0, Digit::value),
            notes: state.notes.iter().map(Digit::value).collect(),
            author_id: state.author.map(|seat| player_at(room, seat)),
        };
        Self {
            cells: Some(board.changed.iter().map(changed).collect()),
            wrong: Some(cells(board.wrong.iter().copied())),
            conflicts: Some(cells(board.conflicts.iter().copied())),
            total_mistakes: Some(board.mistakes),
            hints: Some(board.hints),
            ..self
        }
    }
}
