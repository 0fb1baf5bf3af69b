use engine::logic::{Candidate, Deduction, Position, coach};
use engine::{Budget, Cell, CellSet, Digit, DigitSet, Grid, Layout, Setup};

use super::{Board, Change, Move};

/// The numbers are stored; never change one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintLevel {
    Nudge = 0,
    Explain = 1,
    Reveal = 2,
}

impl HintLevel {
    pub const ALL: &[Self] = &[Self::Nudge, Self::Explain, Self::Reveal];

    pub fn id(self) -> &'static str {
        match self {
            Self::Nudge => "nudge",
            Self::Explain => "explain",
            Self::Reveal => "reveal",
        }
    }
}

/// All that a hint depends on, besides the puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub board: Board,
    /// The hint is then one step from the notes. Otherwise it leads to a digit, and the board has no notes.
    pub uses_notes: bool,
}

/// What to do next, and why. It is the same at every level.
#[derive(Clone, Debug)]
pub enum Advice {
    Mistake {
        /// The cell with its true digit.
        target: Candidate,
        entered: Digit,
        /// A correct digit that the entry repeats.
        clashes_with: Option<Cell>,
    },
    /// The cell's notes lack this, its true digit.
    WrongNote(Candidate),
    Deduction(Vec<Deduction>),
    /// No step was found within the budget.
    Solution(Candidate),
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub level: HintLevel,
    pub advice: Advice,
}

impl Question {
    pub fn new(board: &Board, uses_notes: bool) -> Self {
        Self { board: if uses_notes { board.clone() } else { Board::new(board.values().clone()) }, uses_notes }
    }

    /// `None` if the board is solved.
    pub fn answer(&self, setup: &Setup, solution: &Grid, budget: &mut Budget) -> Option<Advice> {
        let position = match self.position(setup, solution) {
            Ok(position) => position,
            Err(fault) => return Some(fault),
        };
        let cell = position.empty_cells().iter().min_by_key(|&cell| position.candidates(cell).len())?;
        let steps = if self.uses_notes {
            coach::next_step(&position, budget).map(|step| vec![Deduction::new(step, &position)])
        } else {
            coach::next_placement(position, budget)
        };
        Some(steps.map_or(Advice::Solution(Candidate { cell, digit: solution[cell]? }), Advice::Deduction))
    }

    /// The candidates as the player has them, or the fault that must be mended before any step can be trusted.
    pub fn position<'a>(&self, setup: &'a Setup, solution: &Grid) -> Result<Position<'a>, Advice> {
        let (layout, board) = (setup.layout(), &self.board);
        let (values, wrong) = (board.values(), board.wrong(solution));
        let truth = |cell: Cell| solution[cell].map(|digit| Candidate { cell, digit });
        if let Some((target, entered)) = wrong.first().and_then(|cell| truth(cell).zip(values[cell])) {
            let clashes_with = (layout.peers(target.cell) - wrong).iter().find(|&peer| values[peer] == Some(entered));
            return Err(Advice::Mistake { target, entered, clashes_with });
        }
        let lacking = |(cell, notes): (Cell, DigitSet)| truth(cell).filter(|truth| !notes.contains(truth.digit));
        if let Some(missing) = board.noted_cells().find_map(lacking) {
            return Err(Advice::WrongNote(missing));
        }
        let allowed = |cell| Some(board.notes(cell)).filter(|notes| !notes.is_empty()).unwrap_or(layout.digits());
        Ok(Position::new(layout, values).with_givens(setup.givens().filled()).narrowed(allowed))
    }
}

impl Advice {
    pub fn id(&self) -> &'static str {
        match self {
            Self::Mistake { .. } => "mistake",
            Self::WrongNote(_) => "wrong_note",
            Self::Deduction(_) => "deduction",
            Self::Solution(_) => "solution",
        }
    }

    pub fn steps(&self) -> &[Deduction] {
        if let Self::Deduction(steps) = self { steps } else { &[] }
    }

    /// The cell that it is about, with its true digit. An elimination has none.
    pub fn target(&self) -> Option<Candidate> {
        match self {
            &Self::Mistake { target, .. } | &Self::WrongNote(target) | &Self::Solution(target) => Some(target),
            Self::Deduction(steps) => steps.last()?.step.placement,
        }
    }

    fn eliminations(&self) -> &[Candidate] {
        self.steps().last().map_or(&[], |last| &last.step.eliminations)
    }

    /// Tells one step from another on the same digits, since each counts as a hint. It is stored.
    pub(super) fn fingerprint(&self) -> u32 {
        let bytes = |Candidate { cell, digit }| [cell.index() as u8, digit.value()];
        let mut concluded: Vec<_> = self.eliminations().iter().copied().chain(self.target()).map(bytes).collect();
        concluded.sort_unstable();
        crc32fast::hash(&[self.id().as_bytes(), concluded.as_flattened()].concat())
    }

    /// A cell without notes has them written out.
    fn changes_of_notes(&self, board: &Board, layout: &Layout) -> Vec<Change> {
        if let &Self::WrongNote(Candidate { cell, digit }) = self {
            return board.to_notes(cell, board.notes(cell).with(digit)).into_iter().collect();
        }
        let change = |cell: Cell| {
            let noted = Some(board.notes(cell)).filter(|notes| !notes.is_empty());
            let gone = self.eliminations().iter().filter(|gone| gone.cell == cell).map(|gone| gone.digit).collect();
            board.to_notes(cell, noted.unwrap_or_else(|| layout.unseen_digits(board.values(), cell)) - gone)
        };
        self.eliminations().iter().map(|gone| gone.cell).collect::<CellSet>().iter().filter_map(change).collect()
    }
}

impl Hint {
    /// The move that it counts as, and the notes that it changes in place of entering a digit.
    pub(super) fn outcome(&self, board: &Board, layout: &Layout) -> (Move, Vec<Change>) {
        let reveals = self.level == HintLevel::Reveal;
        let changes = if reveals { self.advice.changes_of_notes(board, layout) } else { Vec::new() };
        let entered = self.advice.target().filter(|_| reveals && changes.is_empty());
        (entered.map_or(Move::Advise, |target| Move::Reveal(target.cell)), changes)
    }
}
