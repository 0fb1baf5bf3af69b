use std::path::PathBuf;

use engine::{Grid, Rating, Variant};
use formats::text;

pub fn path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("SUDOKU_DATA").unwrap_or_default()).join(name)
}

/// The lines of a public collection; none, with a notice, if it is not there.
pub fn lines(name: &str) -> Vec<String> {
    let text = std::fs::read_to_string(path(name)).inspect_err(|_| println!("SKIPPED: {name}; set SUDOKU_DATA"));
    text.unwrap_or_default().lines().map(str::to_owned).collect()
}

pub fn rated(name: &str) -> Vec<(Grid, Rating)> {
    let read = |line: String| {
        let tenths = line.split_whitespace().last().unwrap().replace('.', "").parse().unwrap();
        (givens(&line), Rating(tenths))
    };
    lines(name).into_iter().map(read).collect()
}

pub fn givens(line: &str) -> Grid {
    text::only_puzzle(line, Variant::Classic).unwrap().givens().clone()
}
