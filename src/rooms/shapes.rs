//! The API's shapes of a room and its members.

use engine::Cell;
use play::ids::{PlayerId, RoomId};
use play::room::{Person, Room, Seat, Standing};
use serde::Serialize;
use shapes::{Board, Instant, PuzzleBody};
use texts::Language;
use utoipa::ToSchema;

use super::view::RoomView;
use crate::http::{admitted_as, from_head, prefers_minimal, wanted_language};
use crate::players::Visitor;

/// What of a request decides how a room is shown.
#[derive(Clone, Copy)]
pub struct Showing {
    pub language: Language,
    pub has_key: bool,
    pub is_minimal: bool,
}

from_head!(Showing, |request| Ok(Showing {
    language: wanted_language(request)?.0,
    has_key: admitted_as::<Visitor>(request)?.key.is_some(),
    is_minimal: prefers_minimal(request)
}));

/// All that a room holds of one player.
#[derive(Serialize, ToSchema)]
pub struct RoomRecord {
    /// The id of the room.
    id: String,
    /// The type of the room: `race` or `together`.
    r#type: &'static str,
    /// The player as a member of the room.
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
    /// The id of the room.
    id: String,
    /// The room's version, which goes up by one with every event.
    version: u64,
    /// The type of the room: `race` or `together`.
    r#type: &'static str,
    /// The status of the room: `waiting`, `playing` or `ended`.
    status: &'static str,
    /// Whether the room is a race of strangers, which starts by itself.
    matched: bool,
    /// The code with which any player of the app can join the room.
    invite_code: String,
    /// The id of the player who is the host.
    host_id: String,
    /// The id of the puzzle's variant, such as `classic`.
    variant: &'static str,
    /// The number of rows and of columns in the grid.
    size: u8,
    /// The puzzle's difficulty, such as `easy`.
    difficulty: &'static str,
    /// The room's mode: `strict` marks and counts wrong entries, and `relaxed` does not.
    mode: &'static str,
    /// The number of mistakes at which a racer's game or the shared board is lost. 0 means no limit.
    mistake_limit: u16,
    /// The most players that the room takes.
    max_players: u8,
    /// How many open cells the puzzle has.
    to_fill: u16,
    /// The milliseconds from the start until those who still play have lost, if the room has a time limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    time_limit_ms: Option<u32>,
    /// When play begins. It is left out until the room has been started.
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
    /// The members in the order in which they joined, including those who have left. Beyond 100 members, the earliest
    /// of those who have left drop out.
    members: Vec<RoomMember>,
    /// The id of your game, once a race has been started.
    #[serde(skip_serializing_if = "Option::is_none")]
    game_id: Option<String>,
    /// The path of the room's event stream on this server. It needs no token, so keep it to yourself.
    #[serde(skip_serializing_if = "Option::is_none")]
    events_url: Option<String>,
    /// The id of the next room, once somebody has asked for a rematch. Ask for a rematch too, to join it.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_room_id: Option<String>,
    /// The number of mistakes of all members together. Only a shared board has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    total_mistakes: Option<u32>,
    /// The number of hints of all members together. Only a shared board has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    hints: Option<u32>,
    /// The most hints that may be counted. Only a shared board with such a limit has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    hint_limit: Option<u16>,
    /// The puzzle of a shared board. It is left out of a race, and in lists.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<PuzzleBody>,
    /// The state of a shared board. It is left out of a race, and in lists.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Board>,
    /// Who entered each digit of a shared board. It is left out of a race, and in lists.
    #[serde(skip_serializing_if = "Option::is_none")]
    authors: Option<Vec<Author>>,
}

/// A player in a room, and how far they have come.
#[derive(Serialize, ToSchema)]
pub struct RoomMember {
    /// The id of the player.
    pub(super) player_id: String,
    /// The player's name, if they have one. The player chose it, so show it as plain text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) display_name: Option<String>,
    /// The app's own id for the player, if they have one. Only the app's key is told it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) external_id: Option<String>,
    /// How many cells hold a digit of the member's, right or wrong.
    pub(super) filled: u16,
    /// The number of the member's mistakes.
    pub(super) mistakes: u32,
    /// The member's status: `waiting`, `playing`, `completed`, `game_over` or `left`.
    pub(super) status: &'static str,
    /// Whether the member has left or was removed. Somebody who had finished keeps their `status`.
    pub(super) has_left: bool,
    /// Whether the member is there: they have a stream of the room open, or have made a request in the last 20 to 30 s.
    pub(super) present: bool,
    /// The member's place in a race that they have completed, counting from 1. A result that is faster than the app's
    /// `min_ranked_ms_per_cell` allows gets none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) place: Option<u8>,
    /// The member's time in milliseconds, once they have finished.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) elapsed_ms: Option<u64>,
}

/// Who entered the digit in one cell of a shared board.
#[derive(Serialize, ToSchema)]
struct Author {
    /// The cell's row, counting from 0.
    row: u8,
    /// The cell's column, counting from 0.
    column: u8,
    /// The id of the player who entered the digit.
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
            puzzle: shared
                .filter(|_| !showing.is_minimal)
                .map(|game| PuzzleBody::without_solution(&game.puzzle, showing.language)),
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
        let Standing { status, filled, mistakes, place, elapsed_ms, has_left, is_away } = standing;
        Self {
            player_id: person.player.to_string(),
            display_name: person.display_name.clone(),
            external_id: person.external_id.clone().filter(|_| shows_external_id),
            filled,
            mistakes,
            status: status.id(),
            has_left,
            present: !has_left && !is_away,
            place,
            elapsed_ms,
        }
    }
}

pub fn player_at(room: &Room, seat: Seat) -> String {
    room.member(seat).person.player.to_string()
}
