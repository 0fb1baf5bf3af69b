//! The digits along an arrow add up to the number that the cells of its head spell.

use crate::Cell;
use crate::constraint::drawing::{DARK_GREY, Drawing, Figure, PAPER, Point};
use crate::constraint::{Builder, Constraint, Fault, Form, Kind, Survives};
use crate::relation::Sum;

const RADIUS: f32 = 0.4;

/// The digits along an arrow add up to the number that the cells of its head spell.
pub static ARROW: Kind = Kind {
    id: "arrow",
    form: Form { head: 1..=3, check, ..Form::line(1) },
    apply,
    draw,
    // A head of several cells is read from the left or the top, so turning the grid could change its number.
    survives: Survives { turning: |it, _| it.head.len() == 1, ..Survives::TURNING },
};

fn check(arrow: &Constraint, _: u8) -> Result<(), Fault> {
    let is_apart = !arrow.head.iter().any(|cell| arrow.cells.contains(cell));
    Fault::unless(is_apart, "cells", || "has a cell of its head among its cells".into())
}

fn apply(arrow: &Constraint, layout: &mut dyn Builder) {
    let places = (0..arrow.head.len() as u32).rev().map(|place| -10_i32.pow(place));
    let head = arrow.head.iter().copied().zip(places);
    layout.relate(Sum::new(arrow.cells.iter().map(|&cell| (cell, 1)).chain(head), 0));
}

fn draw(arrow: &Constraint, drawing: &mut Drawing) {
    let first = arrow.cells[0];
    let distance = |cell: &&Cell| cell.row().abs_diff(first.row()) + cell.column().abs_diff(first.column());
    let Some(&root) = arrow.head.iter().min_by_key(distance) else { return };
    let path: Vec<Cell> = [root].into_iter().chain(arrow.cells.iter().copied()).collect();
    let way = Point::way(path[path.len() - 2], path[path.len() - 1]);
    let mut points: Vec<Point> = path.iter().copied().map(Point::from).collect();
    points[0] = points[0] + Point::way(root, path[1]) * RADIUS;
    // The arrowhead lies at the far edge of its cell, where no digit hides it.
    let tip = points[path.len() - 1] + way * (0.43 / way.x.abs().max(way.y.abs()).max(0.8));
    points.push(tip);
    drawing.below.push(Figure::Line { points, width: 0.045, colour: DARK_GREY });
    drawing.chevron(tip, way, 0.13, DARK_GREY);
    if let [cell] = arrow.head[..] {
        drawing.below.push(Figure::Disc { centre: cell.into(), radius: RADIUS, fill: "none", edge: Some(DARK_GREY) });
    } else {
        drawing.line(&arrow.head, 2.0 * RADIUS + 0.04, DARK_GREY);
        drawing.line(&arrow.head, 2.0 * RADIUS - 0.04, PAPER);
    }
}
