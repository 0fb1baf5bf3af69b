//! The minimum time for a result. A faster result is counted as played, and earns nothing.

use super::{Game, Status};

/// Whether `elapsed_ms` allows at least `min_ms_per_cell` for each open cell, as a person would need.
pub fn is_humanly_paced(elapsed_ms: u64, open_cells: usize, min_ms_per_cell: u32) -> bool {
    elapsed_ms >= u64::from(min_ms_per_cell) * open_cells as u64
}

impl Game {
    /// Whether the attempt was completed in less than the game's minimum time. A client can report any clock, so the
    /// time from the game's creation until its last move arrived must reach the minimum too.
    pub fn is_too_fast(&self) -> bool {
        if self.attempt.status != Status::Completed {
            return false;
        }
        !is_humanly_paced(self.attempt.clock.banked_ms.min(self.seen_ms()), self.open_cells(), self.min_ms_per_cell)
    }

    /// The time from the game's creation until its last action arrived, with every pause.
    pub(super) fn seen_ms(&self) -> u64 {
        self.attempt.clock.last_action.duration_since(self.created_at).as_millis().try_into().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use engine::analysis::Analysis;
    use engine::{Budget, Cell, Digit, Grid, Setup, Variant};
    use jiff::Timestamp;

    use super::*;
    use crate::{Action, Batch, Move, RulesRequest};

    /// Completes a game with one open cell and a minimum of two seconds, some time after its creation.
    fn completed(after_ms: i64, reported_ms: Option<u64>) -> Game {
        let givens = Grid::from_values(4, &[0, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]).unwrap();
        let setup = Setup::new(Variant::Classic, givens, None).unwrap();
        let Analysis::Unique(puzzle) = setup.analyse(&mut Budget::for_requests(1)) else { panic!("not unique") };
        let rules = RulesRequest::default().settle(Variant::Classic, None).unwrap();
        let game = Game { min_ms_per_cell: 2_000, ..Game::new(*puzzle, rules, Timestamp::UNIX_EPOCH) };
        assert!(!game.is_too_fast(), "an unfinished game is never too fast");

        let moves = vec![Move::Place(Cell::new(0, 0), Digit::new(1).unwrap()).into()];
        let batch = Action::Batch(Batch { moves, elapsed_ms: reported_ms, played_at: None });
        game.apply(&batch, Timestamp::from_millisecond(after_ms).unwrap()).unwrap().0
    }

    #[test]
    fn the_minimum_grows_with_the_open_cells() {
        assert!(is_humanly_paced(25_000, 50, 500));
        assert!(!is_humanly_paced(25_000, 51, 500));
        assert!(is_humanly_paced(0, 50, 0));
    }

    #[test]
    fn both_the_reported_time_and_the_age_of_the_game_must_reach_the_minimum() {
        assert!(!completed(2_000, None).is_too_fast());
        assert!(completed(1_999, None).is_too_fast());
        assert!(completed(1_999, Some(60_000)).is_too_fast());
        assert!(completed(60_000, Some(1_999)).is_too_fast());
    }
}
