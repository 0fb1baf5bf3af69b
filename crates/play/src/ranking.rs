//! Which attempts earn a place on the leaderboard of a daily puzzle or of a collection.

use jiff::Timestamp;

use super::rules::DEFAULT_MISTAKE_LIMIT;
use super::{Contest, Game, Mode, Rules, Status};

/// Why an attempt gets no place on its leaderboard.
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
    /// Ranking had closed when the attempt ended.
    TooLate,
    /// A revive was used.
    Revived,
    /// The puzzle was completed faster than the game's minimum time allows.
    TooFast,
    /// The player is a guest, and the app ranks only those who have signed in.
    NotSignedIn,
    /// The app has taken the result off its leaderboards.
    Voided,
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
            Self::NotSignedIn => "not_signed_in",
            Self::Voided => "voided",
        }
    }
}

impl Game {
    /// Whether the attempt is ranked or still can be. `None` unless the puzzle has a leaderboard.
    pub fn ranking(&self, now: Timestamp) -> Option<Result<(), Unranked>> {
        let (Contest { is_first, closes_at }, attempt) = (self.contest()?, &self.attempt);
        // What counts is when the last move arrived, and not when the client says that it was made.
        let arrival = attempt.ended_at.map_or(now, |_| attempt.clock.last_action);
        let Rules { mode, mistake_limit, .. } = self.rules;
        let obstacles = [
            (!is_first || attempt.number > 1, Unranked::NotFirstAttempt),
            ((mode, mistake_limit) != (Mode::Strict, DEFAULT_MISTAKE_LIMIT), Unranked::OtherRules),
            (attempt.status == Status::GameOver, Unranked::GameOver),
            (attempt.revived > 0, Unranked::Revived),
            (attempt.hints > 0, Unranked::HintsUsed),
            (!attempt.timed_by_server, Unranked::NotTimedByServer),
            (closes_at.is_some_and(|closes_at| arrival >= closes_at), Unranked::TooLate),
            (self.is_too_fast(), Unranked::TooFast),
            (self.needs_sign_in, Unranked::NotSignedIn),
            (self.is_voided, Unranked::Voided),
        ];
        Some(obstacles.into_iter().find(|&(applies, _)| applies).map_or(Ok(()), |(_, reason)| Err(reason)))
    }

    /// When results stop being ranked. `None` if they never do, or the puzzle has no leaderboard.
    pub fn ranked_until(&self) -> Option<Timestamp> {
        self.contest()?.closes_at
    }

    fn contest(&self) -> Option<Contest> {
        match self.daily.zip(self.daily_key()) {
            Some((daily, key)) => Some(Contest { is_first: daily.is_first, closes_at: Some(key.ranked_until()) }),
            None => self.collection.as_ref()?.contest,
        }
    }
}
