//! No two digits on the line are equal or consecutive.

use crate::MAX_SIZE;
use crate::constraint::drawing::YELLOW;
use crate::constraint::{Form, Kind, Survives};

/// No two digits on the line are equal or consecutive.
pub static NABNER: Kind = Kind {
    id: "nabner",
    form: Form::of_cells(2..=MAX_SIZE / 2),
    apply: |it, layout| {
        let with_earlier = |place: usize| it.cells[..place].iter().map(move |&earlier| [earlier, it.cells[place]]);
        layout.differ(it.cell_set());
        layout.relate_pairs((0..it.cells.len()).flat_map(with_earlier), |one, other| one.abs_diff(other) > 1);
    },
    draw: |it, drawing| drawing.lettered_line(&it.cells, 'N', YELLOW),
    survives: Survives::TURNING,
};
