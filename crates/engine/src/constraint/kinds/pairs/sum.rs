//! The marks of XV Sudoku, and the rule that neighbours without a mark do not have a given sum.

use crate::constraint::drawing::{Drawing, Figure, PAPER};
use crate::constraint::{Constraint, Form, Kind, Survives};
use crate::relation::Sum;

/// Two digits add up to the value, which is drawn as V for 5 and X for 10.
pub static SUM: Kind = Kind {
    id: "sum",
    form: Form { value: Some(|size| 2..=2 * size), ..Form::PAIR },
    apply: |it, layout| layout.relate(Sum::of_cells(&it.cells, it.number())),
    draw,
    survives: Survives::TURNING,
};

/// Neighbours without a sum marked between them add up to none of the `values`.
pub static NO_OTHER_SUM: Kind = Kind {
    id: "no_other_sum",
    form: Form { values: Some((1..=16, |size| 2..=2 * size)), ..Form::EVERYWHERE },
    apply: |it, layout| {
        layout
            .relate_pairs(layout.neighbours_without(&[&SUM]), |one, other| !it.values.contains(&((one + other) as u8)));
    },
    draw: |_, _| {},
    survives: Survives::TURNING,
};

fn draw(mark: &Constraint, drawing: &mut Drawing) {
    let centre = drawing.between(&mark.cells);
    drawing.above.push(Figure::Disc { centre, radius: 0.16, fill: PAPER, edge: None });
    match mark.number() {
        5 => drawing.label(centre, "V", 0.3),
        10 => drawing.label(centre, "X", 0.3),
        other => drawing.label(centre, other, 0.22),
    }
}
