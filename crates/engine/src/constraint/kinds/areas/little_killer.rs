//! The digits along a diagonal add up to the clue outside the grid, and may repeat. The first cell is next to the clue.

use crate::Cell;
use crate::constraint::drawing::{Drawing, Figure, INK, Point};
use crate::constraint::{Constraint, Fault, Form, Kind, Survives};
use crate::relation::Sum;

/// The digits along a diagonal add up to the clue outside the grid, and may repeat. The first cell is next to the clue.
pub static LITTLE_KILLER: Kind = Kind {
    id: "little_killer",
    form: Form { value: Some(|size| 1..=size * size), is_outside: true, check, ..Form::ANY_CELLS },
    apply: |it, layout| layout.relate(Sum::of_cells(&it.cells, it.number())),
    draw,
    survives: Survives::TURNING,
};

/// The step down and to the right by which the cells run from edge to edge.
fn direction(cells: &[Cell], size: u8) -> Option<(i8, i8)> {
    [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().find(|&(down, right)| {
        let run = std::iter::successors(Some(cells[0]), |cell| cell.moved(down, right, size));
        cells[0].moved(-down, -right, size).is_none() && run.eq(cells.iter().copied())
    })
}

fn check(clue: &Constraint, size: u8) -> Result<(), Fault> {
    let cause = || "needs the cells of a diagonal, in order from one edge to another".into();
    Fault::unless(direction(&clue.cells, size).is_some(), "cells", cause)
}

fn draw(clue: &Constraint, drawing: &mut Drawing) {
    let Some((down, right)) = direction(&clue.cells, drawing.size) else { return };
    let (first, step) = (Point::from(clue.cells[0]), Point { x: right.into(), y: down.into() });
    let tip = first - step * 0.56;
    // Where two clues share a place, each keeps to its own arrow's side of it.
    let is_outside = |at: f32| !(0.0..drawing.size.into()).contains(&at);
    let back = |at: f32, step: f32| at - step * if is_outside(at - step) { 1.04 } else { 0.72 };
    let aside = Point { x: back(first.x, step.x), y: back(first.y, step.y) };
    let (centre, height) = if drawing.is_crowded(clue) { (aside, 0.28) } else { (first - step, 0.36) };
    drawing.label(centre, clue.number(), height);
    drawing.above.push(Figure::Line { points: vec![first - step * 0.76, tip], width: 0.04, colour: INK });
    drawing.chevron(tip, step * 0.5_f32.sqrt(), 0.09, INK);
}
