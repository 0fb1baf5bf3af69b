//! What each move does to an attempt.

use engine::{Cell, CellSet, Digit, DigitSet, Grid, Layout, Puzzle};
use smallvec::SmallVec;

use super::{Attempt, Change, Mode, Rules};

/// Cells, each with the notes that it is to have.
pub type NoteChanges = Vec<(Cell, DigitSet)>;

/// One thing that a player does in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Enters a digit in a cell.
    Place(Cell, Digit),
    /// Clears a cell's digit and notes.
    Erase(Cell),
    /// Adds a note to an empty cell, or removes it if it is there.
    ToggleNote(Cell, Digit),
    /// Replaces the notes of an empty cell.
    SetNotes(Cell, DigitSet),
    /// Sets the notes of every empty cell to the digits that none of its peers holds.
    FillNotes,
    /// Fills all notes as `FillNotes` does, but also leaves out the digits that no combination of a cage allows.
    FillSmartNotes,
    /// Takes back the last change to the board.
    Undo,
    /// Applies the last undone change again.
    Redo,
    /// A hint that undoes steps until no entry is wrong. If the history is too short, it erases the wrong entries.
    Rewind,
    /// A hint that enters the cell's correct digit.
    Reveal(Cell),
    /// A hint that leaves the board as it is.
    Advise,
    /// A hint that sets the notes which come with the move, as one step.
    Apply,
    /// A hint that says which entries are wrong.
    Check,
    /// Counts a mistake that was made on another copy of the board and is no longer on it. Only strict mode counts it.
    Mistake,
    /// Stops the clock.
    Pause,
    /// Starts the clock again after a pause.
    Resume,
    /// Begins a new attempt at the same puzzle.
    Restart,
    /// Accepts the revive that is offered at the mistake limit, which allows one more mistake.
    Revive,
    /// Declines the revive that is offered at the mistake limit, which ends the attempt.
    GiveUp,
}

/// What the player is told about a move. The numbers are stored, so never change one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveResult {
    /// The move was applied, with no verdict on it.
    Recorded = 0,
    /// The digit agrees with the solution. Only strict mode tells.
    Correct = 1,
    /// The digit differs from the solution, and counts as a mistake. Only strict mode tells.
    Wrong = 2,
    /// The move was ignored, because the attempt had ended earlier in its batch.
    Skipped = 3,
}

impl MoveResult {
    /// Every result, in the order of their numbers.
    pub const ALL: [Self; 4] = [Self::Recorded, Self::Correct, Self::Wrong, Self::Skipped];

    /// The result's name in the API, such as `correct`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Recorded => "recorded",
            Self::Correct => "correct",
            Self::Wrong => "wrong",
            Self::Skipped => "skipped",
        }
    }
}

/// Why a game does not accept a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// A row, a column or a digit does not fit the board.
    OutOfRange {
        /// The name of the move's field that is too large: `row`, `column`, `value` or `values`.
        field: &'static str,
        /// The size of the board.
        size: u8,
    },
    /// The cell holds a given, which cannot be changed.
    CellIsGiven(Cell),
    /// The cell holds a digit, so it cannot have notes.
    CellNotEmpty(Cell),
    /// The game is paused.
    Paused,
    /// The attempt has ended.
    Ended,
    /// No step is left to undo.
    NothingToUndo,
    /// No step is left to redo.
    NothingToRedo,
    /// A batch's `played_at` is more than 30 days ago, or more than 5 minutes ahead.
    PlayedAtOutOfBounds,
    /// The game cannot be resumed until the player revives or gives up.
    ReviveOffered,
    /// Reviving and giving up are possible only while a revive is offered.
    NoReviveOffered,
    /// The hint would exceed the game's limit of hints.
    NoHintsLeft,
    /// The game is in a race, which does not allow this: there are no hints, pauses or restarts.
    NotInARace,
    /// The game's race has not started yet.
    RaceNotStarted,
}

/// A refusal, with the move that caused it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused {
    /// Why the action was refused.
    pub refusal: Refusal,
    /// The move's position in its batch, counting from 0. `None` if no one move of a batch is the cause.
    pub index: Option<usize>,
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self { refusal, index: None }
    }
}

impl Move {
    /// The one cell that the move is about, if there is one.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Place(cell, _) | Self::ToggleNote(cell, _) | Self::SetNotes(cell, _) => Some(cell),
            Self::Erase(cell) | Self::Reveal(cell) => Some(cell),
            _ => None,
        }
    }

    pub(super) fn check_range(self, notes: &[(Cell, DigitSet)], size: u8) -> Result<(), Refusal> {
        notes.iter().try_for_each(|&(cell, digits)| Self::SetNotes(cell, digits).check_range(&[], size))?;
        let field = match (self.cell(), self) {
            (Some(cell), _) if cell.row() >= size => "row",
            (Some(cell), _) if cell.column() >= size => "column",
            (_, Self::Place(_, digit) | Self::ToggleNote(_, digit)) if digit.value() > size => "value",
            (_, Self::SetNotes(_, digits)) if !digits.is_subset(DigitSet::up_to(size)) => "values",
            _ => return Ok(()),
        };
        Err(Refusal::OutOfRange { field, size })
    }
}

/// A running attempt with what its moves need to know.
pub(super) struct RunningAttempt<'a> {
    pub puzzle: &'a Puzzle,
    pub rules: Rules,
    pub attempt: &'a mut Attempt,
}

