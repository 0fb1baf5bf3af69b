//! Makes puzzles: fill a grid at random, take clues away, and keep it if it fits the level.

mod cages;
mod constraints;
mod disguise;
mod order;
mod regions;
mod symmetry;

use std::sync::Arc;

use rand::Rng;
use rand::seq::SliceRandom;

pub use self::disguise::{rearranged, relabelled, renaming};
pub use self::order::{CannotMake, Collected, Misses, NoMorePuzzles, Order, Wishes};
pub use self::symmetry::Symmetry;
use super::search::Solutions;
use super::shape::ShapeKind;
use super::{Budget, CellSet, Grid, Layout, Level, OutOfBudget, Puzzle, logic, search};
use crate::SortByNumber;

/// The budget for filling a grid is this times its cells times its groups, which allows about four guesses a cell.
const FILLING_STEPS: u64 = 20;
/// How often a killer without givens tries to join two cages before it is given up.
const MAX_JOINS: usize = 60;

/// Tries until a puzzle fits the level.
pub fn generate(level: &Level, rng: &mut impl Rng) -> Puzzle {
    loop {
        if let Some(puzzle) = attempt(level, rng) {
            return puzzle;
        }
    }
}

/// One try from a fresh solution grid, within a bounded amount of work.
pub fn attempt(level: &Level, rng: &mut impl Rng) -> Option<Puzzle> {
    attempt_within(level, rng, &mut Budget::for_generating())
}

pub(super) fn attempt_within(level: &Level, rng: &mut impl Rng, budget: &mut Budget) -> Option<Puzzle> {
    attempt_with(level, level.symmetry(), *level.clues.end(), rng, budget)
}

fn attempt_with(
    level: &Level,
    symmetry: Symmetry,
    most_clues: u8,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Option<Puzzle> {
    let (layout, solution) = filled_layout(level, rng)?;
    if *level.clues.end() == 0 {
        return from_cages_alone(level, layout, solution, rng, budget);
    }
    let givens = remove_clues(&layout, &solution, *level.clues.start(), symmetry, rng, budget).ok()?;
    if givens.filled().len() > usize::from(most_clues) {
        return None;
    }
    if level.key.variant.has_own_constraints() && !constraints::are_needed(level.key.variant, &layout, &givens, budget)
    {
        return None;
    }
    let band = level.key.difficulty.band();
    let rating = logic::rate(&layout, &givens, *band.end(), budget).filter(|rating| band.contains(rating))?;
    Some(Puzzle::proven(level.key.variant, layout, givens, solution, Some(rating)))
}

/// Makes a killer without givens, by joining cages until the puzzle is hard enough.
fn from_cages_alone(
    level: &Level,
    mut layout: Arc<Layout>,
    solution: Grid,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Option<Puzzle> {
    let (plain, givens, band) =
        (level.key.variant.layout(level.key.size)?, Grid::empty(level.key.size), level.key.difficulty.band());
    let mut rate = |layout: &Layout| {
        let rating = logic::rate(layout, &givens, *band.end(), budget)?;
        matches!(search::solve(layout, &givens, budget), Ok(Solutions::One(_))).then_some(rating)
    };
    let mut rating = rate(&layout)?;
    for _ in 0..MAX_JOINS {
        if band.contains(&rating) {
            return Some(Puzzle::proven(level.key.variant, layout, givens, solution, Some(rating)));
        }
        if let Some(joined) = cages::with_two_joined(plain, &layout, &solution, rng)
            && let Some(harder) = rate(&joined)
        {
            (layout, rating) = (Arc::new(joined), harder);
        }
    }
    None
}

/// A layout for one puzzle, and a full grid that obeys it.
fn filled_layout(level: &Level, rng: &mut impl Rng) -> Option<(Arc<Layout>, Grid)> {
    let (base, own_shape) = (level.key.variant.layout(level.key.size)?, level.key.variant.own_shape());
    let layout = match own_shape {
        Some(ShapeKind::Regions) => Arc::new(regions::random(base, rng)),
        Some(ShapeKind::Constraints) => {
            return constraints::filled(level.key.variant, base, rng)
                .map(|(layout, solution)| (layout.into(), solution));
        }
        _ => Arc::clone(base),
    };
    // A search that starts with bad guesses takes far longer to recover than to start again, so its budget is small.
    let steps = FILLING_STEPS * (layout.cells().len() * layout.groups().len()) as u64;
    let solution = search::random_solution(&layout, rng, &mut Budget::of(steps)).ok()??;
    Some(match own_shape {
        Some(ShapeKind::Cages) => (Arc::new(cages::random(base, &solution, rng)?), solution),
        _ => (layout, solution),
    })
}

/// Takes clues away in random order, down to the `fewest`, while the solution stays unique.
pub fn remove_clues(
    layout: &Layout,
    solution: &Grid,
    fewest: u8,
    symmetry: Symmetry,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Grid, OutOfBudget> {
    let mut givens = solution.clone();
    let mut spare = layout.cells().len() - usize::from(fewest);
    for cells in removal_order(layout, symmetry, rng) {
        if cells.len() <= spare
            && let Some(fewer) = without(layout, &givens, cells, budget)?
        {
            givens = fewer;
            spare -= cells.len();
        }
    }
    Ok(givens)
}

/// The sets of cells that the symmetry moves into each other, in the random order in which to try emptying them.
fn removal_order(layout: &Layout, symmetry: Symmetry, rng: &mut impl Rng) -> Vec<CellSet> {
    let orbits = layout.cells().iter().map(|cell| (cell, symmetry.orbit(cell, layout.size())));
    let mut order: Vec<CellSet> = orbits.filter(|(cell, orbit)| orbit.first() == Some(*cell)).map(|it| it.1).collect();
    order.shuffle(rng);
    // The centre has no partner. It goes first, so that pairs can reach an even clue count.
    if symmetry == Symmetry::HalfTurn {
        order.sort_by_number(|cells| cells.len());
    }
    order
}

/// The givens less `cells`, if they still have one solution.
fn without(layout: &Layout, givens: &Grid, cells: CellSet, budget: &mut Budget) -> Result<Option<Grid>, OutOfBudget> {
    let mut fewer = givens.clone();
    for cell in cells {
        let Some(digit) = fewer[cell].take() else { continue };
        // The givens were unique, so any new solution differs in the cell just emptied.
        let is_forced = layout.unseen_digits(&fewer, cell).only().is_some();
        if !is_forced && search::has_solution_without(layout, &fewer, (cell, digit), budget)? {
            return Ok(None);
        }
    }
    Ok(Some(fewer))
}
