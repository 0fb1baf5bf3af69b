//! The relation that limits one cell to some digits.

use super::{Candidates, Reason, Relation, filled_if};
use crate::{Cell, CellSet, DigitSet, Grid};

/// A cell holds one of these digits.
#[derive(Debug)]
pub struct Allowed(pub Cell, pub DigitSet);

impl Relation for Allowed {
    fn cells(&self) -> &[Cell] {
        std::slice::from_ref(&self.0)
    }

    fn narrow(&self, candidates: &mut Candidates) -> Option<DigitSet> {
        candidates.keep(self.0, self.1).map(|()| DigitSet::EMPTY)
    }

    fn broken(&self, grid: &Grid) -> CellSet {
        filled_if(grid[self.0].is_some_and(|digit| !self.1.contains(digit)), self.cells(), grid)
    }

    /// Gives no reason, because the constraint's own rule is explanation enough.
    fn why(&self, _: &Candidates, _: Cell, _: DigitSet) -> Vec<Reason> {
        Vec::new()
    }
}
