//! The JSON of f-puzzles, and the link that opens it in SudokuPad.

use engine::constraint::{Constraint, Kind, kinds};
use engine::{Cell, Variant};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::Export;
use crate::text::OWN_TITLE;

/// Rules that add-ons brought to f-puzzles, with their colours. They are visible only if a `line` draws them too.
const DRAWN: [(&str, &str); 3] = [("whispers", "#67F067"), ("renban", "#F067F0"), ("regionsumline", "#2ECBFF")];

pub fn is_of_single_cells(kind: &Kind) -> bool {
    [&kinds::ODD, &kinds::EVEN, &kinds::MINIMUM, &kinds::MAXIMUM, &kinds::CANDIDATES].contains(&kind)
}

/// The puzzle as the JSON of f-puzzles. `None` if it has a kind of constraint that f-puzzles lacks.
pub fn write(Export { setup, solution, about, rules }: &Export<'_>) -> Option<Value> {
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
        "title": about.title.clone().unwrap_or_else(|| format!("{OWN_TITLE}{}", setup.variant().id())),
        "ruleset": rules,
        "grid": cells.chunks(size.into()).collect::<Vec<_>>(),
    });
    about.author.iter().for_each(|author| puzzle["author"] = json!(author));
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
    let valued = |mut item: Value, usual: u16| {
        value.iter().filter(|_| it.value != Some(usual)).for_each(|value| item["value"] = json!(value));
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
        "region_sum" => ("regionsumline", line()),
        "renban" => ("renban", line()),
        "whisper" => ("whispers", valued(line(), size.div_ceil(2).into())),
        "arrow" => {
            let start = it.head.iter().min_by_key(|cell| distance(**cell, it.cells[0]))?;
            ("arrow", json!({"cells": names(&it.head), "lines": [names(&[&[*start], &it.cells[..]].concat())]}))
        }
        "difference" => ("difference", valued(json!({"cells": cells}), 1)),
        "ratio" => ("ratio", valued(json!({"cells": cells}), 2)),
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
        _ => return None,
    };
    if item == true {
        puzzle[key] = item;
    } else {
        push(&mut puzzle[key], item);
    }
    if let Some((_, colour)) = DRAWN.iter().find(|(drawn, _)| *drawn == key) {
        push(&mut puzzle["line"], json!({"lines": [cells], "outlineC": colour, "width": 0.3, "isNewConstraint": true}));
    }
    Some(())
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
