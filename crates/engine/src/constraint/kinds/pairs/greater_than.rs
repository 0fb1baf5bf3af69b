//! The first of two cells holds the greater digit.

use crate::constraint::drawing::{INK, Point};
use crate::constraint::{Form, Kind, Survives};

/// The first of two cells holds the greater digit.
pub static GREATER_THAN: Kind = Kind {
    id: "greater_than",
    form: Form::PAIR,
    apply: |it, layout| layout.relate_pairs(it.steps(), |first, second| first > second),
    draw: |it, drawing| {
        let (middle, way) = (drawing.between(&it.cells), Point::way(it.cells[0], it.cells[1]));
        drawing.chevron(middle + way * 0.06, way, 0.12, INK);
    },
    survives: Survives::TURNING,
};
