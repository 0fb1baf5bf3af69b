//! The digits never fall from the hollow bulb, which is the first cell.

use crate::constraint::drawing::{Figure, GREY, PAPER};
use crate::constraint::{Form, Kind, Survives};

/// The digits never fall from the hollow bulb, which is the first cell.
pub static SLOW_THERMOMETER: Kind = Kind {
    id: "slow_thermometer",
    form: Form::line(2),
    apply: |it, layout| layout.relate_pairs(it.steps(), |first, second| first <= second),
    draw: |it, drawing| {
        let centre = it.cells[0].into();
        drawing.line(&it.cells, 0.28, GREY);
        drawing.below.push(Figure::Disc { centre, radius: 0.42, fill: GREY, edge: None });
        drawing.below.push(Figure::Disc { centre, radius: 0.3, fill: PAPER, edge: Some(GREY) });
    },
    survives: Survives::TURNING,
};
