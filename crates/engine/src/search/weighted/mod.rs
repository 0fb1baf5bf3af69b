//! The search for layouts with relations or cages. It guesses in the cells where guesses have been failing.

mod blame;
mod propagation;

use self::blame::Blame;
use self::propagation::{Propagator, State};
use super::found::Found;
use crate::relation::Candidates;
use crate::{Budget, Cell, DigitSet, Grid, Layout, OutOfBudget};

const STEPS_PER_GUESS: u64 = 30;
/// How many guesses may fail before the search starts again with all its means.
const FAILURES_BEFORE_EFFORT: u64 = 2;
/// How many guesses may fail before the next restart.
const FIRST_FAILURE_LIMIT: u64 = 1000;
const FAILURE_LIMIT_GROWTH: u64 = 3;

pub fn suits(layout: &Layout) -> bool {
    !layout.relations().is_empty() || !layout.cages().is_empty()
}

pub fn narrowed(layout: &Layout, candidates: Candidates, budget: &mut Budget) -> Option<Candidates> {
    let mut state = State::new(layout, candidates);
    Propagator::new(layout).propagate(&mut state).ok()?;
    budget.spend(STEPS_PER_GUESS + state.candidates.take_work()).ok()?;
    Some(state.candidates)
}

pub struct Search<'a, Pick> {
    layout: &'a Layout,
    propagator: Propagator<'a>,
    blame: Blame,
    found: &'a mut Found,
    budget: &'a mut Budget,
    /// Chooses which of so many options to try first.
    pick: Pick,
    /// The failures left before the search starts again.
    failures_left: u64,
    /// The digits that each cell has had in a solution. Others are tried first, so that the next one shows most.
    shown: [DigitSet; Cell::COUNT],
}

impl<'a, Pick: FnMut(usize) -> usize> Search<'a, Pick> {
    pub fn new(layout: &'a Layout, found: &'a mut Found, budget: &'a mut Budget, pick: Pick) -> Self {
        let (propagator, mut blame) = (Propagator::new(layout), Blame::new());
        blame.expect_failures_of(&layout.network().all);
        Self { layout, propagator, blame, found, budget, pick, failures_left: 0, shown: [DigitSet::EMPTY; Cell::COUNT] }
    }

    /// The first guesses matter most and are made when least is known, so the search starts again now and then.
    pub fn run(&mut self, start: Candidates) -> Result<(), OutOfBudget> {
        let (mut start, mut limit) = (State::new(self.layout, start), FIRST_FAILURE_LIMIT);
        loop {
            self.failures_left = if self.propagator.is_thorough() { limit } else { FAILURES_BEFORE_EFFORT };
            if self.explore(&mut start, None)? || self.found.is_enough() {
                return Ok(());
            }
            if self.propagator.is_thorough() {
                limit *= FAILURE_LIMIT_GROWTH;
            } else {
                self.blame.expect_failures_of(self.propagator.become_thorough());
            }
        }
    }

    /// The candidates that are part of a solution, or `None` if there is none. It searches for a solution with the
    /// candidates of a cell that no solution has shown yet, and each search has the blame that the earlier ones left.
    pub fn possible_digits(mut self, all: Candidates) -> Result<Option<Candidates>, OutOfBudget> {
        let mut left = State::new(self.layout, all);
        self.run(left.candidates.clone())?;
        while let Some(solution) = self.found.grids.pop() {
            solution.entries().for_each(|(cell, digit)| self.shown[cell.index()] |= digit.into());
            while self.found.grids.is_empty() {
                // It cannot fail, since a solution is known.
                _ = self.propagator.propagate(&mut left);
                self.budget.spend(STEPS_PER_GUESS + left.candidates.take_work())?;
                let unshown = |cell: Cell| left.candidates.of(cell) - self.shown[cell.index()];
                let doubtful = self.layout.cells().iter().filter(|&cell| !unshown(cell).is_empty());
                let Some((cell, _)) = self.blame.worst_of(doubtful, &left.candidates) else {
                    return Ok(Some(left.candidates));
                };
                let unshown = unshown(cell);
                left.candidates.supposing(cell, unshown).map_or(Ok(()), |supposed| self.run(supposed))?;
                if self.found.grids.is_empty() {
                    _ = left.candidates.remove(cell, unshown);
                }
            }
        }
        Ok(None)
    }

    /// Searches from the `state`, and returns whether it finished. What it has ruled out is removed from the state.
    fn explore(&mut self, state: &mut State, mut guessed_in: Option<Cell>) -> Result<bool, OutOfBudget> {
        loop {
            let outcome = self.propagator.propagate(state);
            self.budget.spend(STEPS_PER_GUESS + state.candidates.take_work())?;
            if let Err(involved) = outcome {
                self.failures_left = self.failures_left.saturating_sub(1);
                self.blame.add_failure(involved, guessed_in);
                return Ok(true);
            }
            let Some((cell, digit)) = self.guess(&mut state.candidates) else {
                self.record_solution(&state.candidates);
                return Ok(true);
            };
            let mut guessed = state.clone();
            guessed_in = Some(cell);
            if self.failures_left == 0
                || guessed.candidates.keep(cell, digit).is_none()
                || !self.explore(&mut guessed, guessed_in)?
                || self.found.is_enough()
                || state.candidates.remove(cell, digit).is_none()
            {
                return Ok(false);
            }
        }
    }

    /// A cell and the one digit to try in it. `None` when the grid is full.
    fn guess(&mut self, candidates: &mut Candidates) -> Option<(Cell, DigitSet)> {
        let (cell, score) = self.blame.worst_of(self.layout.cells().iter(), candidates)?;
        let digits = candidates.of(cell);
        if self.propagator.is_thorough() && digits.len() > 2 {
            candidates.spend(self.layout.groups().len());
            if let Some(place) = self.blame.worst_of_two_places(self.layout, candidates, score) {
                return Some(place);
            }
        }
        let unshown = Some(digits - self.shown[cell.index()]).filter(|it| !it.is_empty()).unwrap_or(digits);
        Some((cell, unshown.iter().nth((self.pick)(unshown.len()))?.into()))
    }

    fn record_solution(&mut self, candidates: &Candidates) {
        let mut solution = Grid::empty(self.layout.size());
        self.layout.cells().iter().for_each(|cell| solution[cell] = candidates.of(cell).first());
        self.found.add(solution);
    }
}
