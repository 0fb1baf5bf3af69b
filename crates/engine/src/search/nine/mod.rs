//! The search for a 9×9 grid whose only rules are groups. It takes the same steps on every processor.

#[cfg(all(target_arch = "x86_64", not(feature = "portable")))]
mod avx2;
mod boxes;
#[cfg_attr(target_feature = "simd128", allow(dead_code, reason = "WebAssembly has lanes of its own"))]
mod lanes;
#[cfg(target_feature = "simd128")]
mod simd128;

use smallvec::SmallVec;

use self::boxes::Boxes;
#[cfg(not(target_feature = "simd128"))]
use self::lanes::Portable;
use self::lanes::{Array, Lanes};
#[cfg(target_feature = "simd128")]
use self::simd128::Simd128 as Portable;
use crate::{Budget, Cell, Digit, Grid, Group, Layout, OutOfBudget};

const ALL_DIGITS: u16 = 0x1ff;
const STEPS_PER_GUESS: u64 = 15;
/// When to give up. The hardest puzzles take far fewer guesses, but some sparse grids without a solution take vastly
/// more, and those are left to the general search, which restarts.
const MAX_GUESSES: u64 = 20_000;

type Candidates = [Array; 9];

/// Where a cell is in `Candidates`.
#[derive(Clone, Copy)]
struct Slot {
    place: usize,
    lane: usize,
}

impl Slot {
    fn of(row: usize, column: usize) -> Self {
        Self { place: row % 3 * 3 + column % 3, lane: row / 3 * 4 + column / 3 }
    }
}

pub fn suits(layout: &Layout) -> bool {
    layout.box_shape() == Some((3, 3)) && layout.has_only_groups()
}

/// Chooses which of so many options to try first.
pub type Pick<'a> = &'a mut dyn FnMut(usize) -> usize;

pub struct Task<'a> {
    start: Candidates,
    extra_groups: Vec<Candidates>,
    wanted: usize,
    pick: Option<Pick<'a>>,
    found: SmallVec<[Candidates; 2]>,
    guesses: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outcome {
    Finished,
    GaveUp,
}

impl<'a> Task<'a> {
    /// Looks for up to `wanted` solutions.
    pub fn new(layout: &Layout, givens: &Grid, wanted: usize, pick: Option<Pick<'a>>) -> Self {
        let mut start = [[0; 16]; 9];
        for row in 0..9 {
            for column in 0..9 {
                let (Slot { place, lane }, given) = (Slot::of(row, column), givens[Cell::new(row as u8, column as u8)]);
                start[place][lane] = BY_VALUE[usize::from(given.map_or(0, Digit::value)) % BY_VALUE.len()];
            }
        }
        let extra_groups = layout.extra_groups().iter().map(members).collect();
        Self { start, extra_groups, wanted, pick, found: SmallVec::new(), guesses: 0 }
    }

    pub fn exclude(&mut self, cell: Cell, digit: Digit) {
        let Slot { place, lane } = Slot::of(cell.row().into(), cell.column().into());
        self.start[place][lane] &= !(1 << digit.index());
    }

    /// Runs the search and returns the solutions, or `None` if it gave up.
    pub fn run(&mut self, budget: &mut Budget) -> Result<Option<impl ExactSizeIterator<Item = Grid>>, OutOfBudget> {
        #[cfg(all(target_arch = "x86_64", not(feature = "portable")))]
        let outcome = avx2::explore(self).unwrap_or_else(|| self.explore_portably());
        #[cfg(any(not(target_arch = "x86_64"), feature = "portable"))]
        let outcome = self.explore_portably();
        budget.spend(STEPS_PER_GUESS * (self.guesses + 1))?;
        Ok((outcome == Outcome::Finished).then(|| self.found.iter().map(to_grid)))
    }

    #[inline(never)]
    fn explore_portably(&mut self) -> Outcome {
        self.explore::<Portable>()
    }

    #[inline(always)]
    fn explore<V: Lanes>(&mut self) -> Outcome {
        let (mut boxes, mut untried) = (Boxes::<V>::load(&self.start), SmallVec::<[Candidates; 24]>::new());
        loop {
            if boxes.propagate(&self.extra_groups) {
                if let Some(Slot { place, lane }) = boxes.best_guess() {
                    let mut candidates = boxes.store();
                    let digits = candidates[place][lane];
                    let guess = self.choose(digits);
                    candidates[place][lane] = digits ^ guess;
                    untried.push(candidates);
                    candidates[place][lane] = guess;
                    boxes = Boxes::load(&candidates);
                    self.guesses += 1;
                    continue;
                }
                self.found.push(boxes.store());
            }
            match untried.pop() {
                Some(_) if self.found.len() == self.wanted => return Outcome::Finished,
                Some(_) if self.guesses > MAX_GUESSES => return Outcome::GaveUp,
                Some(candidates) => boxes = Boxes::load(&candidates),
                None => return Outcome::Finished,
            }
        }
    }

    /// Chooses which of the `digits` to try first, and returns its bit.
    #[inline(always)]
    fn choose(&mut self, digits: u16) -> u16 {
        let passed_over = self.pick.as_mut().map_or(0, |pick| pick(digits.count_ones() as usize));
        let rest = (0..passed_over).fold(digits, |rest, _| rest & (rest - 1));
        rest & rest.wrapping_neg()
    }
}

/// The candidates of a cell, indexed by the value of its digit, or by 0 if it is empty.
const BY_VALUE: [u16; 16] = [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];

fn members(group: &Group) -> Candidates {
    let mut members = [[0; 16]; 9];
    for Slot { place, lane } in group.members.iter().map(|cell| Slot::of(cell.row().into(), cell.column().into())) {
        members[place][lane] = u16::MAX;
    }
    members
}

fn to_grid(solution: &Candidates) -> Grid {
    let mut grid = Grid::empty(9);
    for row in 0..9 {
        for column in 0..9 {
            let Slot { place, lane } = Slot::of(row, column);
            grid[Cell::new(row as u8, column as u8)] =
                Some(Digit::from_index(solution[place][lane].trailing_zeros() as usize));
        }
    }
    grid
}

#[cfg(test)]
mod tests;
