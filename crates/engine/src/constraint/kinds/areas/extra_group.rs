//! The digits in these cells differ.

use crate::constraint::drawing::Figure;
use crate::constraint::{Form, Kind, Survives};
use crate::{Cell, CellSet, GroupKind};

/// The digits in these cells differ.
pub static EXTRA_GROUP: Kind = Kind {
    id: "extra_group",
    form: Form::different(2),
    apply: |it, layout| {
        let (cells, size) = (it.cell_set(), layout.size());
        let kind = if diagonals(size).contains(&cells) {
            GroupKind::Diagonal
        } else if size == 9 && windows().contains(&cells) {
            GroupKind::Window
        } else {
            GroupKind::Extra
        };
        layout.groups(kind, &[cells]);
    },
    draw: |it, drawing| drawing.below.push(Figure::Tint { cells: it.cell_set() }),
    survives: Survives::BOTH,
};

/// The cells of the two long diagonals: first the one from the top left, then the one from the top right.
pub fn diagonals(size: u8) -> [CellSet; 2] {
    [(0..size).map(|at| Cell::new(at, at)).collect(), (0..size).map(|at| Cell::new(at, size - 1 - at)).collect()]
}

/// The cells of a windoku's four extra 3×3 boxes.
pub fn windows() -> [CellSet; 4] {
    let window = |(top, left)| Cell::all(3).map(|cell| Cell::new(top + cell.row(), left + cell.column())).collect();
    [(1, 1), (1, 5), (5, 1), (5, 5)].map(window)
}
