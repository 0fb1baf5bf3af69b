use super::{Board, Move};
use crate::sudoku::logic::{self, Step};
use crate::sudoku::{Budget, Cell, Digit, Grid, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintLevel {
    Nudge,
    Explain,
    Reveal,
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

/// The next placement on a board, and why. It is the same at every level.
#[derive(Clone, Debug)]
pub struct Advice {
    pub cell: Cell,
    pub digit: Digit,
    pub reason: Reason,
}

#[derive(Clone, Debug)]
pub enum Reason {
    Mistake {
        entered: Digit,
        /// A correct digit that the entry repeats.
        clashes_with: Option<Cell>,
    },
    Deduction(Vec<Step>),
    /// No step was found within the budget.
    Solution,
}

impl Reason {
    pub fn id(&self) -> &'static str {
        match self {
            Self::Mistake { .. } => "mistake",
            Self::Deduction(_) => "deduction",
            Self::Solution => "solution",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub level: HintLevel,
    pub advice: Advice,
}

impl Advice {
    /// Reads the board's digits and never its notes. `None` if the board is solved.
    pub fn work_out(puzzle: &Puzzle, values: &Grid, budget: &mut Budget) -> Option<Self> {
        let (layout, solution) = (puzzle.layout(), puzzle.solution());
        let advice = |cell: Cell, reason| Some(Self { cell, digit: solution[cell]?, reason });
        let wrong = Board::new(values.clone()).wrong(solution);
        if let Some(cell) = wrong.first() {
            let clashes_with = (layout.peers(cell) - wrong).iter().find(|&peer| values[peer] == values[cell]);
            return advice(cell, Reason::Mistake { entered: values[cell]?, clashes_with });
        }
        if let Some(steps) = logic::next_placement(layout, values, budget) {
            return advice(steps.last()?.placement?.cell, Reason::Deduction(steps));
        }
        let empty = layout.cells() - values.filled();
        advice(empty.iter().min_by_key(|&cell| layout.unseen_digits(values, cell).len())?, Reason::Solution)
    }
}

impl Hint {
    pub fn as_move(&self) -> Move {
        match self.level {
            HintLevel::Reveal => Move::Reveal(self.advice.cell),
            HintLevel::Nudge | HintLevel::Explain => Move::Advise,
        }
    }
}
