//! How much each cell has had to do with failed guesses, which says where to guess next.

use std::sync::Arc;

use super::propagation::tally;
use crate::relation::{Candidates, Relation};
use crate::{Cell, CellSet, DigitSet, Layout};

// These were tuned on setters' puzzles and hard killers. Twice or half as much changes little.
/// The blame that a relation's cells share at the start.
const FIRST_BLAME: f32 = 4.0;
/// The blame for the cell of a failed guess. The cells of the rule that failed share a blame of 1.
const BLAME_FOR_GUESS: f32 = 0.5;
const GROWTH_OF_WEIGHT: f32 = 1.002;

pub struct Blame {
    of_cells: [f32; Cell::COUNT],
    /// What the next failure adds. It grows, so that recent failures count most.
    weight: f32,
}

impl Blame {
    pub fn new() -> Self {
        Self { of_cells: [1.0; Cell::COUNT], weight: 1.0 }
    }

    pub fn expect_failures_of(&mut self, relations: &[Arc<dyn Relation>]) {
        for cells in relations.iter().map(|relation| relation.cells()) {
            cells.iter().for_each(|cell| self.of_cells[cell.index()] += FIRST_BLAME / cells.len() as f32);
        }
    }

    pub fn add_failure(&mut self, involved: CellSet, guessed_in: Option<Cell>) {
        let share = self.weight / involved.len() as f32;
        involved.iter().for_each(|cell| self.of_cells[cell.index()] += share);
        guessed_in.into_iter().for_each(|cell| self.of_cells[cell.index()] += BLAME_FOR_GUESS * self.weight);
        self.weight *= GROWTH_OF_WEIGHT;
        if self.weight > 1e20 {
            self.of_cells.iter_mut().for_each(|blame| *blame = *blame / self.weight + f32::EPSILON);
            self.weight = 1.0;
        }
    }

    /// The open one among the cells that has the most blame for each wrong candidate, with that score.
    pub fn worst_of(&self, cells: impl Iterator<Item = Cell>, candidates: &Candidates) -> Option<(Cell, f32)> {
        let (mut worst, mut highest) = (None, 0.0);
        for cell in cells {
            let (digits, blame) = (candidates.of(cell), self.of_cells[cell.index()]);
            if blame > highest && digits.has_several() && blame > highest * (digits.len() - 1) as f32 {
                (worst, highest) = (Some(cell), blame / (digits.len() - 1) as f32);
            }
        }
        Some((worst?, highest))
    }

    /// A digit with two places in a group is as good a guess as a cell with two candidates. This finds the place of
    /// such a digit with the most blame, if that is above `score`.
    pub fn worst_of_two_places(
        &self,
        layout: &Layout,
        candidates: &Candidates,
        mut score: f32,
    ) -> Option<(Cell, DigitSet)> {
        let mut worst = None;
        for group in layout.groups() {
            let [_, twice, thrice] = tally(group, candidates);
            for &cell in &group.members {
                let (digits, blame) = (candidates.of(cell) & (twice - thrice), self.of_cells[cell.index()]);
                if let Some(digit) = digits.first().filter(|_| blame > score) {
                    (worst, score) = (Some((cell, digit.into())), blame);
                }
            }
        }
        worst
    }
}
