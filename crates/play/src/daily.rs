//! When a daily puzzle is open, and which games of it are ranked.

use engine::LevelKey;
use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

use super::rules::DEFAULT_MISTAKE_LIMIT;
use super::{Game, Mode, Rules, Status};

/// Names one daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DailyKey {
    pub date: Date,
    pub level: LevelKey,
}

impl DailyKey {
    /// The date begins first in UTC+14.
    pub fn opens_at(self) -> Timestamp {
        after_midnight(self.date, -14)
    }

    /// The date ends last in UTC−12.
    pub fn ranked_until(self) -> Timestamp {
        after_midnight(self.date, 24 + 12)
    }

    pub fn closes_at(self) -> Timestamp {
        Self::closing_of(self.date)
    }

    /// It is the same for all levels of a date.
    pub fn closing_of(date: Date) -> Timestamp {
        after_midnight(date, 24 * 366)
    }

    pub fn is_open(self, now: Timestamp) -> bool {
        (self.opens_at()..self.closes_at()).contains(&now)
    }
}

fn after_midnight(date: Date, hours: i64) -> Timestamp {
    let midnight = Offset::UTC.to_timestamp(date.into());
    midnight.and_then(|start| start.checked_add(SignedDuration::from_hours(hours))).unwrap_or(Timestamp::MAX)
}

/// What makes a game a daily one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyGame {
    pub date: Date,
    /// Whether the player had no game of this daily puzzle before.
    pub is_first: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    NotFirstAttempt,
    OtherRules,
    HintsUsed,
    NotTimedByServer,
    GameOver,
    TooLate,
    Revived,
    TooFast,
}

impl Unranked {
    pub fn id(self) -> &'static str {
        match self {
            Self::NotFirstAttempt => "not_first_attempt",
            Self::OtherRules => "other_rules",
            Self::HintsUsed => "hints_used",
            Self::NotTimedByServer => "not_timed_by_server",
            Self::GameOver => "game_over",
            Self::TooLate => "too_late",
            Self::Revived => "revived",
            Self::TooFast => "too_fast",
        }
    }
}

impl Game {
    pub fn daily_key(&self) -> Option<DailyKey> {
        self.daily.map(|daily| DailyKey { date: daily.date, level: self.puzzle.level() })
    }

    /// Whether the attempt is ranked or still can be. `None` unless the game is a daily one.
    pub fn ranking(&self, now: Timestamp) -> Option<Result<(), Unranked>> {
        let (daily, key, attempt) = (self.daily?, self.daily_key()?, &self.attempt);
        let Rules { mode, mistake_limit, .. } = self.rules;
        let obstacles = [
            (!daily.is_first || attempt.number > 1, Unranked::NotFirstAttempt),
            ((mode, mistake_limit) != (Mode::Strict, DEFAULT_MISTAKE_LIMIT), Unranked::OtherRules),
            (attempt.status == Status::GameOver, Unranked::GameOver),
            (attempt.revived > 0, Unranked::Revived),
            (attempt.hints > 0, Unranked::HintsUsed),
            (!attempt.timed_by_server, Unranked::NotTimedByServer),
            (attempt.ended_at.unwrap_or(now) >= key.ranked_until(), Unranked::TooLate),
            (self.is_too_fast(), Unranked::TooFast),
        ];
        Some(obstacles.into_iter().find(|&(applies, _)| applies).map_or(Ok(()), |(_, reason)| Err(reason)))
    }
}
