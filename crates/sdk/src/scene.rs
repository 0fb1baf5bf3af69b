//! What a client needs to show a puzzle without knowing any kind of constraint. Cells are numbered in reading order.

use engine::constraint::drawing::{Drawing, Figure, Point, colour_name};
use engine::{Cell, CellSet, Grid};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use shapes::{Problem, Result};
use texts::Language;

use crate::puzzles::{CodeRequest, setup_of};

#[derive(Serialize)]
pub struct Scene {
    /// For each cell, those that must hold another digit.
    peers: Vec<Vec<u16>>,
    /// For each cell, its part in each constraint, in words.
    descriptions: Vec<Vec<String>>,
    below: Vec<Value>,
    above: Vec<Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ConflictsRequest {
    puzzle_code: String,
    values: Vec<i64>,
}

fn numbers(cells: CellSet, size: u8) -> Vec<u16> {
    cells.iter().map(|cell| u16::from(cell.row()) * u16::from(size) + u16::from(cell.column())).collect()
}

pub fn scene(request: CodeRequest, language: Language) -> Result<Scene> {
    let setup = setup_of(&request.puzzle_code)?;
    let (layout, size) = (setup.layout(), setup.layout().size());
    let Drawing { below, above, .. } = Drawing::of(layout);
    let [below, above] = [below, above].map(|layer| layer.iter().map(|it| figure(it, size)).collect());
    Ok(Scene {
        peers: Cell::all(size).map(|cell| numbers(layout.peers(cell), size)).collect(),
        descriptions: Cell::all(size).map(|cell| language.constraints_at(layout, cell)).collect(),
        below,
        above,
    })
}

pub fn conflicts(request: ConflictsRequest, _: Language) -> Result<Vec<u16>> {
    let setup = setup_of(&request.puzzle_code)?;
    let size = setup.layout().size();
    let values: Option<Vec<u8>> = request.values.iter().map(|&value| value.try_into().ok()).collect();
    let values = values.and_then(|values| Grid::from_values(size, &values));
    let values = values.ok_or_else(|| Problem::invalid("/values", "Give a digit or 0 for each cell, in one list."))?;
    Ok(numbers(setup.layout().conflicts(&values), size))
}

fn figure(figure: &Figure, size: u8) -> Value {
    let length = |length: f32| (f64::from(length) * 1000.0).round() / 1000.0;
    let point = |&Point { x, y }: &Point| json!({"x": length(x), "y": length(y)});
    let colour = |css: &str| (css != "none").then(|| json!({"css": css, "name": colour_name(css)}));
    match *figure {
        Figure::Line { ref points, width, colour: css } | Figure::Band { ref points, width, colour: css, .. } => {
            let points: Value = points.iter().map(point).collect();
            json!({"type": "line", "points": points, "width": length(width), "colour": colour(css)})
        }
        Figure::Dot { centre, is_black } => json!({"type": "dot", "centre": point(&centre), "black": is_black}),
        Figure::Disc { centre, radius, fill, edge } => json!({
            "type": "disc", "centre": point(&centre), "radius": length(radius),
            "fill": colour(fill), "edge": edge.and_then(colour),
        }),
        Figure::Square { centre, side, fill } => {
            json!({"type": "square", "centre": point(&centre), "side": length(side), "colour": colour(fill)})
        }
        Figure::Label { centre, ref text, height } => {
            json!({"type": "label", "centre": point(&centre), "text": text, "height": length(height)})
        }
        Figure::Cage { cells, sum } => json!({"type": "cage", "cells": numbers(cells, size), "sum": sum}),
        Figure::Tint { cells } => json!({"type": "tint", "cells": numbers(cells, size)}),
    }
}
