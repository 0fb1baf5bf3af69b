//! The replay and the review of an attempt, as answers write them.

use engine::logic::Technique;
use engine::{Budget, Digit, DigitSet, code};
use play::{Entry, Game, Log, LoggedMove, Move};
use serde::Serialize;
use utoipa::ToSchema;

use crate::cells::{CellBody, Notes};
use crate::game::GameView;
use crate::instant::Instant;
use crate::problem::{Code, Problem, Result};

/// The refusal of a replay or a review while the attempt goes on.
pub const NOT_ENDED: Problem =
    Problem::fixed(Code::GameNotEnded, "This attempt goes on. Its replay and its review come when it has ended.");

/// The refusal of an attempt whose actions were not kept.
pub const NO_REPLAY: Problem = Problem::fixed(
    Code::NoReplay,
    "This attempt has no replay. It began before replays were kept, or a restart has replaced it.",
);

/// How an attempt was played. Its items, sent as batches to a new game of this puzzle and these rules, play it again.
#[derive(Serialize, ToSchema)]
#[schema(as = Replay)]
pub struct ReplayBody {
    /// The id of the game.
    game_id: String,
    /// The attempt's number in its game, counting from 1.
    attempt: u32,
    /// Whether this attempt earned a place on a leaderboard, even if that has been voided since.
    ranked: bool,
    /// The code of the puzzle.
    puzzle_code: String,
    /// The game's mode: `strict` or `relaxed`.
    mode: &'static str,
    /// The game's limit of mistakes before any revive. 0 means no limit.
    mistake_limit: u16,
    /// How many revives the attempt started with.
    revives: u8,
    /// Whether placing a digit removed it from the notes of the cells that it sees.
    auto_clean_notes: bool,
    /// When the attempt began.
    #[schema(value_type = String, format = DateTime)]
    started_at: Instant,
    /// False if the replay is cut short, because the attempt had more than 4,000 actions.
    complete: bool,
    /// The actions, in the order of play.
    items: Vec<ReplayItem>,
}

/// One action, as a batch takes it.
#[derive(Serialize, ToSchema)]
struct ReplayItem {
    /// The kind of move, as in a batch.
    r#type: &'static str,
    /// The cell's row, counting from 0 at the top, for a move on one cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<u8>,
    /// The cell's column, counting from 0 at the left, for a move on one cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<u8>,
    /// The digit of a `place` or a `toggle_note`.
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<u8>,
    /// The digits of a `set_notes`.
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<Vec<u8>>,
    /// True for a `fill_notes` that also went by the cages.
    #[serde(skip_serializing_if = "Option::is_none")]
    smart: Option<bool>,
    /// The notes that an `apply` has set.
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<Vec<Notes>>,
    /// The game's clock at the action, in milliseconds. A client may have reported it.
    elapsed_ms: u64,
    /// When the server received the action. The moves of one batch share it.
    #[schema(value_type = String, format = DateTime)]
    received_at: Instant,
}

/// What the coach makes of each digit in an attempt.
#[derive(Serialize, ToSchema)]
#[schema(as = Review)]
pub struct ReviewBody {
    /// The digits in the order of play. A right digit is listed only the first time that it was entered.
    entries: Vec<ReviewEntry>,
    /// How many entries have the verdict `guess`. A guess is evidence, and no proof.
    guesses: usize,
    /// The ids of up to three techniques: first those that the player most often did without, and then the slowest.
    practise: Vec<&'static str>,
    /// False if the entries stop early, because the replay is cut short or the work allowed ended first.
    complete: bool,
}

/// One digit that was entered.
#[derive(Serialize, ToSchema)]
struct ReviewEntry {
    /// Where the digit was entered.
    cell: CellBody,
    /// The digit that was entered.
    value: u8,
    /// The time played since the entry before, in milliseconds.
    took_ms: u64,
    /// The game's clock at the entry, in milliseconds.
    elapsed_ms: u64,
    /// `mistake` for a wrong digit, `hint` for one that a hint entered or came just before, `deduced` for one that could
    /// be worked out, and `guess` for a right one that needed several others first.
    verdict: &'static str,
    /// The id of the hardest technique that the cell needed on that board. Where the cell was out of reach, it is what
    /// the board's next digit needed. Left out if the coach knows none.
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<&'static str>,
}

