use std::sync::Arc;

use super::{Relation, Stated, Sum, derived};
use crate::{Cell, Layout};

/// All relations of a layout, with what it takes to pass a change on from one to the next.
#[derive(Clone, Debug)]
pub struct Network {
    /// Those of the constraints, and then one for each cage.
    pub stated: Vec<Stated>,
    /// The same, and then any sums that are derived from them.
    pub all: Vec<Arc<dyn Relation>>,
    /// For each cell, a row of bits: the relations that it is in.
    watchers: Vec<u64>,
}

impl Network {
    pub fn of(layout: &Layout) -> Self {
        let mut stated = layout.relations().to_vec();
        for cage in layout.cages() {
            stated.push(Stated::new(Box::new(Sum::of_cells(&cage.group.members, cage.sum)), cage.constraint, layout));
        }
        Self::new(stated, Vec::new())
    }

    /// With the sums that follow from its own and the groups. They cost more than an easy puzzle takes without them.
    pub fn with_derived_sums(&self, layout: &Layout) -> Self {
        let mut sums = derived::sums(layout, &self.stated);
        sums.iter_mut().for_each(|sum| sum.learn_peers(layout));
        Self::new(self.stated.clone(), sums)
    }

    fn new(stated: Vec<Stated>, derived: Vec<Sum>) -> Self {
        let mut all: Vec<Arc<dyn Relation>> = stated.iter().map(|it| Arc::clone(&it.relation)).collect();
        all.extend(derived.into_iter().map(|sum| Arc::new(sum) as _));
        let words = all.len().div_ceil(64);
        let mut watchers = vec![0; words * Cell::COUNT];
        for (number, relation) in all.iter().enumerate() {
            relation.cells().iter().for_each(|cell| watchers[cell.index() * words + number / 64] |= 1 << (number % 64));
        }
        Self { stated, all, watchers }
    }

    /// The length of a row of bits.
    pub fn words(&self) -> usize {
        self.watchers.len() / Cell::COUNT
    }

    /// Sets the bit of each relation that the cell is in.
    #[inline]
    pub fn wake(&self, cell: Cell, pending: &mut [u64]) {
        let row = &self.watchers[cell.index() * pending.len()..];
        pending.iter_mut().zip(row).for_each(|(pending, watching)| *pending |= watching);
    }
}
