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

pub trait Relation: Debug + Send + Sync {
    fn cells(&self) -> &[Cell];

    /// Drops candidates of its own cells, and gives the digits that must then be in those that are still open.
    /// `None` if it cannot hold. It may miss that, except where every cell is down to one candidate.
    fn narrow(&self, candidates: &mut Candidates) -> Option<DigitSet>;

    /// The filled cells that a player can see to break it. A full grid has some unless it holds.
    fn broken(&self, grid: &Grid) -> CellSet;

    /// Why [`narrow`](Self::narrow) takes the digits `lost` from the cell.
    fn why(&self, candidates: &Candidates, cell: Cell, lost: DigitSet) -> Vec<Reason>;

    /// Called once, when it is known which cells see each other.
    fn learn_peers(&mut self, _: &Layout) {}

    /// Whether it takes arithmetic, which is the harder the more cells are open.
    fn is_arithmetic(&self) -> bool {
        false
    }

    /// Where it says no more than a sum does, further sums can be derived from it.
    fn as_sum(&self) -> Option<&Sum> {
        None
    }
}

/// A relation with its place in a layout.
#[derive(Clone, Debug)]
pub struct Stated {
    pub relation: Arc<dyn Relation>,
    pub cells: CellSet,
    /// The constraint that states it, by its place in the layout's list.
    pub constraint: usize,
}

impl Stated {
    pub fn new(mut relation: Box<dyn Relation>, constraint: usize, layout: &Layout) -> Self {
        relation.learn_peers(layout);
        Self { cells: relation.cells().iter().copied().collect(), relation: relation.into(), constraint }
    }
}

/// Those of the cells that hold a digit, with its value.
pub fn entries<'a>(cells: &'a [Cell], grid: &'a Grid) -> impl Iterator<Item = (Cell, i32)> + Clone + 'a {
    cells.iter().filter_map(|&cell| Some((cell, grid[cell]?.value().into())))
}

/// The filled ones of the cells, if `is_broken`.
pub fn filled_if(is_broken: bool, cells: &[Cell], grid: &Grid) -> CellSet {
    if is_broken { entries(cells, grid).map(|(cell, _)| cell).collect() } else { CellSet::EMPTY }
}
