//! The API's shapes of daily puzzles and of a player's results in them.

use jiff::civil::Date;
use play::{BegunDaily, DailyKey};
use serde::Serialize;
use shapes::{Instant, PuzzleBody};
use texts::Language;
use utoipa::ToSchema;

use super::DailyView;
use super::calendar::CalendarEntry;
use crate::leaderboards::Evidence;

/// The daily puzzle of one date and level.
#[derive(Serialize, ToSchema)]
#[schema(as = Daily)]
pub struct DailyBody {
    /// The date of the daily puzzle.
    #[schema(value_type = String, format = Date)]
    date: Date,
    /// When ranking closes: at noon UTC of the next day, when the date has ended everywhere.
    #[schema(value_type = String, format = DateTime)]
    ranked_until: Instant,
    /// The puzzle to solve.
    puzzle: PuzzleBody,
}

impl DailyBody {
    pub fn new(DailyView { key, puzzle, .. }: &DailyView, language: Language) -> Self {
        Self {
            date: key.date,
            ranked_until: Instant(key.ranked_until()),
            puzzle: PuzzleBody::without_solution(puzzle, language),
        }
    }
}

/// What became of one daily puzzle.
#[derive(Serialize, ToSchema)]
pub struct CalendarItem {
    /// The date of the daily puzzle.
    #[schema(value_type = String, format = Date)]
    date: Date,
    /// The id of the puzzle's variant, such as `classic`.
    variant: &'static str,
    /// The number of rows and of columns in the grid.
    size: u8,
    /// The puzzle's difficulty, such as `easy`.
    difficulty: &'static str,
    /// The status is `completed` once any attempt was completed. Otherwise it is `playing` or `paused` for a game under
    /// way, or else `game_over`.
    status: &'static str,
    /// The id of the game. It is left out once the game is gone, and for an attempt that was reported.
    #[serde(skip_serializing_if = "Option::is_none")]
    game_id: Option<String>,
    /// The playing time of the attempt that `status` describes, in milliseconds.
    elapsed_ms: u64,
}

impl From<CalendarEntry> for CalendarItem {
    fn from(CalendarEntry { key, status, game, elapsed_ms }: CalendarEntry) -> Self {
        Self {
            date: key.date,
            variant: key.level.variant.id(),
            size: key.level.size,
            difficulty: key.level.difficulty.id(),
            status: status.id(),
            game_id: game.map(|id| id.to_string()),
            elapsed_ms,
        }
    }
}

/// A daily puzzle that a player has begun.
#[derive(Serialize, ToSchema)]
pub struct DailyRecord {
    /// The date of the daily puzzle.
    #[schema(value_type = String, format = Date)]
    date: Date,
    /// The id of the puzzle's variant, such as `classic`.
    variant: &'static str,
    /// The number of rows and of columns in the grid.
    size: u8,
    /// The puzzle's difficulty, such as `easy`.
    difficulty: &'static str,
    /// The id of the game in which the player began the puzzle.
    game_id: String,
    /// The player's entry on the leaderboard, if they have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<RankedResult>,
}

/// A result that earned an entry on the leaderboard of a daily puzzle.
#[derive(Serialize, ToSchema)]
struct RankedResult {
    /// The playing time of the attempt, in milliseconds.
    elapsed_ms: u64,
    /// The number of mistakes in the attempt.
    mistakes: u8,
    /// When the attempt ended.
    #[schema(value_type = String, format = DateTime)]
    ended_at: Instant,
    #[serde(flatten)]
    evidence: Evidence,
    /// True if the app has taken the result off the leaderboard. Otherwise it is left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    voided: Option<bool>,
}

impl From<BegunDaily> for DailyRecord {
    fn from(BegunDaily { key: DailyKey { date, level }, game, result }: BegunDaily) -> Self {
        let result = result.map(|play::RankedResult { score: it, game, seen_ms, is_voided }| RankedResult {
            evidence: Evidence::new(Some(game), seen_ms),
            voided: is_voided.then_some(true),
            elapsed_ms: it.elapsed_ms.into(),
            mistakes: it.mistakes,
            ended_at: Instant(it.finished_at),
        });
        let (variant, difficulty) = (level.variant.id(), level.difficulty.id());
        Self { date, variant, size: level.size, difficulty, game_id: game.to_string(), result }
    }
}
