//! Cells that are a chess piece's move apart hold different digits.

use crate::constraint::{Form, Kind, Survives};

/// Cells that are a knight's move apart hold different digits.
pub static ANTI_KNIGHT: Kind = Kind {
    id: "anti_knight",
    form: Form::EVERYWHERE,
    apply: |_, layout| layout.leaps(&[(1, 2), (2, 1)]),
    draw: |_, _| {},
    survives: Survives::BOTH,
};

/// Cells that touch at a corner hold different digits. Rows and columns cover a king's other moves.
pub static ANTI_KING: Kind = Kind {
    id: "anti_king",
    form: Form::EVERYWHERE,
    apply: |_, layout| layout.leaps(&[(1, 1)]),
    draw: |_, _| {},
    survives: Survives::BOTH,
};

/// The kinds that a layout describes as leaps.
pub(crate) static LEAPS: [&Kind; 2] = [&ANTI_KNIGHT, &ANTI_KING];

/// The kind that forbids equal digits this many rows and columns apart, if there is one.
pub fn of_leap(rows: i64, columns: i64) -> Option<&'static Kind> {
    match (rows, columns) {
        (1, 2) | (2, 1) => Some(&ANTI_KNIGHT),
        (1, 1) => Some(&ANTI_KING),
        _ => None,
    }
}
