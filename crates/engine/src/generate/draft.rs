//! A puzzle in the making, which logic solves, and which is pared down until it needs every clue.

use std::sync::Arc;

use rand::Rng;
use rand::seq::SliceRandom;

use super::digging::removal_order;
use super::{Order, rate};
use crate::constraint::Constraint;
use crate::search::{self, Solutions};
use crate::{Budget, CellSet, Difficulty, Grid, Layout, Puzzle, Rating, logic};

/// How many givens too many a draft may have before suppositions are tried. They seldom free more.
const SPARE_GIVENS: usize = 1;

pub struct Draft<'a> {
    order: &'a Order,
    pub layout: Arc<Layout>,
    givens: Grid,
    solution: Grid,
    rating: Rating,
}

enum Clue {
    /// Givens that the symmetry keeps together.
    Givens(CellSet),
    Constraint(Constraint),
}

impl<'a> Draft<'a> {
    /// `None` if it needs a step above `limit`.
    pub fn new(
        order: &'a Order,
        layout: Arc<Layout>,
        (givens, solution): (Grid, Grid),
        limit: Rating,
        budget: &mut Budget,
    ) -> Option<Self> {
        Some(Self { rating: rate(&layout, &givens, limit, budget)?, order, layout, givens, solution })
    }

    /// Takes away givens, and then constraints if they `may_go`, until none can go without the puzzle losing its
    /// solution or its level. `None` if that is too much work to tell.
    pub fn pared(mut self, may_go: bool, rng: &mut impl Rng, budget: &mut Budget) -> Option<Self> {
        let mut constraints = if may_go { self.layout.constraints().to_vec() } else { Vec::new() };
        constraints.shuffle(rng);
        let orbits = removal_order(&self.layout, self.order.symmetry, rng).into_iter();
        let givens = orbits.filter(|cells| cells.intersects(self.givens.filled())).map(Clue::Givens);
        let mut clues: Vec<Clue> = givens.chain(constraints.into_iter().map(Clue::Constraint)).collect();
        // Suppositions are dear, so what can go without them goes first.
        let (difficulty, hard) = (self.order.level.key.difficulty, Difficulty::Hard);
        if difficulty > hard && self.layout.cages().is_empty() {
            self.pare(&mut clues, *hard.band().end(), budget)?;
            (self.givens.filled().len() <= usize::from(self.order.max_clues) + SPARE_GIVENS).then_some(())?;
        }
        self.pare(&mut clues, *difficulty.band().end(), budget)?;
        Some(self)
    }

    /// Leaves in `clues` those that only the `limit` keeps. The others are gone, or are needed for a single solution.
    fn pare(&mut self, clues: &mut Vec<Clue>, limit: Rating, budget: &mut Budget) -> Option<()> {
        // With one clue fewer, the solver may take other steps and get further. So all must stay in a row.
        let mut stayed = 0;
        while stayed < clues.len() {
            let clue = clues.remove(0);
            let (layout, givens) = self.without(&clue)?;
            if !is_unique(&layout, &givens, budget)? {
                continue;
            }
            match within_test(budget, |budget| logic::rate(&layout, &givens, limit, budget))? {
                Some(rating) => (self.layout, self.givens, self.rating, stayed) = (layout, givens, rating, 0),
                None => {
                    clues.push(clue);
                    stayed += 1;
                }
            }
        }
        Some(())
    }

    fn without(&self, clue: &Clue) -> Option<(Arc<Layout>, Grid)> {
        let (mut layout, mut givens) = (Arc::clone(&self.layout), self.givens.clone());
        match clue {
            Clue::Givens(cells) => cells.iter().for_each(|cell| givens[cell] = None),
            Clue::Constraint(gone) => {
                let others = layout.constraints().iter().filter(|&it| it != gone).cloned().collect();
                layout = Arc::new(Layout::clone(self.order.plain()?).with_constraints(others));
            }
        }
        Some((layout, givens))
    }

    /// Lets the search confirm the solution, so that a request can prove the puzzle too.
    pub fn into_puzzle(self, budget: &mut Budget) -> Option<Puzzle> {
        let Self { order, layout, givens, solution, rating } = self;
        is_unique(&layout, &givens, budget)?
            .then(|| Puzzle::proven(order.level.key.variant, layout, givens, solution, Some(rating)))
    }
}

fn is_unique(layout: &Layout, givens: &Grid, budget: &mut Budget) -> Option<bool> {
    within_test(budget, |budget| matches!(search::solve(layout, givens, budget), Ok(Solutions::One(_))))
}

/// `None` if the test, or the whole try, runs out of budget. Its outcome would then mean nothing.
fn within_test<T>(budget: &mut Budget, test: impl FnOnce(&mut Budget) -> T) -> Option<T> {
    let outcome =
        budget.part(Budget::for_generating().remaining(), |budget| Some(test(budget)).filter(|_| !budget.is_spent()));
    outcome.filter(|_| !budget.is_spent())
}
