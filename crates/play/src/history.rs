//! Undo and redo.

use engine::{Cell, Digit, DigitSet};

use super::{Board, Change};

/// Older steps are dropped, and can no longer be undone.
const KEPT_STEPS: usize = 100;

/// The steps that can be undone, followed by those that can be redone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// The changes of all steps in one list, because a history is rebuilt for every request.
    changes: Vec<Change>,
    /// Where each step ends in `changes`, as the index after its last change.
    ends: Vec<usize>,
    /// How many steps are applied to the board. The rest have been undone.
    done: usize,
    /// Whether the changes are missing, so that the steps can be counted and added to, but not undone.
    is_outline: bool,
}

/// A cell's digit and notes before and after a step.
pub struct CellChange {
    /// The cell that the step changed.
    pub cell: Cell,
    /// Its digit and notes before the step.
    pub before: (Option<Digit>, DigitSet),
    /// Its digit and notes after the step.
    pub after: (Option<Digit>, DigitSet),
}

impl History {
    /// Rebuilds a stored history from all its changes, the number of changes in each step, and the number of steps that
    /// are applied. `None` if these do not fit together.
    pub fn from_parts(changes: Vec<Change>, lengths: impl Iterator<Item = usize>, done: usize) -> Option<Self> {
        let (mut ends, mut end) = (Vec::with_capacity(lengths.size_hint().0), 0);
        for length in lengths {
            end += length;
            ends.push(end);
        }
        (end == changes.len() && done <= ends.len()).then_some(Self { changes, ends, done, is_outline: false })
    }

    /// A history of which only the numbers of steps are known. Its game works out the rest when that is needed.
    pub fn outline(undo_steps: u8, redo_steps: u8) -> Option<Self> {
        let (done, all) = (usize::from(undo_steps), usize::from(undo_steps) + usize::from(redo_steps));
        (all <= KEPT_STEPS).then(|| Self { changes: Vec::new(), ends: vec![0; all], done, is_outline: all > 0 })
    }

    pub(super) fn is_outline(&self) -> bool {
        self.is_outline
    }

    pub(super) fn of_one_step(changes: Vec<Change>) -> Self {
        Self { ends: vec![changes.len()], changes, done: 1, is_outline: false }
    }

    /// The changes of all steps, the oldest first.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// How many changes each step has, the oldest first.
    pub fn step_lengths(&self) -> impl Iterator<Item = usize> {
        let mut start = 0;
        self.ends.iter().map(move |&end| end - std::mem::replace(&mut start, end))
    }

    /// All steps, the oldest first, with each cell's content before and after. `board` is the current board.
    pub fn steps(&self, mut board: Board) -> Vec<Vec<CellChange>> {
        (0..self.done).rev().for_each(|step| board.flip(self.step(step)));
        let mut make = |change: &Change| {
            let content = |board: &Board| (board.values()[change.cell], board.notes(change.cell));
            let before = content(&board);
            board.flip(&[*change]);
            CellChange { cell: change.cell, before, after: content(&board) }
        };
        (0..self.ends.len()).map(|step| self.step(step).iter().map(&mut make).collect()).collect()
    }

    /// How many steps can be undone.
    pub fn undo_steps(&self) -> usize {
        self.done
    }

    /// How many steps can be redone.
    pub fn redo_steps(&self) -> usize {
        self.ends.len() - self.done
    }

    /// Applies the changes as one step, and drops the steps that could be redone. Does nothing if there are no changes.
    pub fn perform(&mut self, board: &mut Board, changes: &[Change]) {
        if changes.is_empty() {
            return;
        }
        board.flip(changes);
        self.changes.truncate(self.start(self.done));
        self.ends.truncate(self.done);
        if self.done == KEPT_STEPS {
            let dropped = self.ends.remove(0);
            self.changes.drain(..dropped);
            self.ends.iter_mut().for_each(|end| *end -= dropped);
        }
        self.changes.extend(changes);
        self.ends.push(self.changes.len());
        self.done = self.ends.len();
    }

    /// Takes back the last step. `None` if there is nothing to undo.
    pub fn undo(&mut self, board: &mut Board) -> Option<()> {
        self.done = self.done.checked_sub(1)?;
        board.flip(self.step(self.done));
        Some(())
    }

    /// Applies the last undone step again. `None` if there is nothing to redo.
    pub fn redo(&mut self, board: &mut Board) -> Option<()> {
        self.ends.get(self.done)?;
        board.flip(self.step(self.done));
        self.done += 1;
        Some(())
    }

    fn start(&self, step: usize) -> usize {
        step.checked_sub(1).map_or(0, |previous| self.ends[previous])
    }

    fn step(&self, step: usize) -> &[Change] {
        &self.changes[self.start(step)..self.ends[step]]
    }
}
