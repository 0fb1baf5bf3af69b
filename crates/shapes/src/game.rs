//! A game and its board, as answers write them.

use std::sync::Arc;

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
use crate::written::{SharedJson, WrittenPuzzle};

/// A game as of this response.
#[derive(Serialize, ToSchema)]
#[schema(as = Game)]
pub struct GameBody {
    /// The game's id.
    id: String,
    /// The game's version, which goes up with every change and never resets.
    version: u64,
    /// The id of the puzzle's variant, such as `classic` or `killer`.
    variant: &'static str,
    /// The number of rows and columns of the grid, which is also the highest digit.
    size: u8,
    /// How hard the puzzle is, such as `easy` or `expert`.
    difficulty: &'static str,
    /// The mode of play. In `strict`, a wrong entry is shown and counts a mistake. In `relaxed`, it is not checked.
    mode: &'static str,
    /// The date of the daily puzzle that is being played. Left out in other games.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = Date)]
    daily_date: Option<Date>,
    /// The id of the collection whose puzzle is being played. Left out in other games.
    #[serde(skip_serializing_if = "Option::is_none")]
    collection: Option<String>,
    /// The puzzle's place in that collection, counting from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    index: Option<u16>,
    /// The id of the room whose race this game belongs to. Left out in other games.
    #[serde(skip_serializing_if = "Option::is_none")]
    room_id: Option<String>,
    /// The attempt's status is `playing`, `paused`, `completed` or `game_over`.
    status: &'static str,
    /// The attempt's number, which counts from 1 and goes up with each restart.
    attempt: u32,
    /// The time played in this attempt, in milliseconds. Pauses do not count, except in a ranked collection.
    elapsed_ms: u64,
    /// How many mistakes this attempt has counted. Undoing one does not refund it.
    mistakes: u32,
    /// The attempt is lost at this many mistakes. 0 means no limit. Each revive adds one.
    mistake_limit: u16,
    /// How many hints this attempt has counted, including rewinds and checks.
    hints: u32,
    /// How many steps can be undone.
    undo_steps: u16,
    /// How many undone steps can be redone.
    redo_steps: u16,
    /// Whether a restart or a new game would lose anything.
    has_progress: bool,
    /// Whether placing a digit removes it from the notes of the cells that it sees.
    auto_clean_notes: bool,
    /// How many of the cells without a given hold a digit, right or wrong.
    filled: u16,
    /// How many cells have no given, so that a list can show "`filled` of `to_fill`".
    to_fill: u16,
    /// How many revives an attempt starts with. A revive lets it go on after reaching its mistake limit.
    revives: u8,
    /// How many revives this attempt can still use.
    revives_left: u8,
    /// Whether the game is paused at its mistake limit, waiting to be revived or given up.
    revive_offered: bool,
    /// The most hints that an attempt may count. Left out if there is no limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    hint_limit: Option<u16>,
    /// The text that your app has stored with the game. Left out if there is none, and in lists.
    #[serde(skip_serializing_if = "Option::is_none")]
    client_data: Option<String>,
    /// True while the game's picture is shared. Otherwise it is left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    shared: Option<bool>,
    /// Whether this attempt is on its leaderboard, or can still get there. Only a daily game and one of a ranked
    /// collection have this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    ranked: Option<bool>,
    /// Why the attempt is not ranked: `not_first_attempt`, `other_rules`, `game_over`, `revived`, `hints_used`,
    /// `not_timed_by_server`, `too_late`, `too_fast`, `not_signed_in` or `voided`. Left out unless `ranked` is false.
    #[serde(skip_serializing_if = "Option::is_none")]
    unranked_reason: Option<&'static str>,
    /// The share, from 0 to 1, of the app's comparable results at this level that were slower, as of the completion.
    /// Left out unless the game is completed and the app had at least 20 such results.
    #[serde(skip_serializing_if = "Option::is_none")]
    faster_than: Option<f64>,
    /// The puzzle, without its solution. Left out while the game is paused, before a race's start, in lists, and
    /// after an action with `Prefer: return=minimal`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<PuzzleBody>)]
    puzzle: Option<SharedJson>,
    /// The digits and notes so far. Left out while the game is paused, before a race's start, and in lists.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Board>,
    /// When the clock stops counting unless there is another action. Left out unless the status is `playing`, and in a
    /// ranked collection, where the clock never stops.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    clock_stops_at: Option<Instant>,
    /// When the game was created.
    #[schema(value_type = String, format = DateTime)]
    created_at: Instant,
    /// When the game was last changed.
    #[schema(value_type = String, format = DateTime)]
    updated_at: Instant,
    /// When this attempt was completed or lost. Left out until then.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    ended_at: Option<Instant>,
    /// When the game is deleted unless there is another action.
    #[schema(value_type = String, format = DateTime)]
    expires_at: Instant,
}

