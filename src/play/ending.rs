use jiff::Timestamp;

use super::Status;
use crate::sudoku::LevelKey;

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
    /// A first attempt, completed without hints and timed by the server.
    pub may_set_record: bool,
    pub is_ranked: bool,
}
