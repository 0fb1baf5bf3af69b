//! A player's statistics, as answers write them.

use engine::Variant;
use jiff::civil::Date;
use play::{Days, LevelTally, Statistics, Streak};
use serde::Serialize;
use utoipa::ToSchema;

/// A player's totals and streaks. They count the attempts that ended as `completed` or `game_over`.
#[derive(Serialize, ToSchema)]
#[schema(as = Statistics)]
pub struct StatisticsBody {
    /// How many attempts have ended, completed or lost.
    games_played: u64,
    /// How many attempts were completed.
    games_completed: u64,
    /// The time played in all ended attempts, in milliseconds.
    total_time_ms: u64,
    /// The variant with the most attempts. The most recent wins a tie. Left out until an attempt has ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    favorite_variant: Option<&'static str>,
    /// The streak of days on which an attempt ended.
    daily_streak: DailyStreak,
    /// The streak of completed attempts.
    win_streak: WinStreak,
    /// The totals for each level (variant, size and difficulty) at which an attempt has ended.
    levels: Vec<LevelStatistics>,
}

/// Calendar days in a row, in the player's time zone, on which an attempt ended.
#[derive(Serialize, ToSchema)]
pub struct DailyStreak {
    /// How many days the current streak has. It is 0 after a whole day without an ended attempt.
    current: u32,
    /// How many days the longest streak had.
    longest: u32,
    /// The last day that counted for a streak, in the player's time zone. Left out if there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = Date)]
    last_played_on: Option<Date>,
}

/// Attempts that were completed in a row on the server. A game over resets the streak.
#[derive(Serialize, ToSchema)]
struct WinStreak {
    /// How many attempts have been completed since the last game over.
    current: u32,
    /// The most attempts that were ever completed in a row.
    longest: u32,
}

/// A player's totals at one variant, size and difficulty.
#[derive(Serialize, ToSchema)]
struct LevelStatistics {
    /// The id of the level's variant, such as `classic` or `killer`.
    variant: &'static str,
    /// The number of rows and columns of the grid, which is also the highest digit.
    size: u8,
    /// The level's difficulty, such as `easy` or `expert`.
    difficulty: &'static str,
    /// How many attempts at this level have ended, completed or lost.
    games_played: u64,
    /// How many attempts at this level were completed.
    games_completed: u64,
    /// The shortest time, in milliseconds. Only a first attempt without hints or revives counts, if the server timed it
    /// and it was not faster than the app allows. Left out if there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    best_time_ms: Option<u64>,
    /// The average time of the completed attempts, in milliseconds. Left out if there are none.
    #[serde(skip_serializing_if = "Option::is_none")]
    average_time_ms: Option<u64>,
}

impl DailyStreak {
    /// A streak whose last day, if it has had any, was `last_played_on`.
    pub fn new(Streak { current, longest }: Streak, last_played_on: Option<Date>) -> Self {
        Self { current, longest, last_played_on }
    }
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
            daily_streak: DailyStreak::new(days, statistics.days.last()),
            win_streak: WinStreak { current: wins.current, longest: wins.longest },
            levels: statistics.levels.iter().map(level).collect(),
        }
    }
}

/// A player's statistics as of one day.
pub struct StatisticsView {
    /// All that has been counted.
    pub statistics: Statistics,
    /// The date in the player's time zone, which says whether a streak is alive.
    pub today: Date,
}

/// A run of consecutive days.
#[derive(Serialize, ToSchema)]
pub struct DayRun {
    /// The first day of the run.
    #[schema(value_type = String, format = Date)]
    first_day: Date,
    /// The last day of the run, which is part of it.
    #[schema(value_type = String, format = Date)]
    last_day: Date,
}

impl DayRun {
    /// The runs that a set of days consists of, the earliest first.
    pub fn all(days: &Days) -> Vec<Self> {
        days.runs.iter().map(|&(first_day, last_day)| Self { first_day, last_day }).collect()
    }
}
