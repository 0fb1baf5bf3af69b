//! Narrows a puzzle without a solution down to a few givens and constraints that have none.

use crate::constraint::Constraint;
use crate::{Budget, Cell, CellSet, Grid, OutOfBudget, Setup, search};

/// Givens and constraints that cannot hold together, and none of which can be left out.
#[derive(Clone, Debug)]
pub struct Clash {
    /// The cells of the givens.
    pub givens: CellSet,
    /// Each constraint with its index among the [numbered](Setup::numbered_constraints) ones.
    pub constraints: Vec<(usize, Constraint)>,
}

#[derive(Clone, Copy)]
enum Clue {
    Given(Cell),
    Constraint(usize),
}

impl Clash {
    fn of(clues: &[Clue], all: &[Constraint]) -> Self {
        let mut clash = Self { givens: CellSet::EMPTY, constraints: Vec::new() };
        for &clue in clues {
            match clue {
                Clue::Given(cell) => clash.givens.insert(cell),
                Clue::Constraint(index) => clash.constraints.push((index, all[index].clone())),
            }
        }
        clash
    }
}

impl Setup {
    /// What clashes, or `None` if there is a solution. It leaves out ever shorter runs of clues, as long as the rest
    /// still have no solution.
    pub(crate) fn clash(&self, budget: &mut Budget) -> Result<Option<Clash>, OutOfBudget> {
        if search::has_solution(self.layout(), self.givens(), budget)? {
            return Ok(None);
        }
        let all = self.numbered_constraints();
        let givens = self.givens.filled().iter().map(Clue::Given);
        let mut clues: Vec<Clue> = givens.chain((0..all.len()).map(Clue::Constraint)).collect();
        let mut length = clues.len();
        loop {
            length = length.div_ceil(2).max(1);
            let (before, mut start, mut doubt) = (clues.len(), 0, Ok(()));
            while start < clues.len() {
                let rest = [&clues[..start], &clues[clues.len().min(start + length)..]].concat();
                // One hard question must not use up the budget, since it may be easy once other clues are gone.
                match budget.part(budget.remaining() / 8, |budget| self.can_hold(Clash::of(&rest, &all), budget)) {
                    Ok(false) => clues = rest,
                    other => (start, doubt) = (start + length, doubt.and(other.map(drop))),
                }
            }
            // A last round must drop nothing, because leaving out a dot makes a negative constraint say more.
            if length == 1 && clues.len() == before {
                return doubt.map(|()| Some(Clash::of(&clues, &all)));
            }
        }
    }

    fn can_hold(&self, Clash { givens, constraints }: Clash, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        budget.spend(1)?;
        let mut grid = Grid::empty(self.givens.size());
        givens.iter().for_each(|cell| grid[cell] = self.givens[cell]);
        let constraints: Vec<Constraint> = constraints.into_iter().map(|(_, constraint)| constraint).collect();
        if constraints == self.layout.constraints() {
            return search::has_solution(self.layout(), &grid, budget);
        }
        search::has_solution(&self.layout_with(constraints, budget)?, &grid, budget)
    }
}
