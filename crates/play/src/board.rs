//! The digits and notes on a board, and reversible changes to them.

use engine::{Cell, CellSet, Digit, DigitSet, Grid, MAX_SIZE};

/// What the player sees: digits, givens included, and notes. A cell never has both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    values: Grid,
    notes: [DigitSet; Cell::COUNT],
}

/// A change to one cell, as the bits that differ before and after it, so that it serves both undo and redo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// The cell that changes.
    pub cell: Cell,
    /// The old digit XOR the new digit, with 0 for an empty cell.
    pub value_bits: u8,
    /// The bits of the old notes XOR those of the new notes.
    pub note_bits: u16,
}

impl Board {
    /// A board with these digits and no notes.
    pub fn new(values: Grid) -> Self {
        Self { values, notes: [DigitSet::EMPTY; Cell::COUNT] }
    }

    /// This board with the notes of the listed cells replaced.
    pub fn with_notes(mut self, noted: impl IntoIterator<Item = (Cell, DigitSet)>) -> Self {
        noted.into_iter().for_each(|(cell, notes)| self.notes[cell.index()] = notes);
        self
    }

    /// The digits on the board, givens included.
    pub fn values(&self) -> &Grid {
        &self.values
    }

    /// The notes in a cell.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.notes[cell.index()]
    }

    /// Each cell that has notes, with its notes, in reading order.
    pub fn noted_cells(&self) -> impl Iterator<Item = (Cell, DigitSet)> {
        let rows = self.notes.as_chunks::<MAX_SIZE>().0.iter().take(self.values.size().into());
        let noted = CellSet::from_rows(rows.map(|row| std::array::from_fn(|column| u8::from(!row[column].is_empty()))));
        noted.iter().map(|cell| (cell, self.notes(cell)))
    }

    /// The filled cells whose digits differ from the solution.
    pub fn wrong(&self, solution: &Grid) -> CellSet {
        self.values.filled() & self.values.differences(solution)
    }

    /// The change that would leave the cell with this digit, or none, and no notes. `None` if it is so already.
    pub fn to_value(&self, cell: Cell, digit: Option<Digit>) -> Option<Change> {
        self.change(cell, digit, DigitSet::EMPTY)
    }

    /// The change that would leave an empty cell with these notes. `None` if it has them already.
    pub fn to_notes(&self, cell: Cell, notes: DigitSet) -> Option<Change> {
        self.change(cell, self.values[cell], notes)
    }

    pub(super) fn change(&self, cell: Cell, digit: Option<Digit>, notes: DigitSet) -> Option<Change> {
        let value_bits = value_of(self.values[cell]) ^ value_of(digit);
        let note_bits = self.notes(cell).bits() ^ notes.bits();
        (value_bits != 0 || note_bits != 0).then_some(Change { cell, value_bits, note_bits })
    }

    /// Makes the changes, or takes them back if they were the last ones made.
    pub fn flip(&mut self, changes: &[Change]) {
        for &Change { cell, value_bits, note_bits } in changes {
            self.values[cell] = Digit::new(value_of(self.values[cell]) ^ value_bits);
            self.notes[cell.index()] = DigitSet::from_bits(self.notes(cell).bits() ^ note_bits);
        }
    }
}

fn value_of(digit: Option<Digit>) -> u8 {
    digit.map_or(0, Digit::value)
}
