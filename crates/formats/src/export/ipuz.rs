//! The Sudoku kinds of ipuz, an open format by Puzzazz. It counts from 1, and names the column first.

use engine::{Cell, CellSet, Grid, Variant};
use serde_json::{Value, json};

use super::Export;
use crate::text::Symbols;

const KIND: &str = "http://ipuz.org/sudoku";

pub fn write(Export { setup, solution, .. }: &Export<'_>) -> Value {
    let (layout, size) = (setup.layout(), usize::from(setup.layout().size()));
    let kind = match setup.variant() {
        Variant::Diagonal => "/diagonalsudoku",
        Variant::Windoku => "/hypersudoku",
        Variant::Jigsaw => "/jigsawsudoku",
        Variant::Killer => "/killersudoku",
        _ => "",
    };
    let symbol =
        |symbol: char| if symbol == '.' { json!(0) } else { symbol.to_digit(10).map_or(json!(symbol), Value::from) };
    let rows = |grid: &Grid| {
        json!(Symbols::Digits.spell(grid).chars().map(symbol).collect::<Vec<_>>().chunks(size).collect::<Vec<_>>())
    };
    let places =
        |cells: CellSet| cells.iter().map(|cell: Cell| json!([cell.column() + 1, cell.row() + 1])).collect::<Value>();
    let has_boxes = Variant::DEFAULT.layout(layout.size()).is_some_and(|usual| usual.box_shape() == layout.box_shape());
    let mut puzzle = json!({
        "version": "http://ipuz.org/v2",
        "kind": [format!("{KIND}{kind}#1")],
        "title": setup.credits().title(),
        "author": setup.credits().author(),
        "charset": "123456789ABCDEFG"[..size],
        "boxes": has_boxes,
        "puzzle": rows(setup.givens()),
        "solution": solution.map(rows),
    });
    if !has_boxes {
        puzzle["zones"] = layout.boxes().iter().map(|region| json!({"cells": places(region.cells)})).collect();
    }
    if !layout.cages().is_empty() {
        let cages = layout.cages().iter();
        puzzle["cages"] =
            cages.map(|it| json!({"cells": places(it.group.cells), "value": it.sum, "operator": "+"})).collect();
    }
    puzzle.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
    puzzle
}