fn log_of_ended(game: &Game) -> Result<&Log> {
    game.attempt.ended_at.ok_or(NOT_ENDED)?;
    game.attempt.log.as_ref().ok_or(NO_REPLAY)
}

impl ReplayBody {
    /// Fails unless the attempt has ended and has a log.
    pub fn of_ended(view: &GameView) -> Result<Self> {
        log_of_ended(&view.game).map(|log| Self::new(view, log))
    }

    /// The actions so far, if the attempt has a log. They hold the puzzle's code, so a hidden puzzle has none.
    pub fn so_far(view: &GameView) -> Option<Self> {
        view.game.check_shown(view.now).ok().and(view.game.attempt.log.as_ref()).map(|log| Self::new(view, log))
    }

    /// Whether its attempt earned a place on a leaderboard.
    pub fn is_ranked(&self) -> bool {
        self.ranked
    }

    fn new(GameView { id, game, now, .. }: &GameView, log: &Log) -> Self {
        let is_ranked = matches!(game.ranking(*now), Some(Ok(()) | Err(play::Unranked::Voided)));
        Self {
            game_id: id.to_string(),
            attempt: game.attempt.number,
            ranked: is_ranked && game.attempt.status.has_ended(),
            puzzle_code: code::encode(&game.puzzle),
            mode: game.rules.mode.id(),
            mistake_limit: game.rules.mistake_limit,
            revives: game.rules.revives,
            auto_clean_notes: game.rules.auto_clean_notes,
            started_at: Instant(log.started_at()),
            complete: log.is_whole(),
            items: log.moves().map(ReplayItem::from).collect(),
        }
    }
}

impl From<LoggedMove> for ReplayItem {
    fn from(LoggedMove { next, notes, elapsed_ms, received_at }: LoggedMove) -> Self {
        let (name, digit, digits) = match next {
            Move::Place(_, digit) => ("place", Some(digit), None),
            Move::ToggleNote(_, digit) => ("toggle_note", Some(digit), None),
            Move::SetNotes(_, digits) => ("set_notes", None, Some(digits)),
            Move::Erase(_) => ("erase", None, None),
            Move::Reveal(_) => ("reveal", None, None),
            Move::FillNotes | Move::FillSmartNotes => ("fill_notes", None, None),
            Move::Undo => ("undo", None, None),
            Move::Redo => ("redo", None, None),
            Move::Rewind => ("rewind", None, None),
            Move::Advise => ("advise", None, None),
            Move::Apply => ("apply", None, None),
            Move::Check => ("check", None, None),
            Move::Mistake => ("mistake", None, None),
            Move::Pause => ("pause", None, None),
            Move::Resume => ("resume", None, None),
            Move::Restart => ("restart", None, None),
            Move::Revive => ("revive", None, None),
            Move::GiveUp => ("give_up", None, None),
        };
        Self {
            r#type: name,
            row: next.cell().map(|cell| cell.row()),
            column: next.cell().map(|cell| cell.column()),
            value: digit.map(Digit::value),
            values: digits.map(|digits: DigitSet| digits.iter().map(Digit::value).collect()),
            smart: (next == Move::FillSmartNotes).then_some(true),
            notes: (next == Move::Apply).then(|| notes.into_iter().map(Notes::from).collect()),
            elapsed_ms,
            received_at: Instant(received_at),
        }
    }
}

impl ReviewBody {
    /// Reviews the attempt. Fails unless it has ended and has a log.
    pub fn of_ended(game: &Game, budget: &mut Budget) -> Result<Self> {
        log_of_ended(game)?;
        let review = game.review(budget).ok_or(NO_REPLAY)?;
        let entry = |&Entry { cell, digit, elapsed_ms, took_ms, verdict, technique }: &Entry| ReviewEntry {
            cell: cell.into(),
            value: digit.value(),
            took_ms,
            elapsed_ms,
            verdict: verdict.id(),
            technique: technique.map(Technique::id),
        };
        Ok(Self {
            entries: review.entries.iter().map(entry).collect(),
            guesses: review.guesses(),
            practise: review.to_practise().into_iter().map(Technique::id).collect(),
            complete: review.is_complete,
        })
    }
}
