//! The constraints of the generated variants. Up to `medium`, lines are laid first, in a symmetric pattern, and the grid
//! is filled to fit them. From `hard` up, they are chosen from those that a full grid obeys, for the work that they do.

mod growth;
mod lines;
mod marks;

use std::sync::Arc;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

pub use self::growth::grown;
use self::lines::Room;
use super::Order;
use crate::constraint::{self, Constraint, Kind, kinds};
use crate::search::{self, Solutions};
use crate::{Budget, CellSet, Grid, Layout, MAX_SIZE, Puzzle, Variant};

/// The budget for filling a grid. It is small, because lines that are hard to fill may be impossible, and new ones are
/// cheap.
const FILLING_STEPS: u64 = 60_000;
/// How many pairs of lines a kind gets: in a variant of its own, and in a mix.
const LINES: [usize; 2] = [4, 2];
const MARKS_IN_A_MIX: usize = 6;

/// The kinds of constraint for one puzzle.
fn kinds_for(order: &Order, rng: &mut impl Rng) -> Vec<&'static Kind> {
    match order.level.key.variant {
        Variant::Mixed if order.kinds.is_empty() => {
            let count = rng.random_range(2..=3);
            Variant::Mixed.kinds().sample(rng, count).copied().collect()
        }
        Variant::Mixed => order.kinds.clone(),
        variant => variant.kinds(),
    }
}

fn layout_of(plain: &Layout, constraints: Vec<Constraint>) -> Option<Layout> {
    Some(plain.clone().with_constraints(constraint::check_all(constraints, plain.size()).ok()?))
}

/// Whether one constraint would hide the other, as two marks on one edge would, or a mark on a line or on
/// the edge that an arrow points at.
fn hides(one: &Constraint, other: &Constraint) -> bool {
    let is_inside = ![one.kind, other.kind].contains(&&kinds::SANDWICH);
    let covers_tip = |mark: &Constraint, arrow: &Constraint| {
        let [.., before, last] = arrow.cells[..] else { return false };
        let step = |from: u8, to: u8| to.cast_signed() - from.cast_signed();
        let ahead = last.moved(step(before.row(), last.row()), step(before.column(), last.column()), MAX_SIZE as u8);
        arrow.kind == &kinds::ARROW && ahead.is_some_and(|ahead| mark.cell_set() == CellSet::from(last).with(ahead))
    };
    is_inside && (one.cell_set() & other.cell_set()).has_several() || covers_tip(one, other) || covers_tip(other, one)
}

/// A layout with symmetric lines, and a full grid that obeys it.
pub fn filled(order: &Order, rng: &mut impl Rng) -> Option<(Arc<Layout>, Grid)> {
    let (plain, is_mix, chosen) = (order.plain()?, order.level.key.variant == Variant::Mixed, kinds_for(order, rng));
    let (mut room, mut constraints) = (Room::default(), Vec::new());
    let pairs = if chosen.len() > 3 { 1 } else { LINES[usize::from(is_mix)] };
    for &kind in &chosen {
        for _ in 0..pairs {
            constraints.extend(room.lay_pair(kind, plain.size(), rng)?);
        }
    }
    let with_lines = layout_of(plain, constraints.clone())?;
    let solution = search::random_solution(&with_lines, rng, &mut Budget::of(FILLING_STEPS)).ok()??;
    for &kind in &chosen {
        let mut marks = marks::all(kind, plain, &solution);
        if is_mix {
            marks.retain(|mark| !constraints.iter().any(|other| hides(mark, other)));
            marks.shuffle(rng);
            marks.truncate(MARKS_IN_A_MIX);
        }
        constraints.extend(marks);
    }
    Some((layout_of(plain, constraints)?.into(), solution))
}

/// Whether the givens have several solutions without the constraints. A mix must also have the kinds that were ordered,
/// or at least two, and have several solutions without any one of them.
pub fn are_needed(order: &Order, puzzle: &Puzzle, budget: &mut Budget) -> bool {
    let (Some(plain), all) = (order.plain(), puzzle.layout().constraints()) else { return false };
    let mut is_open =
        |layout: &Layout| matches!(search::solve(layout, puzzle.givens(), budget), Ok(Solutions::Several(_)));
    if puzzle.variant() != Variant::Mixed {
        return is_open(plain);
    }
    let without =
        |kind| Layout::clone(plain).with_constraints(all.iter().filter(|it| it.kind != kind).cloned().collect());
    let mut present = Variant::Mixed.kinds();
    present.retain(|&kind| all.iter().any(|it| it.kind == kind));
    present.len() >= order.kinds.len().max(2) && present.iter().all(|&kind| is_open(&without(kind)))
}
