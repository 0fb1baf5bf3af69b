//! Working out a hint, and what taking it does to the board.

use engine::logic::{Candidate, Deduction, Position, coach};
use engine::{Budget, Cell, CellSet, Digit, Grid, Puzzle, Setup, SortByNumber};

use super::notes::Notes;
use super::{Board, Move, NoteChanges};

/// How much a hint gives away. The numbers are stored, so never change one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintLevel {
    /// Says only where to look, and for which technique.
    Nudge = 0,
    /// Explains the reasoning, and leaves the board as it is.
    Explain = 1,
    /// Explains the reasoning, and enters the digit or changes the notes.
    Reveal = 2,
}

impl HintLevel {
    /// Every level, in the order of their numbers.
    pub const ALL: &[Self] = &[Self::Nudge, Self::Explain, Self::Reveal];

    /// The level's name in the API, such as `nudge`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Nudge => "nudge",
            Self::Explain => "explain",
            Self::Reveal => "reveal",
        }
    }
}

/// A request for a hint: all that the advice depends on, besides the puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// The player's board. Its notes are left out unless `uses_notes` is set.
    pub board: Board,
    /// If set, the hint is one step from the player's notes. Otherwise it is all the steps that lead to a digit.
    pub uses_notes: bool,
}

/// What the player should do next, and why. It is the same at every hint level.
#[derive(Clone, Debug)]
pub enum Advice {
    /// An entry is wrong, and must be corrected first.
    Mistake {
        /// The cell, with its correct digit.
        target: Candidate,
        /// The wrong digit that it holds.
        entered: Digit,
        /// A peer that correctly holds the entered digit, if there is one.
        clashes_with: Option<Cell>,
        /// Otherwise, a few consequences of the entry that end in a contradiction, if there are such.
        refutation: Option<Box<Deduction>>,
    },
    /// A cell's correct digit was struck from its full list of notes. The candidate names both.
    WrongNote(Candidate),
    /// Logical steps, in order. The last one places a digit or removes candidates.
    Deduction(Vec<Deduction>),
    /// A digit from the solution, because no logical step was found within the budget.
    Solution(Candidate),
}

/// Advice, with how much of it the player is shown.
#[derive(Clone, Debug)]
pub struct Hint {
    /// How much is given away.
    pub level: HintLevel,
    /// What to do next.
    pub advice: Advice,
}

impl Question {
    /// The question for a board. It keeps the notes only if the hint is to use them.
    pub fn new(board: &Board, uses_notes: bool) -> Self {
        Self { board: if uses_notes { board.clone() } else { Board::new(board.values().clone()) }, uses_notes }
    }

    /// Works out the advice within the budget. `None` if the board is solved.
    pub fn answer(&self, setup: &Setup, solution: &Grid, budget: &mut Budget) -> Option<Advice> {
        let position = match self.position(setup, solution, budget) {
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

    /// The candidates as the player has them. If an entry or a note is wrong, no step from them could be trusted, and
    /// the error is the advice to correct it.
    pub fn position<'a>(&self, setup: &'a Setup, solution: &Grid, budget: &mut Budget) -> Result<Position<'a>, Advice> {
        let (layout, board) = (setup.layout(), &self.board);
        let (values, wrong) = (board.values(), board.wrong(solution));
        let truth = |cell: Cell| solution[cell].map(|digit| Candidate { cell, digit });
        if let Some((target, entered)) = wrong.first().and_then(|cell| truth(cell).zip(values[cell])) {
            let clashes_with = (layout.peers(target.cell) - wrong).iter().find(|&peer| values[peer] == Some(entered));
            let mut correct = values.clone();
            wrong.iter().for_each(|cell| correct[cell] = None);
            let position = Position::new(layout, &correct);
            let step = coach::refute(&position, Candidate { digit: entered, ..target });
            let refutation = step.map(|step| Box::new(Deduction::new(step, &position)));
            return Err(Advice::Mistake { target, entered, clashes_with, refutation });
        }
        let visible = Position::new(layout, values).with_givens(setup.givens().filled());
        let notes = Notes { board, solution, visible };
        notes.struck_truth().map_or_else(|| Ok(notes.position(budget)), |struck| Err(Advice::WrongNote(struck)))
    }
}

impl Advice {
    /// The name of this kind of advice in the API, such as `wrong_note`.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Mistake { .. } => "mistake",
            Self::WrongNote(_) => "wrong_note",
            Self::Deduction(_) => "deduction",
            Self::Solution(_) => "solution",
        }
    }

    /// The logical steps, of which only a deduction has any.
    pub fn steps(&self) -> &[Deduction] {
        if let Self::Deduction(steps) = self { steps } else { &[] }
    }

    /// The cell that the advice is about, with its correct digit. `None` if it only removes candidates.
    pub fn target(&self) -> Option<Candidate> {
        match self {
            &Self::Mistake { target, .. } | &Self::WrongNote(target) | &Self::Solution(target) => Some(target),
            Self::Deduction(steps) => steps.last()?.step.placement,
        }
    }

    fn eliminations(&self) -> &[Candidate] {
        self.steps().last().map_or(&[], |last| &last.step.eliminations)
    }

    /// A checksum of the conclusion. It tells apart two steps on the same digits, since each counts as a hint. It is
    /// stored, so the way in which it is computed must not change.
    pub(super) fn fingerprint(&self) -> u32 {
        let bytes = |Candidate { cell, digit }| [cell.index() as u8, digit.value()];
        let mut concluded: Vec<_> = self.eliminations().iter().copied().chain(self.target()).map(bytes).collect();
        concluded.sort_by_number(|&bytes| u16::from_be_bytes(bytes).into());
        crc32fast::hash(&[self.id().as_bytes(), concluded.as_flattened()].concat())
    }

    /// The changes to the notes that a reveal makes. A cell whose notes are no list of its candidates first gets one.
    fn changes_of_notes(&self, board: &Board, puzzle: &Puzzle) -> NoteChanges {
        if let &Self::WrongNote(Candidate { cell, digit }) = self {
            return vec![(cell, board.notes(cell).with(digit))];
        }
        let change = |cell: Cell| {
            let noted =
                Some(board.notes(cell)).filter(|notes| puzzle.solution()[cell].is_some_and(|it| notes.contains(it)));
            let gone = self.eliminations().iter().filter(|gone| gone.cell == cell).map(|gone| gone.digit).collect();
            let notes = noted.unwrap_or_else(|| puzzle.layout().unseen_digits(board.values(), cell)) - gone;
            (notes != board.notes(cell)).then_some((cell, notes))
        };
        self.eliminations().iter().map(|gone| gone.cell).collect::<CellSet>().iter().filter_map(change).collect()
    }
}

impl Hint {
    /// The move that the hint counts as, with the notes that it sets.
    pub(super) fn as_move(&self, board: &Board, puzzle: &Puzzle) -> (Move, NoteChanges) {
        if self.level != HintLevel::Reveal {
            return (Move::Advise, Vec::new());
        }
        let notes = self.advice.changes_of_notes(board, puzzle);
        let entry = self.advice.target().map_or(Move::Advise, |target| Move::Reveal(target.cell));
        (if notes.is_empty() { entry } else { Move::Apply }, notes)
    }
}
