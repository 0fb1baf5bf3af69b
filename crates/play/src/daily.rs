//! When a daily puzzle is open, and for how long it is ranked.

use engine::LevelKey;
use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

use super::Game;

/// Identifies one daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DailyKey {
    /// The date whose puzzle it is.
    pub date: Date,
    /// The puzzle's variant, size and difficulty.
    pub level: LevelKey,
}

impl DailyKey {
    /// When the puzzle can first be played: at the start of its date in the earliest time zone, UTC+14.
    pub fn opens_at(self) -> Timestamp {
        after_midnight(self.date, -14)
    }

    /// When results stop being ranked: at the end of its date in the latest time zone, UTC−12.
    pub fn ranked_until(self) -> Timestamp {
        after_midnight(self.date, 24 + 12)
    }

    /// When the puzzle can no longer be played: 366 days after the start of its date in UTC.
    pub fn closes_at(self) -> Timestamp {
        Self::closing_of(self.date)
    }

    /// When all the daily puzzles of a date close.
    pub fn closing_of(date: Date) -> Timestamp {
        after_midnight(date, 24 * 366)
    }

    /// Whether the puzzle has opened and not yet closed.
    pub fn is_open(self, now: Timestamp) -> bool {
        (self.opens_at()..self.closes_at()).contains(&now)
    }
}

fn after_midnight(date: Date, hours: i64) -> Timestamp {
    let midnight = Offset::UTC.to_timestamp(date.into());
    midnight.and_then(|start| start.checked_add(SignedDuration::from_hours(hours))).unwrap_or(Timestamp::MAX)
}

/// Marks a game as one of a daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyGame {
    /// The date of the daily puzzle.
    pub date: Date,
    /// Whether the player had no game of this daily puzzle before.
    pub is_first: bool,
}

impl Game {
    /// The daily puzzle that this game is of, if any.
    pub fn daily_key(&self) -> Option<DailyKey> {
        self.daily.map(|daily| DailyKey { date: daily.date, level: self.puzzle.level() })
    }
}
