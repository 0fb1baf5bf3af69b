use jiff::civil::Date;
use play::{BegunDaily, DailyKey};
use serde::Serialize;
use shapes::{Instant, PuzzleBody};
use texts::Language;
use utoipa::ToSchema;

use super::DailyView;
use super::calendar::CalendarEntry;

#[derive(Serialize, ToSchema)]
#[schema(as = Daily)]
pub struct DailyBody {
    #[schema(value_type = String, format = Date)]
    date: Date,
    /// Noon UTC of the next day, when the date has ended everywhere.
    #[schema(value_type = String, format = DateTime)]
    ranked_until: Instant,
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
    #[schema(value_type = String, format = Date)]
    date: Date,
    variant: &'static str,
    size: u8,
    difficulty: &'static str,
    /// `completed` once any attempt was. Otherwise `playing` or `paused` for a game under way, or else `game_over`.
    status: &'static str,
    /// Left out once the game is gone, and for an attempt that was reported.
    #[serde(skip_serializing_if = "Option::is_none")]
    game_id: Option<String>,
    /// Of the attempt that `status` speaks of.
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
    #[schema(value_type = String, format = Date)]
    date: Date,
    variant: &'static str,
    size: u8,
    difficulty: &'static str,
    game_id: String,
    /// The entry on the leaderboard.
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<RankedResult>,
}

#[derive(Serialize, ToSchema)]
struct RankedResult {
    elapsed_ms: u64,
    mistakes: u8,
    #[schema(value_type = String, format = DateTime)]
    ended_at: Instant,
}

impl From<BegunDaily> for DailyRecord {
    fn from(BegunDaily { key: DailyKey { date, level }, game, score }: BegunDaily) -> Self {
        let result = score.map(|it| RankedResult {
            elapsed_ms: it.elapsed_ms.into(),
            mistakes: it.mistakes,
            ended_at: Instant(it.finished_at),
        });
        let (variant, difficulty) = (level.variant.id(), level.difficulty.id());
        Self { date, variant, size: level.size, difficulty, game_id: game.to_string(), result }
    }
}
