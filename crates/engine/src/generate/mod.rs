//! Makes puzzles: fill a grid at random, take clues away, and keep it if it fits the level.

mod cages;
mod constraints;
mod digging;
mod disguise;
mod draft;
mod misses;
mod order;
mod regions;
mod symmetry;

use std::sync::Arc;

use rand::{Rng, RngExt};

pub use self::digging::remove_clues;
pub use self::disguise::{rearranged, relabelled, renaming};
pub use self::misses::{Collected, Misses, NoMorePuzzles};
pub use self::order::{CannotMake, MixedKind, Order, Wishes};
pub use self::symmetry::Symmetry;
use super::shape::ShapeKind;
use super::{Budget, Difficulty, Grid, Layout, Level, Puzzle, Rating, logic, search};

/// The budget for filling a grid is this times its cells times its groups, which allows about four guesses a cell.
const FILLING_STEPS: u64 = 20;
/// The most work in one try at a puzzle. A try may rate many drafts.
pub(super) const MOST_STEPS_OF_A_TRY: u64 = 40_000_000;

/// Tries until a puzzle fits the level.
pub fn generate(level: &'static Level, rng: &mut impl Rng) -> Puzzle {
    loop {
        if let Some(puzzle) = attempt(level, rng) {
            return puzzle;
        }
    }
}

/// One try from a fresh solution grid, within a bounded amount of work.
pub fn attempt(level: &'static Level, rng: &mut impl Rng) -> Option<Puzzle> {
    let order = Order::usual(level);
    order.attempt(rng, &mut Budget::of(MOST_STEPS_OF_A_TRY)).filter(|puzzle| order.keeps(puzzle, rng))
}

impl Order {
    /// Tries once to make a puzzle of the level. It may have too many givens, or a rating outside `ratings`.
    pub(super) fn attempt(&self, rng: &mut impl Rng, budget: &mut Budget) -> Option<Puzzle> {
        let (key, band) = (self.level.key, self.level.key.difficulty.band());
        let puzzle = match key.variant.own_shape().filter(|_| key.difficulty >= Difficulty::Hard) {
            Some(ShapeKind::Cages) => cages::without_givens(self, rng, budget)?.into_puzzle(budget)?,
            Some(ShapeKind::Constraints) => constraints::grown(self, rng, budget)?.into_puzzle(budget)?,
            _ => self.dug(rng, budget)?,
        };
        let has_its_rules = !key.variant.has_own_constraints() || constraints::are_needed(self, &puzzle, budget);
        (has_its_rules && band.contains(&puzzle.rating()?)).then_some(puzzle)
    }

    /// Whether a puzzle of the level fills the order. Some with the level's commonest ratings are passed over.
    pub(super) fn keeps(&self, puzzle: &Puzzle, rng: &mut impl Rng) -> bool {
        let Some(rating) = puzzle.rating().filter(|rating| self.ratings.contains(rating)) else { return false };
        let crowd = self.level.crowd.as_ref().filter(|_| self.ratings == self.level.key.difficulty.band());
        self.allows_clues_of(puzzle)
            && crowd.is_none_or(|it| !it.ratings.contains(&rating) || rng.random_ratio(1, it.one_kept_in))
    }

    pub(super) fn allows_clues_of(&self, puzzle: &Puzzle) -> bool {
        puzzle.clues() <= self.max_clues.into()
    }

    fn dug(&self, rng: &mut impl Rng, budget: &mut Budget) -> Option<Puzzle> {
        let (layout, solution) = self.filled_layout(rng)?;
        let givens = remove_clues(&layout, &solution, self.fewest_clues(), self.symmetry, rng, budget).ok()?;
        (givens.filled().len() <= self.most_clues_of_level().into()).then_some(())?;
        let rating = rate(&layout, &givens, *self.level.key.difficulty.band().end(), budget)?;
        Some(Puzzle::proven(self.level.key.variant, layout, givens, solution, Some(rating)))
    }

    /// A layout for one puzzle, and a full grid that obeys it.
    fn filled_layout(&self, rng: &mut impl Rng) -> Option<(Arc<Layout>, Grid)> {
        let (base, own_shape) = (self.plain()?, self.level.key.variant.own_shape());
        let layout = match own_shape {
            Some(ShapeKind::Regions) => Arc::new(regions::random(base, rng)),
            Some(ShapeKind::Constraints) => return constraints::filled(self, rng),
            _ => Arc::clone(base),
        };
        let solution = fill(&layout, rng)?;
        Some(match own_shape {
            Some(ShapeKind::Cages) => (Arc::new(cages::small(base, &solution, rng)?), solution),
            _ => (layout, solution),
        })
    }

    /// The layout before a puzzle's own regions, cages or constraints.
    fn plain(&self) -> Option<&'static Arc<Layout>> {
        self.level.key.variant.layout(self.level.key.size)
    }
}

fn fill(layout: &Layout, rng: &mut impl Rng) -> Option<Grid> {
    // A search that starts with bad guesses takes far longer to recover than to start again, so its budget is small.
    let steps = FILLING_STEPS * (layout.cells().len() * layout.groups().len()) as u64;
    search::random_solution(layout, rng, &mut Budget::of(steps)).ok()?
}

/// Rates a new puzzle with no more work than a request can spare for doing so again.
fn rate(layout: &Layout, givens: &Grid, limit: Rating, budget: &mut Budget) -> Option<Rating> {
    budget.part(Budget::for_generating().remaining(), |budget| logic::rate(layout, givens, limit, budget))
}
