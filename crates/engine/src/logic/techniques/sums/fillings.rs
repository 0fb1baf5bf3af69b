//! The ways to fill a few cells, seen from the sum that they must make. They say why a candidate cannot help to make it.

use smallvec::SmallVec;

use super::search::MAX_CELLS;
use crate::logic::{Candidate, Position};
use crate::{Cell, CellSet, Digit, MAX_SIZE};

/// One way to fill some cells from their candidates, with no repeat between peers.
#[derive(Clone, Debug, Default)]
pub struct Filling {
    /// A digit for each cell, in reading order.
    pub digits: SmallVec<[Digit; MAX_CELLS]>,
    /// What those digits add up to.
    pub sum: i32,
}

/// The ways to fill a few cells that make a sum, and the nearest misses, which explain why a candidate is ruled out.
pub struct Fillings {
    cells: Vec<Cell>,
    sum: i32,
    /// The fillings that make the sum.
    pub exact: Vec<Filling>,
    nearest: Vec<[[Option<Filling>; 2]; MAX_SIZE]>,
}

impl Fillings {
    /// Tries every way to fill the cells, of which there should be only a few.
    pub fn new(position: &Position<'_>, cells: CellSet, sum: i32) -> Self {
        let nearest = vec![Default::default(); cells.len()];
        let mut fillings = Self { cells: cells.iter().collect(), sum, exact: Vec::new(), nearest };
        fillings.extend(position, &mut Filling::default());
        fillings
    }

    /// Of the fillings that use this candidate and miss the sum, the nearest from below and the nearest from above.
    pub fn nearest(&self, Candidate { cell, digit }: Candidate) -> [Option<&Filling>; 2] {
        let index = self.cells.iter().position(|&own| own == cell);
        index.map_or([None, None], |index| self.nearest[index][digit.index()].each_ref().map(Option::as_ref))
    }

    fn extend(&mut self, position: &Position<'_>, filling: &mut Filling) {
        let Some(&cell) = self.cells.get(filling.digits.len()) else { return self.note(filling) };
        let seen =
            self.cells.iter().zip(&filling.digits).filter(|(other, _)| position.layout().peers(cell).contains(**other));
        for digit in position.candidates(cell) - seen.map(|(_, &digit)| digit).collect() {
            filling.digits.push(digit);
            filling.sum += i32::from(digit.value());
            self.extend(position, filling);
            filling.sum -= i32::from(digit.value());
            filling.digits.pop();
        }
    }

    fn note(&mut self, filling: &Filling) {
        if filling.sum == self.sum {
            return self.exact.push(filling.clone());
        }
        for (of_cell, digit) in self.nearest.iter_mut().zip(&filling.digits) {
            let best = &mut of_cell[digit.index()][usize::from(filling.sum > self.sum)];
            if best.as_ref().is_none_or(|best| filling.sum.abs_diff(self.sum) < best.sum.abs_diff(self.sum)) {
                *best = Some(filling.clone());
            }
        }
    }
}
