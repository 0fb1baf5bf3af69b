use engine::Variant;
use jiff::civil::Date;
use play::LevelTally;
use serde::Serialize;
use utoipa::ToSchema;

use crate::service::StatisticsView;

/// Counts the attempts that ended, as `completed` or as `game_over`.
#[derive(Serialize, ToSchema)]
#[schema(as = Statistics)]
pub struct StatisticsBody {
    games_played: u64,
    games_completed: u64,
    total_time_ms: u64,
    /// The variant with the most attempts; the most recent wins a tie.
    #[serde(skip_serializing_if = "Option::is_none")]
    favorite_variant: Option<&'static str>,
    daily_streak: DailyStreak,
    win_streak: WinStreak,
    /// Only the levels that have been played.
    levels: Vec<LevelStatistics>,
}

/// Calendar days in a row, in the player's time zone, on which an attempt ended.
#[derive(Serialize, ToSchema)]
struct DailyStreak {
    current: u32,
    longest: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = Date)]
    last_played_on: Option<Date>,
}

/// Completions in a row.
#[derive(Serialize, ToSchema)]
struct WinStreak {
    current: u32,
    longest: u32,
}

#[derive(Serialize, ToSchema)]
struct LevelStatistics {
    variant: &'static str,
    size: u8,
    difficulty: &'static str,
    games_played: u64,
    games_completed: u64,
    /// Only from a first attempt at a puzzle, completed without hints and timed by the server.
    #[serde(skip_serializing_if = "Option::is_none")]
    best_time_ms: Option<u64>,
    /// Over the completed attempts.
    #[serde(skip_serializing_if = "Option::is_none")]
    average_time_ms: Option<u64>,
}

impl From<&StatisticsView> for StatisticsBody {
    fn from(StatisticsView { statistics, today }: &StatisticsView) -> Self {
        let (days, wins) = (statistics.days.streak(*today), statistics.win_streak);
        let level = |tally: &LevelTally| LevelStatistics {
            variant: tally.level.variant.id(),
            size: tally.level.size,
            difficulty: tally.level.difficulty.id(),
            games_played: tally.played,
            games_completed: tally.completed,
            best_time_ms: tally.best_time_ms,
            average_time_ms: tally.average_time_ms(),
        };
        Self {
            games_played: statistics.games_played(),
            games_completed: statistics.games_completed(),
            total_time_ms: statistics.total_time_ms,
            favorite_variant: statistics.favorite_variant().map(Variant::id),
            daily_streak: DailyStreak {
                current: days.current,
                longest: days.longest,
                last_played_on: statistics.days.last(),
            },
            win_streak: WinStreak { current: wins.current, longest: wins.longest },
            levels: statistics.levels.iter().map(level).collect(),
        }
    }
}
