//! The constraints of the generated variants. Lines are laid first, in a symmetric pattern, and the grid is filled to fit
//! them. Marks and outside clues are then read off the full grid.

mod lines;
mod marks;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use self::lines::Lines;
use crate::constraint::{self, Kind, kinds};
use crate::search::{self, Solutions};
use crate::{Budget, Grid, Layout, Variant};

/// The budget for filling a grid. It is small, because lines that are hard to fill may be impossible, and new ones are
/// cheap.
const FILLING_STEPS: u64 = 60_000;
/// How many pairs of lines a kind gets: in a variant of its own, and in a mix.
const LINES: [usize; 2] = [4, 2];
const MARKS_IN_A_MIX: usize = 6;

/// A layout for one puzzle, and a full grid that obeys it.
pub fn filled(variant: Variant, plain: &Layout, rng: &mut impl Rng) -> Option<(Layout, Grid)> {
    let is_mix = variant == Variant::Mixed;
    let count = if is_mix { rng.random_range(2..=3) } else { usize::MAX };
    let mut chosen: Vec<&'static Kind> = variant.kinds().to_vec();
    if is_mix {
        chosen = chosen.sample(rng, count).copied().collect();
    }
    let (mut lines, mut constraints) = (Lines::new(plain.size()), Vec::new());
    for &kind in &chosen {
        for _ in 0..LINES[usize::from(is_mix)] {
            constraints.extend(lines.lay_pair(kind, rng)?);
        }
    }
    let layout =
        |constraints| Some(plain.clone().with_constraints(constraint::check_all(constraints, plain.size()).ok()?));
    let solution =
        search::random_solution(&layout(constraints.clone())?, rng, &mut Budget::of(FILLING_STEPS)).ok()??;
    for &kind in &chosen {
        let mut marks = marks::all(kind, plain, &solution);
        if is_mix {
            // Two marks on one edge would hide each other.
            marks.retain(|mark| constraints.iter().all(|other| !mark.cell_set().is_subset(other.cell_set())));
            marks.shuffle(rng);
            marks.truncate(MARKS_IN_A_MIX);
        }
        constraints.extend(marks);
    }
    chosen.iter().all(|&kind| constraints.iter().any(|it| it.kind == kind)).then_some(())?;
    Some((layout(constraints)?, solution))
}

/// Whether the givens have several solutions without the constraints or, in a mix, without any one kind of them.
pub fn are_needed(variant: Variant, layout: &Layout, givens: &Grid, budget: &mut Budget) -> bool {
    let Some(plain) = variant.layout(layout.size()) else { return false };
    let mut is_open = |layout: &Layout| matches!(search::solve(layout, givens, budget), Ok(Solutions::Several(_)));
    let without = |kind: &Kind| {
        let others = layout.constraints().iter().filter(|it| it.kind != kind);
        Layout::clone(plain).with_constraints(others.cloned().collect())
    };
    let mut present = kinds::ALL.iter().filter(|&&kind| layout.constraints().iter().any(|it| it.kind == kind));
    is_open(plain) && (variant != Variant::Mixed || present.all(|kind| is_open(&without(kind))))
}