/// The digits and notes on a game's grid, and the cells to mark as errors.
#[derive(Serialize, ToSchema)]
pub struct Board {
    /// The digits as an array of rows, givens included, with 0 for an empty cell.
    #[schema(value_type = Vec<Vec<u8>>)]
    values: Rows,
    /// The notes of each cell that has any.
    notes: Vec<Notes>,
    /// The cells whose entries differ from the solution. The list is always empty in `relaxed` mode.
    wrong: Vec<CellBody>,
    /// The cells, givens included, that visibly break a rule: a repeated digit, a cage that is over its sum or full
    /// with another sum, or a broken constraint.
    conflicts: Vec<CellBody>,
}

impl GameBody {
    /// The game with its client data, and with its puzzle and board unless those are hidden, as during a pause.
    pub fn full(view: &GameView, language: Language) -> Self {
        let game = Self::without_puzzle(view);
        Self { puzzle: game.board.as_ref().map(|_| view.written_puzzle.json(&view.game.puzzle, language)), ..game }
    }

    /// The game for a caller who has its puzzle already.
    pub fn without_puzzle(view: &GameView) -> Self {
        let board = view.game.check_shown(view.now).ok().map(|()| Board::of(&view.game));
        Self { board, client_data: view.game.client_data.clone(), ..Self::summary(view) }
    }

    /// The game as lists show it, without its puzzle, board and client data.
    pub fn summary(GameView { id, game, expires_at, faster_than, now, .. }: &GameView) -> Self {
        let (level, attempt, ranking) = (game.puzzle.level(), &game.attempt, game.ranking(*now));
        Self {
            id: id.to_string(),
            version: game.version,
            variant: level.variant.id(),
            size: level.size,
            difficulty: level.difficulty.id(),
            mode: game.rules.mode.id(),
            daily_date: game.daily.map(|daily| daily.date),
            collection: game.collection.as_ref().map(|it| it.key.collection.clone()),
            index: game.collection.as_ref().map(|it| it.key.index),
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
            faster_than: faster_than.map(|thousandths| f64::from(thousandths) / 1000.0),
            puzzle: None,
            board: None,
            clock_stops_at: (attempt.status == Status::Playing && !game.is_on_wall_clock())
                .then(|| Instant(attempt.clock.stops_at())),
            created_at: Instant(game.created_at),
            updated_at: Instant(game.updated_at),
            ended_at: attempt.ended_at.map(Instant),
            expires_at: Instant(*expires_at),
        }
    }
}

impl Board {
    /// The board of the game's current attempt.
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
    /// The JSON of its puzzle, as far as an earlier answer has written it.
    pub written_puzzle: Arc<WrittenPuzzle>,
    /// When it is deleted unless somebody acts on it.
    pub expires_at: Timestamp,
    /// For a completed game: how many in a thousand of its app's comparable results were slower.
    pub faster_than: Option<u16>,
    /// The moment at which the game is viewed, which its clock and ranking depend on.
    pub now: Timestamp,
}
