//! The candidates that relations narrow down.

use crate::{Cell, CellSet, DigitSet, Grid, Layout};

/// The digits that each cell may hold. A filled cell has just its own.
#[derive(Clone)]
pub struct Candidates {
    digits: [DigitSet; Cell::COUNT],
    changed: CellSet,
    /// The steps that relations have taken beyond a look at each of their cells.
    work: u64,
}

impl Candidates {
    /// A copy in which the cell has only those of its candidates that are among the `digits`. `None` if it has none.
    pub fn supposing(&self, cell: Cell, digits: DigitSet) -> Option<Self> {
        let mut copy = self.clone();
        copy.keep(cell, digits).map(|()| copy)
    }

    /// Gives each of the `cells` the digits that `digits_of` returns. All of them count as changed.
    pub fn new(cells: CellSet, digits_of: impl Fn(Cell) -> DigitSet) -> Self {
        let mut digits = [DigitSet::EMPTY; Cell::COUNT];
        cells.iter().for_each(|cell| digits[cell.index()] = digits_of(cell));
        Self { digits, changed: cells, work: 0 }
    }

    /// Gives each filled cell its digit, and each empty cell every digit.
    pub fn of_grid(layout: &Layout, grid: &Grid) -> Self {
        Self::new(layout.cells(), |cell| grid[cell].map_or(layout.digits(), DigitSet::from))
    }

    /// The cell's candidates.
    pub fn of(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    /// Limits the cell to the `allowed` digits. `None` if that leaves it none.
    #[must_use]
    #[inline]
    pub fn keep(&mut self, cell: Cell, allowed: DigitSet) -> Option<()> {
        let (before, after) = (self.of(cell), self.of(cell) & allowed);
        if after != before {
            self.digits[cell.index()] = after;
            self.changed.insert(cell);
        }
        (!after.is_empty()).then_some(())
    }

    /// Takes the digits from the cell. `None` if that leaves it none.
    #[must_use]
    #[inline]
    pub fn remove(&mut self, cell: Cell, digits: DigitSet) -> Option<()> {
        self.keep(cell, DigitSet::from_bits(!digits.bits()))
    }

    /// Gives each changed cell the candidates that it has in `original`, and forgets that it changed.
    pub fn restore(&mut self, original: &Self) {
        self.take_changed().iter().for_each(|cell| self.digits[cell.index()] = original.of(cell));
    }

    /// The cells that have changed since [`take_changed`](Self::take_changed) was last called.
    pub fn changed(&self) -> CellSet {
        self.changed
    }

    /// Returns the changed cells, and forgets that they changed.
    pub fn take_changed(&mut self) -> CellSet {
        std::mem::take(&mut self.changed)
    }

    /// Counts work that a relation has done, for the caller to charge to its budget.
    pub fn spend(&mut self, steps: usize) {
        self.work += steps as u64;
    }

    /// Returns the steps counted by [`spend`](Self::spend), and resets the count.
    pub fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work)
    }

    /// The digits that are a candidate of at least one of the cells.
    pub fn among(&self, cells: &[Cell]) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | self.of(cell))
    }
}
