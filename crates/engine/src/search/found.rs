//! The solutions that a search has found so far.

use std::collections::HashSet;

use crate::Grid;

pub struct Found {
    pub wanted: usize,
    pub grids: Vec<Grid>,
    /// A search that starts again meets some solutions a second time.
    seen: HashSet<Vec<u8>>,
}

impl Found {
    pub fn up_to(wanted: usize) -> Self {
        Self { wanted, grids: Vec::new(), seen: HashSet::new() }
    }

    pub fn is_enough(&self) -> bool {
        self.grids.len() >= self.wanted
    }

    pub fn add(&mut self, solution: Grid) {
        if self.wanted == 1 || self.seen.insert(solution.values()) {
            self.grids.push(solution);
        }
    }
}
