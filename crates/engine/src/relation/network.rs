//! An index from cells to the relations that they are in.

use std::sync::Arc;

use super::{Relation, Stated, Sum, derived};
use crate::{Cell, CellSet, Layout};

/// All relations of a layout, indexed by cell, so that a change to a cell wakes only the relations that it is in.
#[derive(Clone, Debug)]
pub struct Network {
    /// The layout's relations, followed by a sum for each cage.
    pub stated: Vec<Stated>,
    /// The relations of `stated` in the same order, followed by any derived sums.
    pub all: Vec<Arc<dyn Relation>>,
    /// With derived sums comes this too: for each cell, all those that cannot hold its digit.
    pub derived_peers: Option<Box<[CellSet; Cell::COUNT]>>,
    /// For each cell, a row of bits: the relations that it is in.
    watchers: Vec<u64>,
}

impl Network {
    /// The network of the layout's relations and cages, without derived sums.
    pub fn of(layout: &Layout) -> Self {
        let mut stated = layout.relations().to_vec();
        for cage in layout.cages() {
            stated.push(Stated::new(Box::new(Sum::of_cells(&cage.group.members, cage.sum)), cage.constraint, layout));
        }
        Self::new(stated, Vec::new())
    }

    /// A copy with the sums that follow by the rule of 45. Deriving them takes longer than solving an easy puzzle, so
    /// the search asks for them only once it has failed a few times.
    pub fn with_derived_sums(&self, layout: &Layout) -> Self {
        let mut sums = derived::sums(layout, &self.stated);
        sums.iter_mut().for_each(|sum| sum.learn_peers(layout));
        Self { derived_peers: Some(derived::peers(layout, &self.stated)), ..Self::new(self.stated.clone(), sums) }
    }

    fn new(stated: Vec<Stated>, derived: Vec<Sum>) -> Self {
        let mut all: Vec<Arc<dyn Relation>> = stated.iter().map(|it| Arc::clone(&it.relation)).collect();
        all.extend(derived.into_iter().map(|sum| Arc::new(sum) as _));
        let words = all.len().div_ceil(64);
        let mut watchers = vec![0; words * Cell::COUNT];
        for (number, relation) in all.iter().enumerate() {
            relation.cells().iter().for_each(|cell| watchers[cell.index() * words + number / 64] |= 1 << (number % 64));
        }
        Self { stated, all, derived_peers: None, watchers }
    }

    /// How many `u64`s it takes to hold a bit for each relation.
    pub fn words(&self) -> usize {
        self.watchers.len() / Cell::COUNT
    }

    /// Sets in `pending`, which has [`words`](Self::words) items, the bit of each relation that the cell is in.
    #[inline]
    pub fn wake(&self, cell: Cell, pending: &mut [u64]) {
        let row = &self.watchers[cell.index() * pending.len()..];
        pending.iter_mut().zip(row).for_each(|(pending, watching)| *pending |= watching);
    }
}
