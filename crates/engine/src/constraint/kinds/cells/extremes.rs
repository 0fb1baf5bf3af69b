//! A minimum is below each neighbour that is no minimum itself, and a maximum above.

use crate::constraint::drawing::{DARK_GREY, Drawing, Figure, PALE_GREY, Point};
use crate::constraint::{Builder, Constraint, Form, Kind, Survives};
use crate::{Cell, CellSet};

/// Each of the cells holds a lower digit than every neighbour that is not itself a minimum.
pub static MINIMUM: Kind = Kind {
    id: "minimum",
    form: Form::ANY_CELLS,
    apply: |it, layout| apply(it, layout, |own, other| own < other),
    draw: |it, drawing| draw(it, drawing, -1.0),
    survives: Survives::TURNING,
};

/// Each of the cells holds a higher digit than every neighbour that is not itself a maximum.
pub static MAXIMUM: Kind = Kind {
    id: "maximum",
    form: Form::ANY_CELLS,
    apply: |it, layout| apply(it, layout, |own, other| own > other),
    draw: |it, drawing| draw(it, drawing, 1.0),
    survives: Survives::TURNING,
};

/// The first constraint of the kind applies all of them, so that the marked cells are collected only once.
fn apply(constraint: &Constraint, layout: &mut dyn Builder, holds: fn(u16, u16) -> bool) {
    if layout.all_of(constraint.kind).next() == Some(constraint) {
        let (size, marked) =
            (layout.size(), layout.all_of(constraint.kind).flat_map(Constraint::cell_set).collect::<CellSet>());
        let with_neighbours = |cell: Cell| cell.neighbours(size).map(move |other| [cell, other]);
        layout
            .relate_pairs(marked.iter().flat_map(with_neighbours).filter(|&[_, other]| !marked.contains(other)), holds);
    }
}

/// The signs point to the lower digit, as `>` does.
fn draw(constraint: &Constraint, drawing: &mut Drawing, outward: f32) {
    let marked = drawing.cells_of(constraint.kind);
    for &cell in &constraint.cells {
        drawing.below.push(Figure::Square { centre: cell.into(), side: 1.0, fill: PALE_GREY });
        for other in cell.neighbours(drawing.size).filter(|&other| !marked.contains(other)) {
            let way = Point::way(cell, other);
            drawing.chevron(Point::from(cell) + way * (0.41 + 0.04 * outward), way * outward, 0.08, DARK_GREY);
        }
    }
}
