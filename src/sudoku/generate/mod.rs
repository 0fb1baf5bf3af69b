//! Makes puzzles: fill a grid at random, take clues away, and keep it if it fits the level.

mod disguise;

use std::sync::Arc;

use rand::Rng;
use rand::seq::SliceRandom;

pub use self::disguise::{rearranged, relabelled};
use super::{Budget, Cell, CellSet, Grid, Layout, Level, OutOfBudget, Puzzle, logic, search};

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
    let layout = level.key.variant.layout(level.key.size)?;
    let budget = &mut Budget::for_generating();
    let solution = search::random_solution(layout, rng, budget).ok()??;
    let givens = remove_clues(layout, &solution, level, rng, budget).ok()?;
    if !level.clues.contains(&(givens.filled().len() as u8)) {
        return None;
    }
    let band = level.key.difficulty.band();
    let rating = logic::rate(layout, &givens, *band.end(), budget).filter(|rating| band.contains(rating))?;
    Some(Puzzle::proven(level.key.variant, Arc::clone(layout), givens, solution, Some(rating)))
}

/// Takes clues away in random order, down to the level's fewest, while the solution stays unique.
fn remove_clues(
    layout: &Layout,
    solution: &Grid,
    level: &Level,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Grid, OutOfBudget> {
    let mut givens = solution.clone();
    let mut spare = layout.cells().len() - usize::from(*level.clues.start());
    for cells in removal_order(layout, level.symmetric, rng) {
        if cells.len() <= spare
            && let Some(fewer) = without(layout, &givens, cells, budget)?
        {
            givens = fewer;
            spare -= cells.len();
        }
    }
    Ok(givens)
}

/// Single cells, or pairs that a half turn swaps.
fn removal_order(layout: &Layout, symmetric: bool, rng: &mut impl Rng) -> Vec<CellSet> {
    let last = layout.size() - 1;
    let partner = |cell: Cell| if symmetric { Cell::new(last - cell.row(), last - cell.column()) } else { cell };
    let leaders = layout.cells().iter().filter(|&cell| cell <= partner(cell));
    let mut order: Vec<CellSet> = leaders.map(|cell| CellSet::from(cell).with(partner(cell))).collect();
    order.shuffle(rng);
    // The centre has no partner. It goes first, so that pairs can reach an even clue count.
    order.sort_by_key(|cells| cells.len());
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
