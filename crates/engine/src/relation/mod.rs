//! What constraints come down to: relations between the digits of a few cells.
//!
//! The search, the conflicts and the coach all work on relations, and so know no kind of constraint.

mod allowed;
mod candidates;
mod derived;
mod network;
mod pair;
mod reason;
mod sum;

use std::fmt::Debug;
use std::sync::Arc;

pub use self::allowed::Allowed;
pub use self::candidates::Candidates;
pub use self::network::Network;
pub use self::pair::Pair;
pub use self::reason::{Detail, Reason};
pub use self::sum::Sum;
use super::{Cell, CellSet, DigitSet, Grid, Layout};

/// A condition on the digits of a few cells.
pub trait Relation: Debug + Send + Sync {
    /// The cells that it is about.
    fn cells(&self) -> &[Cell];

    /// Removes the candidates of its cells that it rules out, and returns digits that must then be in its unsolved
    /// cells. `None` if it cannot hold. It may overlook that, except when every cell is down to one candidate.
    fn narrow(&self, candidates: &mut Candidates) -> Option<DigitSet>;

    /// The filled cells that visibly break it. On a full grid, this is empty exactly if the relation holds.
    fn broken(&self, grid: &Grid) -> CellSet;

    /// Why [`narrow`](Self::narrow) takes the digits `lost` from the cell.
    fn why(&self, candidates: &Candidates, cell: Cell, lost: DigitSet) -> Vec<Reason>;

    /// Why it cannot hold, where [`narrow`](Self::narrow) fails. By default, why its most open cell loses every digit.
    fn why_not(&self, candidates: &Candidates) -> Vec<Reason> {
        let most_open = self.cells().iter().max_by_key(|&&cell| candidates.of(cell).len());
        most_open.map_or_else(Vec::new, |&cell| self.why(candidates, cell, candidates.of(cell)))
    }

    /// Lets it use which cells must differ. It is called once, after all constraints are applied.
    fn learn_peers(&mut self, _: &Layout) {}

    /// Whether using it takes arithmetic, which is rated as harder when many cells are empty.
    fn is_arithmetic(&self) -> bool {
        false
    }

    /// Whether it says only that its two cells hold the same digit.
    fn is_equality(&self) -> bool {
        false
    }

    /// The relation as a [`Sum`], if it is one, so that further sums can be derived from it.
    fn as_sum(&self) -> Option<&Sum> {
        None
    }
}

/// A relation of a layout, with the constraint that it comes from.
#[derive(Clone, Debug)]
pub struct Stated {
    /// The relation.
    pub relation: Arc<dyn Relation>,
    /// Its cells, as a set.
    pub cells: CellSet,
    /// The index of the layout's constraint that states it.
    pub constraint: usize,
}

impl Stated {
    /// Prepares a relation for use in the layout, whose peers must be complete.
    pub fn new(mut relation: Box<dyn Relation>, constraint: usize, layout: &Layout) -> Self {
        relation.learn_peers(layout);
        Self { cells: relation.cells().iter().copied().collect(), relation: relation.into(), constraint }
    }
}

/// Each of the cells that is filled, with the value of its digit.
pub fn entries<'a>(cells: &'a [Cell], grid: &'a Grid) -> impl Iterator<Item = (Cell, i32)> + Clone + 'a {
    cells.iter().filter_map(|&cell| Some((cell, grid[cell]?.value().into())))
}

/// Those of the cells that are filled if `is_broken`, and otherwise none.
pub fn filled_if(is_broken: bool, cells: &[Cell], grid: &Grid) -> CellSet {
    if is_broken { entries(cells, grid).map(|(cell, _)| cell).collect() } else { CellSet::EMPTY }
}
