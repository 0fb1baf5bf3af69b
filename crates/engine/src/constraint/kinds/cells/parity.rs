//! A circle holds an odd digit, and a square an even one.

use crate::constraint::drawing::{Figure, SHADE};
use crate::constraint::{Builder, Constraint, Form, Kind, Survives};
use crate::relation::Allowed;
use crate::{Cell, DigitSet};

/// The cells, which are marked with circles, hold odd digits.
pub static ODD: Kind = Kind {
    id: "odd",
    form: Form::ANY_CELLS,
    apply: |it, layout| apply(it, layout, 1),
    draw: |it, drawing| {
        let disc = |&cell: &Cell| Figure::Disc { centre: cell.into(), radius: 0.43, fill: SHADE, edge: None };
        drawing.below.extend(it.cells.iter().map(disc));
    },
    survives: Survives::TURNING,
};

/// The cells, which are marked with squares, hold even digits.
pub static EVEN: Kind = Kind {
    id: "even",
    form: Form::ANY_CELLS,
    apply: |it, layout| apply(it, layout, 0),
    draw: |it, drawing| {
        let square = |&cell: &Cell| Figure::Square { centre: cell.into(), side: 0.88, fill: SHADE };
        drawing.below.extend(it.cells.iter().map(square));
    },
    survives: Survives::TURNING,
};

fn apply(constraint: &Constraint, layout: &mut dyn Builder, remainder: u8) {
    let digits = DigitSet::up_to(layout.size()).iter().filter(|digit| digit.value() % 2 == remainder).collect();
    constraint.cells.iter().for_each(|&cell| layout.relate(Allowed(cell, digits)));
}
