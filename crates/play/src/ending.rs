use engine::LevelKey;
use jiff::Timestamp;
use jiff::civil::Date;

use super::{Attempt, Game, Mode, Status};
use crate::ids::GameId;

/// How an attempt went, on the server or as a client reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub level: LevelKey,
    pub completed: bool,
    pub elapsed_ms: u64,
    pub mistakes: u32,
    pub hints: u32,
    pub ended_at: Timestamp,
}

impl Summary {
    pub fn outcome(&self) -> Status {
        if self.completed { Status::Completed } else { Status::GameOver }
    }
}

/// An attempt that an action has just ended.
#[derive(Clone, Debug)]
pub struct Ending {
    pub summary: Summary,
    pub attempt: u32,
    /// A first attempt, completed without help, timed by the server and not too fast, at a puzzle with no more clues
    /// than ours have.
    pub may_set_record: bool,
    pub is_ranked: bool,
    /// Whether its day counts for the streaks. One that a client names needs a time that a person could have taken.
    pub earns_day: bool,
}

impl Game {
    /// Ends a running attempt at its time limit.
    pub fn time_out(&mut self, at: Timestamp) -> Ending {
        self.attempt.clock.set(self.elapsed_ms(at), at);
        self.touch(at);
        self.end(false, at)
    }

    /// How the present attempt has ended.
    pub fn ending(&self) -> Option<Ending> {
        self.attempt.ended_at.map(|at| self.ending_at(at))
    }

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
            earns_day: true,
        }
    }
}

/// An entry in a player's history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastAttempt {
    /// How many of the player's attempts had been counted with this one.
    pub number: u64,
    pub source: Source,
    pub puzzle_code: String,
    pub summary: Summary,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Game { id: GameId, attempt: u32, mode: Mode, daily_date: Option<Date> },
    Report { id: String },
}

impl PastAttempt {
    /// Orders a history, from the oldest to the newest.
    pub fn position(&self) -> (i64, u64) {
        (self.summary.ended_at.as_millisecond(), self.number)
    }
}