impl RunningAttempt<'_> {
    /// Plays a move on the board. Moves that change the status are handled by `Game::play`, and do nothing here.
    pub fn play(&mut self, next: Move, notes: &[(Cell, DigitSet)]) -> Result<MoveResult, Refusal> {
        if let Some(cell) = next.cell().filter(|&cell| self.puzzle.givens()[cell].is_some()) {
            return Err(Refusal::CellIsGiven(cell));
        }
        let Attempt { board, history, .. } = &mut *self.attempt;
        match next {
            Move::Place(cell, digit) => return Ok(self.place(cell, digit)),
            Move::Erase(cell) => history.perform(board, board.to_value(cell, None).as_slice()),
            Move::ToggleNote(cell, digit) => {
                let notes = board.notes(cell);
                self.set_notes(cell, if notes.contains(digit) { notes.without(digit) } else { notes.with(digit) })?;
            }
            Move::SetNotes(cell, notes) => self.set_notes(cell, notes)?,
            Move::FillNotes => self.fill_notes(Layout::unseen_digits),
            Move::FillSmartNotes => self.fill_notes(Layout::fitting_digits),
            Move::Undo => history.undo(board).ok_or(Refusal::NothingToUndo)?,
            Move::Redo => history.redo(board).ok_or(Refusal::NothingToRedo)?,
            Move::Rewind => self.rewind(),
            Move::Reveal(cell) => {
                self.count_hint();
                self.enter(cell, self.puzzle.solution()[cell], true);
            }
            Move::Advise => {
                self.count_hint();
                self.attempt.advised = true;
            }
            Move::Apply => self.apply(notes)?,
            Move::Check => self.attempt.hints = self.attempt.hints.saturating_add(1),
            Move::Mistake => {
                self.attempt.mistakes = self.attempt.mistakes.saturating_add((self.rules.mode == Mode::Strict).into());
            }
            Move::Pause | Move::Resume | Move::Restart | Move::Revive | Move::GiveUp => {}
        }
        Ok(MoveResult::Recorded)
    }

    fn place(&mut self, cell: Cell, digit: Digit) -> MoveResult {
        let result = match self.rules.mode {
            Mode::Relaxed => MoveResult::Recorded,
            Mode::Strict if self.puzzle.solution()[cell] == Some(digit) => MoveResult::Correct,
            Mode::Strict => MoveResult::Wrong,
        };
        self.attempt.mistakes = self.attempt.mistakes.saturating_add((result == MoveResult::Wrong).into());
        // An entry that the player is shown to be wrong must not cost them their notes.
        let looks_right =
            result == MoveResult::Correct || (result == MoveResult::Recorded && !self.would_conflict(cell, digit));
        self.enter(cell, Some(digit), looks_right);
        result
    }

    fn would_conflict(&self, cell: Cell, digit: Digit) -> bool {
        let mut values = self.attempt.board.values().clone();
        values[cell] = Some(digit);
        self.puzzle.layout().conflicts(&values).contains(cell)
    }

    fn enter(&mut self, cell: Cell, digit: Option<Digit>, may_clean_notes: bool) {
        let Attempt { board, history, .. } = &mut *self.attempt;
        let Some(entry) = board.to_value(cell, digit) else { return };
        let mut changes = SmallVec::<[Change; 16]>::from_slice(&[entry]);
        if let Some(digit) = digit.filter(|_| may_clean_notes && self.rules.auto_clean_notes) {
            let peers = self.puzzle.layout().peers(cell).iter();
            changes.extend(peers.filter_map(|peer| board.to_notes(peer, board.notes(peer).without(digit))));
        }
        history.perform(board, &changes);
    }

    fn set_notes(&mut self, cell: Cell, notes: DigitSet) -> Result<(), Refusal> {
        let Attempt { board, history, .. } = &mut *self.attempt;
        if board.values()[cell].is_some() {
            return Err(Refusal::CellNotEmpty(cell));
        }
        history.perform(board, board.to_notes(cell, notes).as_slice());
        Ok(())
    }

    fn apply(&mut self, notes: &[(Cell, DigitSet)]) -> Result<(), Refusal> {
        self.count_hint();
        let Attempt { board, history, .. } = &mut *self.attempt;
        if let Some(&(cell, _)) = notes.iter().find(|&&(cell, _)| board.values()[cell].is_some()) {
            return Err(Refusal::CellNotEmpty(cell));
        }
        let noted = board.clone().with_notes(notes.iter().copied());
        let cells: CellSet = notes.iter().map(|&(cell, _)| cell).collect();
        let changes: Vec<Change> = cells.iter().filter_map(|cell| board.to_notes(cell, noted.notes(cell))).collect();
        history.perform(board, &changes);
        Ok(())
    }

    fn fill_notes(&mut self, digits: fn(&Layout, &Grid, Cell) -> DigitSet) {
        let (layout, Attempt { board, history, .. }) = (self.puzzle.layout(), &mut *self.attempt);
        let empty = layout.cells() - board.values().filled();
        let changes: Vec<Change> =
            empty.iter().filter_map(|cell| board.to_notes(cell, digits(layout, board.values(), cell))).collect();
        history.perform(board, &changes);
    }

    fn rewind(&mut self) {
        let (solution, Attempt { board, history, hints, .. }) = (self.puzzle.solution(), &mut *self.attempt);
        *hints = hints.saturating_add(1);
        let (mut earlier_board, mut earlier_history) = (board.clone(), history.clone());
        while !earlier_board.wrong(solution).is_empty() {
            if earlier_history.undo(&mut earlier_board).is_none() {
                let changes: Vec<Change> =
                    board.wrong(solution).iter().filter_map(|cell| board.to_value(cell, None)).collect();
                return history.perform(board, &changes);
            }
        }
        (*board, *history) = (earlier_board, earlier_history);
    }

    fn count_hint(&mut self) {
        let is_free = std::mem::take(&mut self.attempt.advised);
        self.attempt.hints = self.attempt.hints.saturating_add((!is_free).into());
    }
}
