//! A cell holds one of the small digits that are printed in it.

use crate::constraint::drawing::{Drawing, Point};
use crate::constraint::{Constraint, Form, Kind, Survives, kinds};
use crate::relation::Allowed;

/// A cell holds one of the small digits that are printed in it.
pub static CANDIDATES: Kind = Kind {
    id: "candidates",
    form: Form { values: Some((1..=16, |size| 1..=size)), ..Form::ANY_CELLS },
    apply: |it, layout| it.cells.iter().for_each(|&cell| layout.relate(Allowed(cell, it.digits()))),
    draw,
    survives: Survives::TURNING,
};

/// Writes the digits along the top of each cell, clear of the digit that is entered.
fn draw(constraint: &Constraint, drawing: &mut Drawing) {
    let digits: Vec<String> = constraint.digits().iter().map(|digit| digit.value().to_string()).collect();
    let text = digits.join(if drawing.size > 9 { " " } else { "" });
    for &cell in &constraint.cells {
        // The left corner may be taken by a cage's sum.
        let has_sum =
            drawing.constraints.iter().any(|it| it.kind == &kinds::CAGE && it.cells.iter().min() == Some(&cell));
        let (x, room) = if has_sum { (0.17, 0.85) } else { (0.0, 1.4) };
        drawing.label(Point::from(cell) + Point { x, y: -0.36 }, &text, (room / text.len() as f32).min(0.2));
    }
}
