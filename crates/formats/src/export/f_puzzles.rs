//! The JSON of f-puzzles, and the link that opens it in SudokuPad.

use engine::constraint::{Constraint, Kind, kinds};
use engine::{Cell, Variant};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::Export;
use crate::text::OWN_TITLE;

/// Lines that add-ons brought to f-puzzles: each kind with its key and colour. They are visible only if a `line` draws
/// them too.
const DRAWN: [(&str, &str, &str); 10] = [
    ("whisper", "whispers", "#67F067"),
    ("renban", "renban", "#F067F0"),
    ("region_sum", "regionsumline", "#2ECBFF"),
    ("slow_thermometer", "slowthermometer", "#CFCFCF"),
    ("lockout", "lockout", "#AABEEF"),
    ("zipper", "zipperline", "#D9A6FF"),
    ("entropic", "entropicline", "#FFCCAA"),
    ("modular", "modularline", "#33BBAA"),
    ("nabner", "nabner", "#C9C883"),
    ("double_arrow", "doublearrow", "#8A93A3"),
];

pub fn is_of_single_cells(kind: &Kind) -> bool {
    [&kinds::ODD, &kinds::EVEN, &kinds::MINIMUM, &kinds::MAXIMUM, &kinds::CANDIDATES].contains(&kind)
        || [&kinds::ROW_INDEXER, &kinds::COLUMN_INDEXER, &kinds::BOX_INDEXER].contains(&kind)
}

/// The puzzle as the JSON of f-puzzles. `None` if it has a kind of constraint that f-puzzles lacks.
pub fn write(Export { setup, solution, rules }: &Export<'_>) -> Option<Value> {
    let (layout, size) = (setup.layout(), setup.layout().size());
    let usual_boxes = Variant::DEFAULT.layout(size)?.box_numbers();
    let entry = |(cell, (own, usual)): (Cell, (&u8, &u8))| {
        let mut entry = setup.givens()[cell].map_or(json!({}), |digit| json!({"value": digit.value(), "given": true}));
        if own != usual {
            entry["region"] = json!(own);
        }
        entry
    };
    let cells: Vec<Value> = Cell::all(size).zip(layout.box_numbers().iter().zip(usual_boxes)).map(entry).collect();
    let mut puzzle = json!({
        "size": size,
        "title": setup.credits().title().map_or_else(|| format!("{OWN_TITLE}{}", setup.variant().id()), str::to_owned),
        "ruleset": rules,
        "grid": cells.chunks(size.into()).collect::<Vec<_>>(),
    });
    setup.credits().author().iter().for_each(|author| puzzle["author"] = json!(author));
    layout.constraints().iter().try_for_each(|constraint| add(&mut puzzle, constraint, size))?;
    solution.iter().for_each(|solution| puzzle["solution"] = json!(solution.values()));
    Some(puzzle)
}

pub fn link(mut puzzle: Value) -> String {
    // SudokuPad shows only a cell's centre marks.
    let rows = puzzle["grid"].as_array_mut().into_iter().flatten().filter_map(Value::as_array_mut);
    for cell in rows.flatten().filter(|cell| cell.get("givenPencilMarks").is_some()) {
        cell["centerPencilMarks"] = cell["givenPencilMarks"].clone();
    }
    let packed = lz_str::compress_to_base64(&puzzle.to_string());
    format!("https://sudokupad.app/fpuzzles{}", utf8_percent_encode(&packed, NON_ALPHANUMERIC))
}

