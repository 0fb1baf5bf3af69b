//! From the keys of f-puzzles to constraints.

use engine::constraint::{Constraint, Kind, kinds};
use serde_json::Value;

use crate::text::Unreadable;
use crate::text::programs::setter::{Reader, check_keys, damaged, is_blank, items, number, valued};

/// Turns a key's flag, or one item of its list, into constraints. `None` if the item is damaged.
type Rule = fn(&Reader, &Value) -> Option<Vec<Constraint>>;

/// Each key, with the keys that its items have.
const RULES: &[(&str, &str, Rule)] = &[
    ("diagonal-", "", |reader, _| Some(vec![kinds::EXTRA_GROUP.on(kinds::diagonals(reader.size)[0])])),
    ("diagonal+", "", |reader, _| Some(vec![kinds::EXTRA_GROUP.on(kinds::diagonals(reader.size)[1])])),
    ("antiknight", "", |_, _| Some(vec![kinds::ANTI_KNIGHT.everywhere()])),
    ("antiking", "", |_, _| Some(vec![kinds::ANTI_KING.everywhere()])),
    ("disjointgroups", "", |_, _| Some(vec![kinds::DISJOINT_GROUPS.everywhere()])),
    ("nonconsecutive", "", |_, _| Some(vec![kinds::NON_CONSECUTIVE.everywhere()])),
    ("negative", "", negative),
    ("extraregion", "cells", Reader::cage),
    ("killercage", "cells value", Reader::cage),
    ("thermometer", "lines", |reader, item| reader.lines(&kinds::THERMOMETER, 2, &item["lines"])),
    ("palindrome", "lines", |reader, item| reader.lines(&kinds::PALINDROME, 2, &item["lines"])),
    ("betweenline", "lines", |reader, item| reader.lines(&kinds::BETWEEN, 3, &item["lines"])),
    ("regionsumline", "lines", |reader, item| reader.lines(&kinds::REGION_SUM, 2, &item["lines"])),
    ("renban", "lines", |reader, item| reader.lines(&kinds::RENBAN, 2, &item["lines"])),
    ("whispers", "lines value", |reader, item| reader.valued_lines(&kinds::WHISPER, &item["lines"], &item["value"])),
    ("lockout", "lines value", |reader, item| reader.valued_lines(&kinds::LOCKOUT, &item["lines"], &item["value"])),
    ("slowthermometer", "lines", |reader, item| reader.lines(&kinds::SLOW_THERMOMETER, 2, &item["lines"])),
    ("zipperline", "lines", |reader, item| reader.lines(&kinds::ZIPPER, 3, &item["lines"])),
    ("entropicline", "lines", |reader, item| reader.lines(&kinds::ENTROPIC, 2, &item["lines"])),
    ("modularline", "lines", |reader, item| reader.lines(&kinds::MODULAR, 2, &item["lines"])),
    ("nabner", "lines", |reader, item| reader.lines(&kinds::NABNER, 2, &item["lines"])),
    ("doublearrow", "lines", |reader, item| reader.lines(&kinds::DOUBLE_ARROW, 3, &item["lines"])),
    ("clone", "cells cloneCells", |reader, item| reader.clones(&item["cells"], &item["cloneCells"])),
    ("rowindexer", "cells", |reader, item| reader.on_each_cell(&kinds::ROW_INDEXER, &item["cells"])),
    ("columnindexer", "cells", |reader, item| reader.on_each_cell(&kinds::COLUMN_INDEXER, &item["cells"])),
    ("boxindexer", "cells", |reader, item| reader.on_each_cell(&kinds::BOX_INDEXER, &item["cells"])),
    ("xsum", "cell cells value", |reader, item| outside(reader, &kinds::X_SUM, item)),
    ("skyscraper", "cell cells value", |reader, item| outside(reader, &kinds::SKYSCRAPER, item)),
    ("arrow", "cells lines", |reader, item| reader.arrows(&item["cells"], &item["lines"])),
    ("difference", "cells value", |reader, item| dot(reader, &kinds::DIFFERENCE, item)),
    ("ratio", "cells value", |reader, item| dot(reader, &kinds::RATIO, item)),
    ("xv", "cells value", xv),
    ("quadruple", "cells values", |reader, item| reader.quadruple(reader.cells(&item["cells"])?, &item["values"])),
    ("littlekillersum", "cell cells direction value", |reader, item| outside(reader, &kinds::LITTLE_KILLER, item)),
    ("sandwichsum", "cell cells value", |reader, item| outside(reader, &kinds::SANDWICH, item)),
    ("odd", "cell", |reader, item| Some(vec![kinds::ODD.on([reader.cell(&item["cell"])?])])),
    ("even", "cell", |reader, item| Some(vec![kinds::EVEN.on([reader.cell(&item["cell"])?])])),
    ("minimum", "cell", |reader, item| Some(vec![kinds::MINIMUM.on([reader.cell(&item["cell"])?])])),
    ("maximum", "cell", |reader, item| Some(vec![kinds::MAXIMUM.on([reader.cell(&item["cell"])?])])),
];

