//! Takes givens out of a full grid while its solution stays unique.

use rand::Rng;
use rand::seq::SliceRandom;

use super::Symmetry;
use crate::{Budget, CellSet, Grid, Layout, OutOfBudget, SortByNumber, search};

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
pub(super) fn removal_order(layout: &Layout, symmetry: Symmetry, rng: &mut impl Rng) -> Vec<CellSet> {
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
