//! Random puzzles of any kinds, as the JSON that `solve` takes.

use rand::prelude::*;
use serde_json::{Value, json};

use crate::common::oracle::{Rules, constraints};

const EVERYWHERE: [&str; 6] =
    ["anti_knight", "anti_king", "disjoint_groups", "non_consecutive", "no_other_ratio", "no_other_sum"];

pub fn is_everywhere(kind: &str) -> bool {
    EVERYWHERE.contains(&kind)
}

/// Its constraints hold for the grid that comes with it, where the rules for the whole grid allow one.
pub fn puzzle(size: usize, kinds: &[&str], rng: &mut StdRng) -> (Value, Option<Vec<u8>>) {
    let mut puzzle = json!({"variant": "custom", "size": size, "regions": regions(size, rng), "constraints": []});
    for kind in kinds.iter().filter(|kind| is_everywhere(kind)) {
        let constraint = match *kind {
            "no_other_ratio" => json!({"type": kind, "values": [rng.random_range(2..=3)]}),
            "no_other_sum" => json!({"type": kind, "values": [5, rng.random_range(size..2 * size)]}),
            _ => json!({"type": kind}),
        };
        puzzle["constraints"].as_array_mut().unwrap().push(constraint);
    }
    let mut start = vec![0; size * size];
    start[rng.random_range(0..size * size)] = rng.random_range(1..=size as u8);
    let Some(solution) = Rules::of_puzzle(&puzzle).solutions(&start, 1).pop() else { return (puzzle, None) };
    for kind in kinds.iter().filter(|kind| !is_everywhere(kind)) {
        for _ in 0..rng.random_range(2..=size) {
            let holds = |one: &Value| {
                constraints::of_constraint(one, std::slice::from_ref(one), &puzzle)
                    .iter()
                    .all(|it| it.accepts(&solution))
            };
            let found = (0..200).filter_map(|_| local(kind, size, &solution, rng)).find(holds);
            puzzle["constraints"].as_array_mut().unwrap().extend(found);
        }
    }
    (puzzle, Some(solution))
}

/// Boxes of any shape, and on small grids now and then a jigsaw that has one pair of cells swapped.
fn regions(size: usize, rng: &mut StdRng) -> Vec<Vec<usize>> {
    let heights: Vec<usize> = (1..size).filter(|height| size.is_multiple_of(*height)).collect();
    let height = *heights[usize::from(size > 6 || rng.random_bool(0.8))..].choose(rng).unwrap();
    let of_row = |row| (0..size).map(|column| row / height * height + column / (size / height)).collect();
    let mut regions: Vec<Vec<usize>> = (0..size).map(of_row).collect();
    if size == 6 && height > 1 && rng.random_bool(0.3) {
        (regions[0][size / height], regions[1][size / height - 1]) = (0, 1);
    }
    regions
}

fn local(kind: &str, size: usize, solution: &[u8], rng: &mut StdRng) -> Option<Value> {
    let length = match kind {
        "greater_than" | "difference" | "ratio" | "sum" => 2,
        "odd" | "even" | "candidates" | "minimum" | "maximum" => rng.random_range(1..=2),
        "row_indexer" | "column_indexer" | "box_indexer" => 1,
        "nabner" => rng.random_range(2..=(size / 2).min(4)),
        "clone" => 2 * rng.random_range(1..=2),
        "extra_group" if size <= 6 => rng.random_range(2..=size),
        "between" | "zipper" | "double_arrow" => rng.random_range(3..=5),
        "arrow" | "region_sum" => rng.random_range(3..=7),
        _ => rng.random_range(2..=size.min(5)),
    };
    let (row, column) = (rng.random_range(0..size), rng.random_range(0..size));
    let mut cells = match kind {
        "quadruple" => [0, 1, size, size + 1].map(|by| row.min(size - 2) * size + column.min(size - 2) + by).into(),
        "sandwich" | "skyscraper" | "x_sum" if rng.random() => (0..size).map(|at| row * size + at).collect(),
        "sandwich" | "skyscraper" | "x_sum" => (0..size).rev().map(|at| at * size + column).collect(),
        "little_killer" if rng.random() => (0..size - row).map(|at| (row + at) * size + at).collect(),
        "little_killer" => (0..=column).map(|at| at * size + column - at).collect(),
        _ => walk(row * size + column, length, size, rng)?,
    };
    let digits: Vec<usize> = cells.iter().map(|&cell| solution[cell].into()).collect();
    let (low, high, total) = (*digits.iter().min()?, *digits.iter().max()?, digits.iter().sum::<usize>());
    let named = |cells: &[usize]| cells.iter().map(|cell| json!({"row": cell / size, "column": cell % size})).collect();
    let mut constraint = json!({"type": kind});
    match kind {
        "cage" | "sum" | "little_killer" => constraint["value"] = json!(total),
        "difference" => constraint["value"] = json!(high - low),
        "ratio" => constraint["value"] = json!(high / low),
        "x_sum" => constraint["value"] = json!(digits[..digits[0]].iter().sum::<usize>()),
        "skyscraper" => {
            constraint["value"] = json!((0..size).filter(|&at| digits[..at].iter().all(|&it| it < digits[at])).count())
        }
        "whisper" | "lockout" => constraint["value"] = json!(rng.random_range(2..=size.div_ceil(2))),
        "sandwich" => {
            constraint["value"] = json!(digits.split(|&it| it == 1 || it == size).nth(1)?.iter().sum::<usize>())
        }
        "quadruple" => constraint["values"] = json!(digits[..rng.random_range(1..=4)]),
        "candidates" => constraint["values"] = json!([low, high, rng.random_range(1..=size)]),
        "arrow" => constraint["head"] = named(&cells.drain(..1 + usize::from(length > 5)).collect::<Vec<_>>()),
        _ => {}
    }
    constraint["cells"] = named(&cells);
    Some(constraint)
}

fn walk(start: usize, length: usize, size: usize, rng: &mut StdRng) -> Option<Vec<usize>> {
    let mut path = vec![start];
    while path.len() < length {
        let last = path[path.len() - 1];
        let touches = |cell: &usize| (cell / size).abs_diff(last / size).max((cell % size).abs_diff(last % size)) == 1;
        path.push((0..size * size).filter(touches).filter(|cell| !path.contains(cell)).choose(rng)?);
    }
    Some(path)
}