fn add(puzzle: &mut Value, it: &Constraint, size: u8) -> Option<()> {
    let (cells, value) = (names(&it.cells), it.value.map(|value| value.to_string()));
    let is_diagonal = |which: usize| it.cell_set() == kinds::diagonals(size)[which].into_iter().collect();
    let line = || json!({"lines": [cells]});
    // The value of a dot or a line is written only if it is not the usual one.
    let valued = |mut item: Value| {
        value.iter().filter(|_| !it.has_usual_value(size)).for_each(|value| item["value"] = json!(value));
        item
    };
    let (key, item) = match it.kind.id {
        "extra_group" if is_diagonal(0) => ("diagonal-", json!(true)),
        "extra_group" if is_diagonal(1) => ("diagonal+", json!(true)),
        "anti_knight" => ("antiknight", json!(true)),
        "anti_king" => ("antiking", json!(true)),
        "disjoint_groups" => ("disjointgroups", json!(true)),
        "non_consecutive" => ("nonconsecutive", json!(true)),
        "no_other_ratio" => ("negative", json!("ratio")),
        "no_other_sum" => ("negative", json!("xv")),
        "extra_group" if it.cells.len() == usize::from(size) => ("extraregion", json!({"cells": cells})),
        "extra_group" => ("killercage", json!({"cells": cells})),
        "cage" => ("killercage", json!({"cells": cells, "value": value})),
        "thermometer" => ("thermometer", line()),
        "palindrome" => ("palindrome", line()),
        "between" => ("betweenline", line()),
        "clone" => {
            let (original, copy) = cells.split_at(cells.len() / 2);
            ("clone", json!({"cells": original, "cloneCells": copy}))
        }
        "row_indexer" => ("rowindexer", json!({"cells": cells})),
        "column_indexer" => ("columnindexer", json!({"cells": cells})),
        "box_indexer" => ("boxindexer", json!({"cells": cells})),
        "x_sum" => ("xsum", json!({"cell": outside(it, size).0, "value": value})),
        "skyscraper" => ("skyscraper", json!({"cell": outside(it, size).0, "value": value})),
        "arrow" => {
            let start = it.head.iter().min_by_key(|cell| distance(**cell, it.cells[0]))?;
            ("arrow", json!({"cells": names(&it.head), "lines": [names(&[&[*start], &it.cells[..]].concat())]}))
        }
        "difference" => ("difference", valued(json!({"cells": cells}))),
        "ratio" => ("ratio", valued(json!({"cells": cells}))),
        "sum" if it.value == Some(5) => ("xv", json!({"cells": cells, "value": "V"})),
        "sum" if it.value == Some(10) => ("xv", json!({"cells": cells, "value": "X"})),
        "quadruple" => ("quadruple", json!({"cells": cells, "values": it.values})),
        "sandwich" => ("sandwichsum", json!({"cell": outside(it, size).0, "value": value})),
        "little_killer" => {
            let (cell, direction) = outside(it, size);
            ("littlekillersum", json!({"cell": cell, "cells": cells, "direction": direction, "value": value}))
        }
        "candidates" => {
            for cell in &it.cells {
                puzzle["grid"][usize::from(cell.row())][usize::from(cell.column())]["givenPencilMarks"] =
                    json!(it.values);
            }
            return Some(());
        }
        id if is_of_single_cells(it.kind) => {
            cells.iter().for_each(|cell| push(&mut puzzle[id], json!({"cell": cell})));
            return Some(());
        }
        id => (DRAWN.iter().find(|(kind, ..)| *kind == id)?.1, valued(line())),
    };
    if item == true {
        puzzle[key] = item;
    } else {
        push(&mut puzzle[key], item);
    }
    for (list, mut figure) in figures(it, size) {
        figure["isNewConstraint"] = json!(true);
        push(&mut puzzle[list], figure);
    }
    Some(())
}

/// The drawings of a rule that f-puzzles and SudokuPad do not draw themselves, each with the list that it belongs in.
fn figures(it: &Constraint, size: u8) -> Vec<(&'static str, Value)> {
    let shape = |list, cell: &String, [fill, edge]: [&str; 2], side: f64, text: String| {
        let mut shape = json!({"cells": [cell], "baseC": fill, "outlineC": edge, "width": side, "height": side});
        (shape["fontC"], shape["value"]) = (json!("#000000"), json!(text));
        (list, shape)
    };
    let (cells, id) = (names(&it.cells), it.kind.id);
    let clue = |list| shape(list, &outside(it, size).0, ["#FFFFFF", "#000000"], 0.8, it.value.unwrap_or(0).to_string());
    let shaded = |fill| cells.iter().map(|cell| shape("rectangle", cell, [fill; 2], 1.0, String::new())).collect();
    let Some(&(.., colour)) = DRAWN.iter().find(|(kind, ..)| *kind == id) else {
        return match id {
            "x_sum" => vec![clue("circle")],
            "skyscraper" => vec![clue("rectangle")],
            "row_indexer" => shaded("#9FD4F780"),
            "column_indexer" => shaded("#EEBDF280"),
            "box_indexer" => shaded("#9BE0A080"),
            _ => Vec::new(),
        };
    };
    let ends = [&cells[0], &cells[cells.len() - 1]];
    let circle = |cell: &&String| shape("circle", cell, ["#FFFFFF", colour], 0.8, String::new());
    let diamond = |cell: &&String| {
        let mut square = shape("rectangle", cell, ["#FFFFFF", colour], 0.6, String::new());
        square.1["angle"] = json!(45);
        square
    };
    let shapes: Vec<_> = match id {
        "slow_thermometer" => ends[..1].iter().map(circle).collect(),
        "double_arrow" => ends.iter().map(circle).collect(),
        "lockout" => ends.iter().map(diamond).collect(),
        _ => Vec::new(),
    };
    [vec![("line", json!({"lines": [cells], "outlineC": colour, "width": 0.3}))], shapes].concat()
}

fn push(list: &mut Value, item: Value) {
    match list {
        Value::Array(items) => items.push(item),
        _ => *list = json!([item]),
    }
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string().to_uppercase()).collect()
}

fn distance(one: Cell, other: Cell) -> u8 {
    one.row().abs_diff(other.row()) + one.column().abs_diff(other.column())
}

/// The place in the margin from which a clue looks along its cells, and the name of that direction if it is a diagonal.
fn outside(clue: &Constraint, size: u8) -> (String, &'static str) {
    let [row, column] = [Cell::row, Cell::column].map(|line| i16::from(line(clue.cells[0])));
    let (down, right) = match clue.cells.get(1) {
        Some(next) => (i16::from(next.row()) - row, i16::from(next.column()) - column),
        // A diagonal of one cell cuts a corner.
        None if row == column => (1, -1),
        None => (if row == i16::from(size) - 1 { -1 } else { 1 }, if row == 0 { 1 } else { -1 }),
    };
    let direction = match (down > 0, right > 0) {
        (true, true) => "DR",
        (true, false) => "DL",
        (false, true) => "UR",
        (false, false) => "UL",
    };
    (format!("R{}C{}", row + 1 - down, column + 1 - right), direction)
}
