//! The search that cages and hidden sums share: which candidates take part in some way to make a sum.

use smallvec::SmallVec;

use crate::logic::{Candidate, Position};
use crate::{Budget, Cell, CellSet, Digit, DigitSet};

/// More cells than this are too many to try by hand.
pub const MAX_CELLS: usize = 5;

/// The candidates of `cells` that are in no choice of digits which adds up to `sum` without a repeat
/// between peers.
pub fn useless(position: &Position<'_>, cells: CellSet, sum: i32, budget: &mut Budget) -> Vec<Candidate> {
    let mut search =
        Search { position, cells: cells.iter().collect(), chosen: SmallVec::new(), used: Default::default(), tries: 0 };
    search.extend(sum);
    // Running out can be ignored here: the caller checks the budget afterwards, and then drops the step.
    let _ = budget.spend(5 + 2 * search.tries);
    let unused = |(cell, used): (Cell, DigitSet)| {
        (position.candidates(cell) - used).iter().map(move |digit| Candidate { cell, digit })
    };
    cells.iter().zip(search.used).flat_map(unused).collect()
}

struct Search<'a, 'b> {
    position: &'b Position<'a>,
    cells: SmallVec<[Cell; MAX_CELLS]>,
    chosen: SmallVec<[Digit; MAX_CELLS]>,
    used: [DigitSet; MAX_CELLS],
    tries: u64,
}

impl Search<'_, '_> {
    fn extend(&mut self, rest: i32) {
        let (position, depth) = (self.position, self.chosen.len());
        let Some(&cell) = self.cells.get(depth) else {
            return self.used.iter_mut().zip(&self.chosen).for_each(|(used, &digit)| *used = used.with(digit));
        };
        self.tries += 1;
        let (mut least, mut most) = (0, 0);
        for bits in self.cells[depth + 1..].iter().map(|&later| position.candidates(later).bits()) {
            (least, most) = (least + bits.trailing_zeros() as i32 + 1, most + 16 - bits.leading_zeros() as i32);
        }
        let earlier =
            self.cells.iter().zip(&self.chosen).filter(|(other, _)| position.layout().peers(cell).contains(**other));
        for digit in position.candidates(cell) - earlier.map(|(_, &digit)| digit).collect() {
            let rest = rest - i32::from(digit.value());
            if (least..=most).contains(&rest) {
                self.chosen.push(digit);
                self.extend(rest);
                self.chosen.pop();
            }
        }
    }
}
