//! Cells that are equally far from the middle of the line have the same sum, which a middle cell holds.

use crate::constraint::drawing::PURPLE;
use crate::constraint::{Builder, Constraint, Form, Kind, Survives};
use crate::relation::Sum;

/// Cells that are equally far from the middle of the line have the same sum, which a middle cell holds.
pub static ZIPPER: Kind = Kind {
    id: "zipper",
    form: Form::line(3),
    apply,
    draw: |it, drawing| drawing.lettered_line(&it.cells, 'Z', PURPLE),
    survives: Survives::TURNING,
};

fn apply(Constraint { cells, .. }: &Constraint, layout: &mut dyn Builder) {
    let half = cells.len() / 2;
    let pair = |place: usize, sign| vec![(cells[place], sign), (cells[cells.len() - 1 - place], sign)];
    for place in 0..half {
        let equal = match (cells.len() % 2, place + 1) {
            (1, _) => vec![(cells[half], -1)],
            // Each pair equals the next. With three or more, the last also equals the first.
            (_, next) if next < half || half > 2 => pair(next % half, -1),
            _ => continue,
        };
        layout.relate(Sum::new(pair(place, 1).into_iter().chain(equal), 0));
    }
}
