//! What a player's notes mean. Some list every candidate of a cell, and others note a digit only where it has two
//! places in a box. Both look the same on the board, so they are told apart by their shape.

use engine::logic::{Candidate, Position, coach};
use engine::{Budget, Cell, CellSet, Digit, DigitSet, Grid};

use super::Board;

/// A board's notes, beside the candidates that its digits leave.
pub(super) struct Notes<'a, 'b> {
    pub board: &'b Board,
    pub solution: &'b Grid,
    pub visible: Position<'a>,
}

impl<'a> Notes<'a, '_> {
    /// A true digit that was struck from a full list, if there is one.
    pub fn struck_truth(&self) -> Option<Candidate> {
        let is_struck = |&cell: &Cell| !self.has_truth(cell) && (self.is_list(cell) || self.is_only_gap(cell));
        let cell = self.noted().iter().find(is_struck)?;
        Some(Candidate { cell, digit: self.solution[cell]? })
    }

    /// The candidates from which the coach goes on.
    ///
    /// A full list counts as it stands. Other notes may be partial, or what is left of a list, so a digit that they lack
    /// is dropped only once the coach has found the reason. That step is not taught, since the notes show it already.
    pub fn position(&self, budget: &mut Budget) -> Position<'a> {
        let sound: CellSet = self.noted().iter().filter(|&cell| self.has_truth(cell)).collect();
        let is_all_noted = sound == self.visible.empty_cells();
        let is_unsure = |&cell: &Cell| !is_all_noted && !self.is_list(cell) && !self.missing(cell).is_empty();
        let unsure: CellSet = sound.iter().filter(is_unsure).collect();
        let mut position = self.trusting(sound - unsure);
        let is_shown = |gone: &&Candidate| unsure.contains(gone.cell) && !self.of(gone.cell).contains(gone.digit);
        let is_settled = unsure.is_empty()
            || budget.part(budget.remaining() / 2, |budget| {
                while let Some(step) = coach::next_step(&position, budget) {
                    if step.eliminations.iter().filter(is_shown).map(|&gone| position.eliminate(gone)).count() == 0 {
                        return true;
                    }
                }
                false
            });
        if is_settled { position } else { self.trusting(sound) }
    }

    fn trusting(&self, cells: CellSet) -> Position<'a> {
        let all = self.visible.layout().digits();
        self.visible.clone().narrowed(|cell| if cells.contains(cell) { self.of(cell) } else { all })
    }

    /// Whether the cell's notes look like a full list: they have at least half of its candidates, and one of them is no
    /// two-place note.
    fn is_list(&self, cell: Cell) -> bool {
        let is_two_place = |digit| self.places(cell, digit).len() <= 2 || self.noted_places(cell, digit) == 2;
        let noted = self.of(cell);
        noted.has_several() && noted.len() >= self.missing(cell).len() && !noted.iter().all(is_two_place)
    }

    /// Whether every candidate of the board is noted but for one of this cell. Near the end, when most digits have only
    /// two places, that proves nothing.
    fn is_only_gap(&self, cell: Cell) -> bool {
        let open = self.visible.empty_cells();
        open.len() * 3 > self.visible.layout().cells().len()
            && open.iter().all(|other| self.missing(other).len() == usize::from(other == cell))
    }

    fn noted(&self) -> CellSet {
        self.board.noted_cells().map(|(cell, _)| cell).collect()
    }

    /// The cell's notes, without the stale ones that a digit on the board rules out.
    fn of(&self, cell: Cell) -> DigitSet {
        self.board.notes(cell) & self.visible.candidates(cell)
    }

    fn missing(&self, cell: Cell) -> DigitSet {
        self.visible.candidates(cell) - self.board.notes(cell)
    }

    fn has_truth(&self, cell: Cell) -> bool {
        self.solution[cell].is_some_and(|digit| self.board.notes(cell).contains(digit))
    }

    /// Where the digit can go in the cell's box.
    fn places(&self, cell: Cell, digit: Digit) -> CellSet {
        self.visible.places_in(self.visible.layout().box_of(cell), digit)
    }

    fn noted_places(&self, cell: Cell, digit: Digit) -> usize {
        self.places(cell, digit).iter().filter(|&place| self.board.notes(place).contains(digit)).count()
    }
}
