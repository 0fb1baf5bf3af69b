//! How an attempt ends, and what is remembered of it.

use engine::LevelKey;
use jiff::Timestamp;
use jiff::civil::Date;

use super::{Attempt, CollectionKey, Game, Mode, Status};
use crate::ids::GameId;

/// How an attempt went, on the server or as a client reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The puzzle's variant, size and difficulty.
    pub level: LevelKey,
    /// Whether the puzzle was solved. Otherwise the attempt was lost.
    pub completed: bool,
    /// The time played, in milliseconds.
    pub elapsed_ms: u64,
    /// How many mistakes were counted.
    pub mistakes: u32,
    /// How many hints were counted.
    pub hints: u32,
    /// When the attempt ended.
    pub ended_at: Timestamp,
}

impl Summary {
    /// The attempt's final status: completed, or game over.
    pub fn outcome(&self) -> Status {
        if self.completed { Status::Completed } else { Status::GameOver }
    }
}

/// An attempt that has ended, with what it earns.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    /// How the attempt went.
    pub summary: Summary,
    /// The attempt's number in its game, counting from 1.
    pub attempt: u32,
    /// Whether its time may become the player's best. That takes a first attempt, completed without hints or revives,
    /// timed by the server and not too fast, at a puzzle with no more clues than generated ones of its level have.
    pub may_set_record: bool,
    /// Whether it earns a place on a leaderboard.
    pub is_ranked: bool,
    /// The time from the game's creation until the attempt's last action arrived, in milliseconds.
    pub seen_ms: u64,
    /// Whether its day counts for streaks. If the client named the day, the attempt must have taken a plausible time.
    pub earns_day: bool,
}

/// How far an attempt had come when it was given up for another, or deleted.
#[derive(Clone, Copy, Debug)]
pub struct Abandoned {
    /// The attempt's number in its game, counting from 1.
    pub attempt: u32,
    /// How many of the open cells held a digit.
    pub filled: u16,
    /// The time played, in milliseconds.
    pub elapsed_ms: u64,
}

impl Game {
    /// What giving up the current attempt at `now` would lose. `None` if it has ended, or has no progress.
    pub fn abandoned_at(&self, now: Timestamp) -> Option<Abandoned> {
        let (attempt, filled, elapsed_ms) = (self.attempt.number, self.filled(), self.elapsed_ms(now));
        self.has_progress().then_some(Abandoned { attempt, filled, elapsed_ms })
    }

    /// Ends a running attempt at its time limit.
    pub fn time_out(&mut self, at: Timestamp) -> Ending {
        self.attempt.clock.set(self.elapsed_ms(at), at);
        self.touch(at);
        self.end(false, at)
    }

    /// How the current attempt has ended, or `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.attempt.ended_at.map(|at| self.ending_at(at))
    }

    /// Ends the attempt if it is solved or lost. At the mistake limit with a revive left, pauses it instead.
    pub(super) fn end_if_decided(&mut self, at: Timestamp) -> Option<Ending> {
        let completed = self.attempt.board.values() == self.puzzle.solution();
        if completed || (self.is_at_mistake_limit() && self.revives_left() == 0) {
            return Some(self.end(completed, at));
        }
        if self.is_at_mistake_limit() {
            self.attempt.status = Status::Paused;
        }
        None
    }

    pub(super) fn end(&mut self, completed: bool, at: Timestamp) -> Ending {
        self.attempt.status = if completed { Status::Completed } else { Status::GameOver };
        self.attempt.ended_at = Some(at);
        self.ending_at(at)
    }

    fn ending_at(&self, at: Timestamp) -> Ending {
        let Attempt { number, status, mistakes, hints, timed_by_server, clock, revived, .. } = self.attempt;
        let (level, completed) = (self.puzzle.level(), status == Status::Completed);
        Ending {
            summary: Summary { level, completed, elapsed_ms: clock.banked_ms, mistakes, hints, ended_at: at },
            attempt: number,
            may_set_record: completed
                && number == 1
                && hints == 0
                && revived == 0
                && timed_by_server
                && !self.is_too_fast()
                && self.puzzle.clues() <= level.most_clues(),
            is_ranked: self.ranking(at) == Some(Ok(())),
            seen_ms: self.seen_ms(),
            earns_day: true,
        }
    }
}

/// An entry in a player's history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastAttempt {
    /// The attempt's position among all of the player's counted attempts, counting from 1.
    pub number: u64,
    /// Where the attempt was played.
    pub source: Source,
    /// Its puzzle's place in a collection, if it was played as a part of one.
    pub collection: Option<CollectionKey>,
    /// The code of its puzzle.
    pub puzzle_code: String,
    /// How the attempt went.
    pub summary: Summary,
}

/// Where an attempt in a player's history was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// In a game on the server.
    Game {
        /// The game's id.
        id: GameId,
        /// The attempt's number in the game, counting from 1.
        attempt: u32,
        /// The game's mode.
        mode: Mode,
        /// The date of the daily puzzle, if the game was of one.
        daily_date: Option<Date>,
    },
    /// On a client, which reported only the result.
    Report {
        /// The id that the client gave its report.
        id: String,
    },
}

impl PastAttempt {
    /// The key that sorts a history from the oldest attempt to the newest.
    pub fn position(&self) -> (i64, u64) {
        (self.summary.ended_at.as_millisecond(), self.number)
    }
}
