use jiff::Timestamp;
use jiff::civil::Date;
use play::ids::GameId;
use play::{Game, Status, Unranked};
use serde::Serialize;
use texts::Language;
use utoipa::ToSchema;

use crate::cells::{CellBody, Notes, cells};
use crate::instant::Instant;
use crate::puzzle::{PuzzleBody, Rows, rows};

/// A game as of this response.
#[derive(Serialize, ToSchema)]
#[schema(as = Game)]
pub struct GameBody {
    id: String,
    /// Goes up with every change and never resets.
    version: u64,
    variant: &'static str,
    size: u8,
    difficulty: &'static str,
    /// `strict` or `relaxed`.
    mode: &'static str,
    /// Only in a game of a daily puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = Date)]
    daily_date: Option<Date>,
    /// Only in a racer's game.
    #[serde(skip_serializing_if = "Option::is_none")]
    room_id: Option<String>,
    /// `playing`, `paused`, `completed` or `game_over`.
    status: &'static str,
    /// Counts from 1, and goes up with each restart.
    attempt: u32,
    elapsed_ms: u64,
    mistakes: u32,
    /// The attempt is lost at this many mistakes. 0 means no limit. Each revive adds one.
    mistake_limit: u16,
    hints: u32,
    undo_steps: u16,
    redo_steps: u16,
    /// Whether a restart or a new game would lose anything.
    has_progress: bool,
    auto_clean_notes: bool,
    /// How many of the open cells hold a digit, right or wrong.
    filled: u16,
    /// How many open cells there are in all, so that a list can show "`filled` of `to_fill`".
    to_fill: u16,
    /// How many revives an attempt starts with.
    revives: u8,
    revives_left: u8,
    /// The game is paused at its mistake limit, until it is revived or given up.
    revive_offered: bool,
    /// The most hints that an attempt may count. Left out if there is no limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    hint_limit: Option<u16>,
    /// Left out in lists.
    #[serde(skip_serializing_if = "Option::is_none")]
    client_data: Option<String>,
    /// True while its picture is shared, and else left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    shared: Option<bool>,
    /// In a daily game: whether this attempt is on the leaderboard, or still can get there.
    #[serde(skip_serializing_if = "Option::is_none")]
    ranked: Option<bool>,
    /// Why not: `not_first_attempt`, `other_rules`, `game_over`, `revived`, `hints_used`, `not_timed_by_server`, `too_late`
    /// or `too_fast`.
    #[serde(skip_serializing_if = "Option::is_none")]
    unranked_reason: Option<&'static str>,
    /// Left out while paused, before a race's start, and in lists.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<PuzzleBody>,
    /// Left out when `puzzle` is.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Board>,
    /// While playing: when the clock stops counting unless there is another action.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    clock_stops_at: Option<Instant>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Instant,
    #[schema(value_type = String, format = DateTime)]
    updated_at: Instant,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    ended_at: Option<Instant>,
    /// When the game is deleted unless there is another action.
    #[schema(value_type = String, format = DateTime)]
    expires_at: Instant,
}

#[derive(Serialize, ToSchema)]
pub struct Board {
    /// An array of rows, givens included, 0 for an empty cell.
    #[schema(value_type = Vec<Vec<u8>>)]
    values: Rows,
    /// Only the cells that have notes.
    notes: Vec<Notes>,
    /// The entries that differ from the solution. Always empty in `relaxed`.
    wrong: Vec<CellBody>,
    /// Every cell, given or not, whose digit is repeated in a cell that it sees, or lies in a cage that is
    /// over its sum, or full and off it, or breaks a constraint.
    conflicts: Vec<CellBody>,
}

impl GameBody {
    pub fn full(view: &GameView, language: Language) -> Self {
        let shown = Some(&view.game).filter(|game| game.check_shown(view.now).is_ok());
        let puzzle = shown.map(|game| PuzzleBody::without_solution(&game.puzzle, language));
        Self { puzzle, board: shown.map(Board::of), client_data: view.game.client_data.clone(), ..Self::summary(view) }
    }

    pub fn summary(GameView { id, game, expires_at, now }: &GameView) -> Self {
        let (level, attempt, ranking) = (game.puzzle.level(), &game.attempt, game.ranking(*now));
        Self {
            id: id.to_string(),
            version: game.version,
            variant: level.variant.id(),
            size: level.size,
            difficulty: level.difficulty.id(),
            mode: game.rules.mode.id(),
            daily_date: game.daily.map(|daily| daily.date),
            room_id: game.race.map(|race| race.room.to_string()),
            status: attempt.status.id(),
            attempt: attempt.number,
            elapsed_ms: game.elapsed_ms(*now),
            mistakes: attempt.mistakes,
            mistake_limit: game.mistake_limit(),
            hints: attempt.hints,
            undo_steps: attempt.history.undo_steps() as u16,
            redo_steps: attempt.history.redo_steps() as u16,
            has_progress: game.has_progress(),
            auto_clean_notes: game.rules.auto_clean_notes,
            filled: game.filled(),
            to_fill: game.open_cells() as u16,
            revives: game.rules.revives,
            revives_left: game.revives_left(),
            revive_offered: game.is_revive_offered(),
            hint_limit: game.rules.hint_limit,
            client_data: None,
            shared: game.share_secret.map(|_| true),
            ranked: ranking.map(|ranking| ranking.is_ok()),
            unranked_reason: ranking.and_then(Result::err).map(Unranked::id),
            puzzle: None,
            board: None,
            clock_stops_at: (attempt.status == Status::Playing).then(|| Instant(attempt.clock.stops_at())),
            created_at: Instant(game.created_at),
            updated_at: Instant(game.updated_at),
            ended_at: attempt.ended_at.map(Instant),
            expires_at: Instant(*expires_at),
        }
    }
}

impl Board {
    pub fn of(game: &Game) -> Self {
        let board = &game.attempt.board;
        Self {
            values: rows(board.values()),
            notes: board.noted_cells().map(Notes::from).collect(),
            wrong: cells(game.shown_wrong()),
            conflicts: cells(game.puzzle.layout().conflicts(board.values())),
        }
    }
}

/// A game as of one moment.
#[derive(Clone, Debug)]
pub struct GameView {
    /// The game's id.
    pub id: GameId,
    /// The game itself.
    pub game: Game,
    /// When it is deleted unless somebody acts on it.
    pub expires_at: Timestamp,
    /// The moment.
    pub now: Timestamp,
}
