use engine::{Cell, Digit, DigitSet};

use super::{Board, Change};

const KEPT_STEPS: usize = 100;

/// The steps that can be undone, followed by those that can be redone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// The changes of all steps in one list, because a history is rebuilt for every request.
    changes: Vec<Change>,
    /// Where each step ends in `changes`.
    ends: Vec<usize>,
    done: usize,
}

/// A cell's digit and notes on either side of a step.
pub struct CellChange {
    pub cell: Cell,
    pub before: (Option<Digit>, DigitSet),
    pub after: (Option<Digit>, DigitSet),
}

impl History {
    /// `None` if the steps' `lengths` do not add up to the changes, or fall short of `done`.
    pub fn from_parts(changes: Vec<Change>, lengths: impl Iterator<Item = usize>, done: usize) -> Option<Self> {
        let mut end = 0;
        let ends: Vec<usize> = lengths
            .map(|length| {
                end += length;
                end
            })
            .collect();
        (end == changes.len() && done <= ends.len()).then_some(Self { changes, ends, done })
    }

    pub(super) fn of_one_step(changes: Vec<Change>) -> Self {
        Self { ends: vec![changes.len()], changes, done: 1 }
    }

    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    pub fn step_lengths(&self) -> impl Iterator<Item = usize> {
        let mut start = 0;
        self.ends.iter().map(move |&end| end - std::mem::replace(&mut start, end))
    }

    /// All steps, the oldest first, given the `board` as it stands.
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

    pub fn undo_steps(&self) -> usize {
        self.done
    }

    pub fn redo_steps(&self) -> usize {
        self.ends.len() - self.done
    }

    /// Makes the changes as one step. No changes make no step.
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

    /// `None` if there is nothing to undo.
    pub fn undo(&mut self, board: &mut Board) -> Option<()> {
        self.done = self.done.checked_sub(1)?;
        board.flip(self.step(self.done));
        Some(())
    }

    /// `None` if there is nothing to redo.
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