pub fn is_rule(key: &str) -> bool {
    RULES.iter().any(|(known, ..)| *known == key)
}

pub fn add(reader: &mut Reader, key: &str, value: &Value) -> Result<(), Unreadable> {
    let items = match value {
        Value::Array(items) => items,
        _ if *value == false || *value == "false" || number(value) == Some(0) || is_blank(value) => &[][..],
        _ => std::slice::from_ref(value),
    };
    for (item, place) in items.iter().zip(1..) {
        let (_, keys, rule) = RULES.iter().find(|(known, ..)| *known == key).ok_or(Unreadable::Rule(key.into()))?;
        check_keys(key, item, keys)?;
        let constraints = rule(reader, item).ok_or_else(|| match item.as_str() {
            Some(name) if key == "negative" => Unreadable::Rule(format!("negative {name}").as_str().into()),
            _ => damaged(key, &format!("has a cell outside the grid, or a missing or unknown value, in item {place}")),
        })?;
        reader.constraints.extend(constraints.into_iter().map(|constraint| (key.into(), constraint)));
    }
    Ok(())
}

/// That all black dots are given holds for each ratio that the puzzle's dots have.
pub fn complete_ratios(reader: &mut Reader, dots: &Value) {
    let ratio = |dot: &Value| number(&dot["value"]).map_or(2, |ratio| ratio.min(255) as u8);
    let ratios: Vec<u8> = (0..=u8::MAX).filter(|&it| items(dots).iter().any(|dot| ratio(dot) == it)).collect();
    let negative =
        reader.constraints.iter_mut().filter(|(_, it)| it.kind == &kinds::NO_OTHER_RATIO && !ratios.is_empty());
    negative.for_each(|(_, it)| it.values.clone_from(&ratios));
}

/// The row and the column of `R1C1`, numbering from 0. The margin is at −1.
pub fn place(name: &Value, _size: u8) -> Option<(i8, i8)> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let from_zero = |number: &str| number.parse::<i8>().ok()?.checked_sub(1);
    from_zero(row).zip(from_zero(column))
}

fn dot(reader: &Reader, kind: &'static Kind, item: &Value) -> Option<Vec<Constraint>> {
    Some(vec![valued(kind.on(reader.cells(&item["cells"])?), &item["value"])?])
}

fn xv(reader: &Reader, item: &Value) -> Option<Vec<Constraint>> {
    let sum = match item["value"].as_str().map(str::trim) {
        _ if is_blank(&item["value"]) => return Some(Vec::new()),
        Some("X" | "x") => 10,
        Some("V" | "v") => 5,
        _ => return None,
    };
    Some(vec![kinds::SUM.on(reader.cells(&item["cells"])?).with_value(sum)])
}

fn outside(reader: &Reader, kind: &'static Kind, item: &Value) -> Option<Vec<Constraint>> {
    let directions = [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];
    let direction = directions.into_iter().find(|(name, _)| item["direction"] == *name).map(|(_, step)| step);
    reader.outside(kind, place(&item["cell"], reader.size)?, direction, &item["value"])
}

/// The constraint that all black dots, or all X and V marks, are given.
fn negative(reader: &Reader, item: &Value) -> Option<Vec<Constraint>> {
    let sums = [5, 10].into_iter().filter(|&sum| sum <= 2 * reader.size);
    match item.as_str()? {
        "ratio" => Some(vec![kinds::NO_OTHER_RATIO.everywhere().with_values([2])]),
        "xv" => Some(vec![kinds::NO_OTHER_SUM.everywhere().with_values(sums)]),
        _ => None,
    }
}
