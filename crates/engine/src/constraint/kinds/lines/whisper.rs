//! Digits that are next to each other on the line differ by at least its value.

use crate::constraint::drawing::{Drawing, GREEN, Texture};
use crate::constraint::{Constraint, Form, Kind, Survives};

/// Digits that are next to each other on the line differ by at least its value.
pub static WHISPER: Kind = Kind {
    id: "whisper",
    form: Form { value: Some(|size| 1..=size - 1), default_value: Some(usual), ..Form::line(2) },
    apply: |it, layout| layout.relate_pairs(it.steps(), |one, other| one.abs_diff(other) >= it.number()),
    draw,
    survives: Survives::TURNING,
};

fn usual(size: u16) -> u16 {
    size.div_ceil(2)
}

fn draw(whisper: &Constraint, drawing: &mut Drawing) {
    drawing.band(&whisper.cells, 0.2, GREEN, Texture::Dotted);
    if whisper.number() != usual(drawing.size.into()) {
        drawing.badge(&whisper.cells, whisper.number(), GREEN);
    }
}
