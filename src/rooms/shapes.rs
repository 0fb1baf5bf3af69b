use engine::Cell;
use play::ids::{PlayerId, RoomId};
use play::room::{Person, Room, Seat, Standing};
use serde::Serialize;
use shapes::{Board, Instant, PuzzleBody};
use texts::Language;
use utoipa::ToSchema;

use super::view::RoomView;
use crate::http::{admitted_as, from_head, wanted_language};
use crate::players::Visitor;

/// What of a request decides how a room is shown.
#[derive(Clone, Copy)]
pub struct Showing {
    pub language: Language,
    pub has_key: bool,
}

from_head!(Showing, |request| Ok(Showing {
    language: wanted_language(request)?.0,
    has_key: admitted_as::<Visitor>(request)?.key.is_some()
}));

/// All that a room holds of one player.
#[derive(Serialize, ToSchema)]
pub struct RoomRecord {
    id: String,
    r#type: &'static str,
    member: RoomMember,
}

impl RoomRecord {
    pub fn of(id: RoomId, room: &Room, player: PlayerId) -> Option<Self> {
        let member = room.find(player).map(|member| RoomMember::new(&member.person, member.standing, true))?;
        Some(Self { id: id.to_string(), r#type: room.settings.kind.id(), member })
    }
}

/// A room as you see it.
#[derive(Serialize, ToSchema)]
#[schema(as = Room)]
pub struct RoomBody {
    id: String,
    /// Goes up by one with every event.
    version: u64,
    /// `race` or `together`.
    r#type: &'static str,
    /// `waiting`, `playing` or `ended`.
    status: &'static str,
    /// Whether it is a race of strangers, which starts by itself.
    matched: bool,
    /// Any player of the app who has it can join.
    invite_code: String,
    host_id: String,
    variant: &'static str,
    size: u8,
    difficulty: &'static str,
    mode: &'static str,
    /// 0 means no limit.
    mistake_limit: u16,
    max_players: u8,
    /// How many open cells the puzzle has.
    to_fill: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    time_limit_ms: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    starts_at: Option<Instant>,
    /// When the time limit runs out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    ends_at: Option<Instant>,
    /// The server's clock, to count down by.
    #[schema(value_type = String, format = DateTime)]
    now: Instant,
    /// In the order in which they joined, with those who have left, of whom the earliest give way beyond 100 members.
    members: Vec<RoomMember>,
    /// Your game, once a race has been started.
    #[serde(skip_serializing_if = "Option::is_none")]
    game_id: Option<String>,
    /// A path on this server that needs no token. Keep it to yourself.
    #[serde(skip_serializing_if = "Option::is_none")]
    events_url: Option<String>,
    /// Somebody has asked for a rematch. Ask too, to join it.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_room_id: Option<String>,
    /// Only on a shared board, like all fields below.
    #[serde(skip_serializing_if = "Option::is_none")]
    total_mistakes: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hints: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint_limit: Option<u16>,
    /// Left out in lists, like `board` and `authors`.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<PuzzleBody>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Board>,
    /// Who entered each digit.
    #[serde(skip_serializing_if = "Option::is_none")]
    authors: Option<Vec<Author>>,
}

#[derive(Serialize, ToSchema)]
pub struct RoomMember {
    pub(super) player_id: String,
    /// Chosen by its player, so show it as text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) display_name: Option<String>,
    /// Only for the app's key.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) external_id: Option<String>,
    /// How many cells hold a digit of theirs, right or wrong.
    pub(super) filled: u16,
    pub(super) mistakes: u32,
    /// `waiting`, `playing`, `completed`, `game_over` or `left`.
    pub(super) status: &'static str,
    /// Whether they have left or were removed. Somebody who had finished keeps their `status`.
    pub(super) has_left: bool,
    /// In a race that they have completed, unless that was faster than the app believes. Counts from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) place: Option<u8>,
    /// Once they have finished.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) elapsed_ms: Option<u64>,
}

#[derive(Serialize, ToSchema)]
struct Author {
    row: u8,
    column: u8,
    player_id: String,
}

impl RoomBody {
    pub fn full(view: &RoomView, showing: Showing) -> Self {
        let (room, shared) = (view.room(), view.room().shared_game().ok());
        let author = |&(index, seat): &(u8, Seat)| {
            let cell = Cell::from_index(index);
            Author { row: cell.row(), column: cell.column(), player_id: player_at(room, seat) }
        };
        Self {
            puzzle: shared.map(|game| PuzzleBody::without_solution(&game.puzzle, showing.language)),
            board: shared.map(Board::of),
            authors: shared.map(|_| room.authors.iter().map(author).collect()),
            ..Self::summary(view, showing)
        }
    }

    pub fn summary(view: &RoomView, showing: Showing) -> Self {
        let (id, room) = (view.id, view.room());
        let (settings, level, shared) = (room.settings, room.game.puzzle.level(), room.shared_game().ok());
        Self {
            id: id.to_string(),
            version: room.version,
            r#type: settings.kind.id(),
            status: room.status.id(),
            matched: settings.is_matched,
            invite_code: view.invite_code(),
            host_id: player_at(room, room.host),
            variant: level.variant.id(),
            size: level.size,
            difficulty: level.difficulty.id(),
            mode: room.game.rules.mode.id(),
            mistake_limit: room.game.mistake_limit(),
            max_players: settings.max_players,
            to_fill: room.game.open_cells() as u16,
            time_limit_ms: settings.time_limit_ms,
            starts_at: room.starts_at.map(Instant),
            ends_at: room.ends_at().map(Instant),
            now: Instant(view.now),
            members: room.members.iter().map(|it| RoomMember::new(&it.person, it.standing, showing.has_key)).collect(),
            game_id: view.game_id().map(|game| game.to_string()),
            events_url: view.ticket().map(|ticket| format!("/v1/rooms/{id}/events?ticket={ticket}")),
            next_room_id: view.next_room_id().map(|next| next.to_string()),
            total_mistakes: shared.map(|game| game.attempt.mistakes),
            hints: shared.map(|game| game.attempt.hints),
            hint_limit: shared.and_then(|game| game.rules.hint_limit),
            puzzle: None,
            board: None,
            authors: None,
        }
    }
}

impl RoomMember {
    pub fn new(person: &Person, standing: Standing, shows_external_id: bool) -> Self {
        let Standing { status, filled, mistakes, place, elapsed_ms, has_left } = standing;
        Self {
            player_id: person.player.to_string(),
            display_name: person.display_name.clone(),
            external_id: person.external_id.clone().filter(|_| shows_external_id),
            filled,
            mistakes,
            status: status.id(),
            has_left,
            place,
            elapsed_ms,
        }
    }
}

pub fn player_at(room: &Room, seat: Seat) -> String {
    room.member(seat).person.player.to_string()
}
