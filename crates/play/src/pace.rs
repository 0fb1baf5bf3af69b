//! The floor under a result's time. A result below it is counted as played, and earns nothing.

use super::{Game, Status};

/// Whether a person could have spent this time on so many open cells.
pub fn is_humanly_paced(elapsed_ms: u64, open_cells: usize, min_ms_per_cell: u32) -> bool {
    elapsed_ms >= u64::from(min_ms_per_cell) * open_cells as u64
}

impl Game {
    /// Whether the attempt was completed below the floor. A client can claim any clock, so the time for which the
    /// server has known the game must pass the floor too.
    pub fn is_too_fast(&self) -> bool {
        let Some(ended_at) = self.attempt.ended_at.filter(|_| self.attempt.status == Status::Completed) else {
            return false;
        };
        let seen_ms = ended_at.duration_since(self.created_at).as_millis().try_into().unwrap_or(0);
        !is_humanly_paced(self.attempt.clock.banked_ms.min(seen_ms), self.open_cells(), self.min_ms_per_cell)
    }
}
