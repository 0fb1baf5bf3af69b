//! When a daily puzzle is open, and which games of it are ranked.

use engine::LevelKey;
use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

use super::rules::DEFAULT_MISTAKE_LIMIT;
use super::{Game, Mode, Rules, Status};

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

/// Why an attempt at a daily puzzle gets no place on the leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    /// The player has begun this puzzle before, or has restarted it.
    NotFirstAttempt,
    /// The game is not in strict mode with a limit of three mistakes.
    OtherRules,
    /// A hint was used.
    HintsUsed,
    /// The server could not measure the time, as when digits were sent in a batch.
    NotTimedByServer,
    /// The attempt was lost.
    GameOver,
    /// The puzzle's date ended in every time zone before the attempt did.
    TooLate,
    /// A revive was used.
    Revived,
    /// The puzzle was completed faster than the game's minimum time allows.
    TooFast,
}

impl Unranked {
    /// The reason's name in the API, such as `hints_used`.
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
    /// The daily puzzle that this game is of, if any.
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
            // What counts is when the last move arrived, and not when the client says that it was made.
            (attempt.ended_at.map_or(now, |_| attempt.clock.last_action) >= key.ranked_until(), Unranked::TooLate),
            (self.is_too_fast(), Unranked::TooFast),
        ];
        Some(obstacles.into_iter().find(|&(applies, _)| applies).map_or(Ok(()), |(_, reason)| Err(reason)))
    }
}
