//! The line reads the same from both ends.

use crate::constraint::drawing::MID_GREY;
use crate::constraint::{Form, Kind, Survives};

/// The line reads the same from both ends.
pub static PALINDROME: Kind = Kind {
    id: "palindrome",
    form: Form::line(2),
    apply: |it, layout| {
        let mirrored = it.cells.iter().zip(it.cells.iter().rev()).take(it.cells.len() / 2);
        let pairs = mirrored.filter(|(one, other)| one != other).map(|(&one, &other)| [one, other]);
        layout.relate_pairs(pairs, |one, other| one == other);
    },
    draw: |it, drawing| drawing.line(&it.cells, 0.11, MID_GREY),
    survives: Survives::BOTH,
};
