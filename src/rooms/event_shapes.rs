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
    /// Also the event's name: `room`, `joined`, `left`, `started`, `progress`, `move`, `finished`, `ended` or `rematch`.
    pub r#type: &'static str,
    /// The room's version after it, and also the event's id.
    pub version: u64,
    room_status: &'static str,
    host_id: String,
    /// In `room`: the whole state.
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<RoomBody>,
    /// In `joined`, `left`, `progress`, `move` and `finished`: the member, with all their fields down to `elapsed_ms`.
    #[serde(skip_serializing_if = "Option::is_none")]
    player_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    display_name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    external_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    filled: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistakes: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    has_left: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    elapsed_ms: Option<u64>,
    /// In `started`, like the fields down to `game_id`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    starts_at: Option<Instant>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    ends_at: Option<Instant>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    now: Option<Instant>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game_id: Option<String>,
    /// In `move`, like the fields down to `hints`: the cells that it changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<ChangedCell>>,
    /// Of the whole board, like `conflicts`.
    #[serde(skip_serializing_if = "Option::is_none")]
    wrong: Option<Vec<CellBody>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conflicts: Option<Vec<CellBody>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    total_mistakes: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hints: Option<u32>,
    /// In `rematch`.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_room_id: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct ChangedCell {
    row: u8,
    column: u8,
    /// 0 for an empty cell.
    value: u8,
    notes: Vec<u8>,
    /// Who entered the digit. After an undo, that may be somebody else.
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
        let RoomMember { player_id, display_name, external_id, filled, mistakes, status, has_left, place, elapsed_ms } =
            member;
        let (player_id, filled, mistakes, status) = (Some(player_id), Some(filled), Some(mistakes), Some(status));
        Self {
            player_id,
            display_name,
            external_id,
            filled,
            mistakes,
            status,
            has_left: Some(has_left),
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
