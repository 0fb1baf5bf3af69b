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
    /// Every cell counts as changed.
    pub fn new(cells: CellSet, digits_of: impl Fn(Cell) -> DigitSet) -> Self {
        let mut digits = [DigitSet::EMPTY; Cell::COUNT];
        cells.iter().for_each(|cell| digits[cell.index()] = digits_of(cell));
        Self { digits, changed: cells, work: 0 }
    }

    /// An empty cell may hold any digit.
    pub fn of_grid(layout: &Layout, grid: &Grid) -> Self {
        Self::new(layout.cells(), |cell| grid[cell].map_or(layout.digits(), DigitSet::from))
    }

    pub fn of(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    /// `None` if the cell has none of the digits `allowed`.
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

    #[must_use]
    #[inline]
    pub fn remove(&mut self, cell: Cell, digits: DigitSet) -> Option<()> {
        self.keep(cell, DigitSet::from_bits(!digits.bits()))
    }

    /// Puts back what the cells have in `original`, and forgets all changes.
    pub fn restore(&mut self, original: &Self) {
        self.take_changed().iter().for_each(|cell| self.digits[cell.index()] = original.of(cell));
    }

    pub fn changed(&self) -> CellSet {
        self.changed
    }

    pub fn take_changed(&mut self) -> CellSet {
        std::mem::take(&mut self.changed)
    }

    pub fn spend(&mut self, steps: usize) {
        self.work += steps as u64;
    }

    pub fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work)
    }

    /// All that the cells have between them.
    pub fn among(&self, cells: &[Cell]) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | self.of(cell))
    }
}
