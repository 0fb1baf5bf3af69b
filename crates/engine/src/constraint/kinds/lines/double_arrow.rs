//! The digits along the line add up to the sum of those in the circles at its ends.

use crate::constraint::drawing::DARK_GREY;
use crate::constraint::{Form, Kind, Survives};
use crate::relation::Sum;

/// The digits along the line add up to the sum of those in the circles at its ends.
pub static DOUBLE_ARROW: Kind = Kind {
    id: "double_arrow",
    form: Form::line(3),
    apply: |it, layout| {
        let inner = it.cells[1..it.cells.len() - 1].iter().map(|&cell| (cell, 1));
        layout.relate(Sum::new(inner.chain(it.ends().map(|end| (end, -1))), 0));
    },
    draw: |it, drawing| {
        drawing.line_between_circles(&it.cells, DARK_GREY);
        drawing.badge(&it.cells, '+', DARK_GREY);
    },
    survives: Survives::TURNING,
};
