use jiff::civil::Date;
use serde::Serialize;
use texts::Language;
use utoipa::ToSchema;

use super::{Instant, PuzzleBody};
use crate::service::{CalendarEntry, DailyView};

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
