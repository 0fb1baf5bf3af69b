//! A partly solved puzzle, as the techniques see it.

use super::{Candidate, LinkEnd, Step};
use crate::{Cell, CellSet, Digit, DigitSet, Grid, Group, Layout, MAX_SIZE, Relabelling};

/// A partly solved grid with its remaining candidates. They are indexed by cell, by digit and by group, so that each
/// technique has the view that it needs.
#[derive(Clone)]
pub struct Position<'a> {
    layout: &'a Layout,
    values: Grid,
    /// The cells that the puzzle gave. Uniqueness techniques may use filled cells only if they are not among these.
    givens: CellSet,
    empty: CellSet,
    candidates: [DigitSet; Cell::COUNT],
    places: [CellSet; MAX_SIZE],
    /// For each group and digit, a bit for each slot where the digit can go.
    slots: Vec<[u16; MAX_SIZE]>,
}

impl<'a> Position<'a> {
    /// Starts from a grid whose digits all count as givens. Each empty cell gets the digits that no peer holds.
    pub fn new(layout: &'a Layout, grid: &Grid) -> Self {
        let empty = layout.cells() - grid.filled();
        let mut position = Self {
            layout,
            values: grid.clone(),
            givens: grid.filled(),
            empty,
            candidates: [DigitSet::EMPTY; Cell::COUNT],
            places: [CellSet::EMPTY; MAX_SIZE],
            slots: vec![[0; MAX_SIZE]; layout.groups().len()],
        };
        position.places[..usize::from(layout.size())].fill(empty);
        for (cell, digit) in grid.entries() {
            position.places[digit.index()] -= layout.peers(cell);
        }
        for digit in layout.digits() {
            for cell in position.places(digit) {
                position.candidates[cell.index()] |= digit.into();
                for (group, slot) in layout.slots(cell) {
                    position.slots[group][digit.index()] |= 1 << slot;
                }
            }
        }
        position
    }

    /// Counts only these cells as givens, and the other filled cells as entered by the player.
    pub fn with_givens(self, givens: CellSet) -> Self {
        Self { givens, ..self }
    }

    /// Takes away each candidate that is not among those `allowed` in its cell.
    pub fn narrowed(mut self, allowed: impl Fn(Cell) -> DigitSet) -> Self {
        for cell in self.empty {
            (self.candidates(cell) - allowed(cell)).iter().for_each(|digit| self.eliminate(Candidate { cell, digit }));
        }
        self
    }

    /// A copy that does not borrow the layout.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { values: self.values.clone(), givens: self.givens, candidates: self.candidates }
    }

    /// The cells whose digits are givens.
    pub fn givens(&self) -> CellSet {
        self.givens
    }

    /// The rules.
    pub fn layout(&self) -> &'a Layout {
        self.layout
    }

    /// The digits that are placed, including the givens.
    pub fn values(&self) -> &Grid {
        &self.values
    }

    /// The cells without a digit.
    pub fn empty_cells(&self) -> CellSet {
        self.empty
    }

    /// The digits that the cell may still take. A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// The empty cells that may still take the digit.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// The empty cells of the group that may still take the digit.
    pub fn places_in(&self, group: &Group, digit: Digit) -> CellSet {
        self.places(digit) & group.cells
    }

    /// For each digit's index, a bit for each slot of the group where it can go.
    pub fn slots(&self, group: &Group) -> &[u16] {
        &self.slots[group.id][..usize::from(self.layout.size())]
    }

    /// Every candidate, cell by cell in reading order.
    pub fn all_candidates(&self) -> impl Iterator<Item = Candidate> {
        self.empty.iter().flat_map(|cell| self.candidates(cell).iter().map(move |digit| Candidate { cell, digit }))
    }

    /// The empty cells that have exactly `count` candidates.
    pub fn cells_with(&self, count: usize) -> CellSet {
        self.empty.iter().filter(|&cell| self.candidates(cell).len() == count).collect()
    }

    /// The candidates that are left of these digits in these cells; `None` if there are none.
    pub fn present(&self, digits: impl Into<DigitSet>, cells: CellSet) -> Option<Vec<Candidate>> {
        let of_digit = |digit| (self.places(digit) & cells).iter().map(move |cell| Candidate { cell, digit });
        let found: Vec<Candidate> = digits.into().iter().flat_map(of_digit).collect();
        (!found.is_empty()).then_some(found)
    }

    /// Where the digit can go in cells that see all of `cells`.
    pub fn places_seeing(&self, digit: Digit, cells: CellSet) -> CellSet {
        cells.iter().fold(self.places(digit), |common, cell| common & self.layout.peers(cell))
    }

    /// The digit's places among the `cells`, as one end of a link.
    pub fn end(&self, digit: Digit, cells: CellSet) -> LinkEnd {
        LinkEnd { cells: self.places(digit) & cells, digit }
    }

    /// All the candidates that the `cells` have between them.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.candidates(cell))
    }

    /// Removes a candidate.
    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell.index()] = self.candidates(cell).without(digit);
        self.places[digit.index()].remove(cell);
        for (group, slot) in self.layout.slots(cell) {
            self.slots[group][digit.index()] &= !(1 << slot);
        }
    }

    /// Makes the step's eliminations, or places its digit and removes that from the cell's peers.
    pub fn apply(&mut self, step: &Step) {
        for &candidate in &step.eliminations {
            self.eliminate(candidate);
        }
        step.placement.into_iter().for_each(|placed| self.place(placed));
    }

    /// Enters a digit, and removes it from the cell's peers.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for digit in self.candidates(cell) {
            self.eliminate(Candidate { cell, digit });
        }
        for cell in self.places(digit) & self.layout.peers(cell) {
            self.eliminate(Candidate { cell, digit });
        }
        self.empty.remove(cell);
        self.values[cell] = Some(digit);
    }
}

/// The digits and candidates of a [`Position`], without the borrow of its layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    values: Grid,
    givens: CellSet,
    candidates: [DigitSet; Cell::COUNT],
}

impl Snapshot {
    /// The digits that are placed, including the givens.
    pub fn values(&self) -> &Grid {
        &self.values
    }

    /// The candidates of each empty cell.
    pub fn notes(&self) -> impl Iterator<Item = (Cell, DigitSet)> {
        let empty = Cell::all(self.values.size()).filter(|&cell| self.values[cell].is_none());
        empty.map(|cell| (cell, self.candidates[cell.index()]))
    }

    /// Restores the position. The layout must be the one that it had.
    pub fn on<'a>(&self, layout: &'a Layout) -> Position<'a> {
        Position::new(layout, &self.values).with_givens(self.givens).narrowed(|cell| self.candidates[cell.index()])
    }

    pub(super) fn relabelled(&self, names: &Relabelling) -> Self {
        let candidates = self.candidates.map(|digits| names.apply_all(digits));
        Self { values: self.values.relabelled(names), givens: self.givens, candidates }
    }
}
