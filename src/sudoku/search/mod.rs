//! Answers "none, one or several solutions?" by propagating singles and guessing.

mod bitboards;

use rand::{Rng, RngExt};

use self::bitboards::Bitboards;
use super::{Budget, Cell, Digit, Grid, Layout, OutOfBudget};

/// What one guess costs for each group of the layout, with the propagation that follows it.
const STEPS_PER_GROUP: u64 = 5;

#[derive(Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Box<Grid>),
    /// Two of them.
    Several(Box<[Grid; 2]>),
}

pub fn solve(layout: &Layout, givens: &Grid, budget: &mut Budget) -> Result<Solutions, OutOfBudget> {
    let mut found = Search::new(layout, 2, budget, |_| 0).run(Bitboards::new(layout, givens))?.into_iter();
    Ok(match (found.next(), found.next()) {
        (None, _) => Solutions::None,
        (Some(only), None) => Solutions::One(Box::new(only)),
        (Some(first), Some(second)) => Solutions::Several(Box::new([first, second])),
    })
}

/// Whether the givens have a solution in which the empty `cell` is not `digit`.
pub fn has_solution_without(
    layout: &Layout,
    givens: &Grid,
    (cell, digit): (Cell, Digit),
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    let mut start = Bitboards::new(layout, givens);
    if let Some(start) = &mut start {
        start.exclude(cell, digit);
    }
    Ok(!Search::new(layout, 1, budget, |_| 0).run(start)?.is_empty())
}

/// A full grid chosen at random, or `None` if the layout cannot be filled.
pub fn random_solution(layout: &Layout, rng: &mut impl Rng, budget: &mut Budget) -> Result<Option<Grid>, OutOfBudget> {
    let start = Bitboards::new(layout, &Grid::empty(layout.size()));
    Ok(Search::new(layout, 1, budget, |options| rng.random_range(0..options)).run(start)?.pop())
}

struct Search<'a, Pick> {
    layout: &'a Layout,
    wanted: usize,
    found: Vec<Grid>,
    budget: &'a mut Budget,
    /// Chooses which of so many options to try first.
    pick: Pick,
}

impl<'a, Pick: FnMut(usize) -> usize> Search<'a, Pick> {
    fn new(layout: &'a Layout, wanted: usize, budget: &'a mut Budget, pick: Pick) -> Self {
        Self { layout, wanted, found: Vec::new(), budget, pick }
    }

    fn run(mut self, start: Option<Bitboards>) -> Result<Vec<Grid>, OutOfBudget> {
        if let Some(start) = start {
            self.explore(start)?;
        }
        Ok(self.found)
    }

    fn explore(&mut self, mut boards: Bitboards) -> Result<(), OutOfBudget> {
        while self.found.len() < self.wanted {
            self.budget.spend(STEPS_PER_GROUP * self.layout.groups().len() as u64)?;
            if boards.propagate(self.layout).is_none() {
                break;
            }
            let Some((cell, digit)) = boards.guess(self.layout, &mut self.pick) else {
                self.found.push(boards.into_grid());
                break;
            };
            let mut guessed = boards.clone();
            guessed.place(self.layout, cell, digit);
            self.explore(guessed)?;
            boards.exclude(cell, digit);
        }
        Ok(())
    }
}
