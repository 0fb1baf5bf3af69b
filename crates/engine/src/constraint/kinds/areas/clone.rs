//! Two lists of cells hold the same digits in the same order. `cells` has one list and then the other.

use crate::constraint::drawing::{Drawing, Figure, PALE_GREY, Point};
use crate::constraint::{Constraint, Fault, Form, Kind, Survives};
use crate::{Cell, CellSet};

/// The second half of the cells holds the same digits as the first, in the same order.
pub static CLONE: Kind = Kind {
    id: "clone",
    form: Form { check, ..Form::of_cells(2..=Form::MAX_CELLS) },
    apply: |it, layout| layout.relate_pairs(twins(it), |one, other| one == other),
    draw,
    survives: Survives::BOTH,
};

fn check(clone: &Constraint, _: u8) -> Result<(), Fault> {
    let cause = || "needs two lists of equal length, one after the other".into();
    Fault::unless(clone.cells.len().is_multiple_of(2), "cells", cause)
}

fn twins(clone: &Constraint) -> impl Iterator<Item = [Cell; 2]> {
    clone.cells.iter().zip(&clone.cells[clone.cells.len() / 2..]).map(|(&one, &other)| [one, other])
}

/// Cells that hold the same digit get the same letter, also through several clones. So the first clone draws all.
fn draw(clone: &Constraint, drawing: &mut Drawing) {
    let mut clones = drawing.constraints.iter().filter(|it| it.kind == clone.kind).peekable();
    if clones.peek() != Some(&clone) {
        return;
    }
    for (number, alike) in CellSet::joined(clones.flat_map(twins).map(CellSet::from_iter)).into_iter().enumerate() {
        let letter = char::from(b'a' + (number % 26) as u8);
        let name = if number < 26 { letter.into() } else { format!("{letter}{}", number / 26) };
        for cell in alike {
            drawing.below.push(Figure::Square { centre: cell.into(), side: 1.0, fill: PALE_GREY });
            drawing.label(Point::from(cell) + Point { x: 0.36, y: -0.36 }, &name, 0.22);
        }
    }
}
