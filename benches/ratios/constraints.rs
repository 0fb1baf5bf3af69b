//! Setters' puzzles beside Interactive Sudoku Solver's recorded times and beside pencilmark, and hard killers.

use std::hint::black_box;
use std::process::{Command, Stdio};

use engine::analysis::Analysis;
use engine::{Budget, Setup, Variant, code, search};
use formats::text;
use serde_json::{Value, json};

use crate::collections::{givens, lines};
use crate::measure::{alternate, geometric_mean, ninefold, seconds};

/// What `top1465` took on the machine of the recorded times.
const THEIR_MICROS_FOR_TOP1465: f64 = 5.7;
const RATED: usize = 10;
/// A rating that pencilmark has not finished by then counts as this long.
const CAP_SECONDS: f64 = 30.0;

fn setters() -> Vec<Value> {
    let rows = lines("variants/setters.jsonl").into_iter().map(|line| serde_json::from_str::<Value>(&line).unwrap());
    rows.filter(|row| row["in_scope"] == true).collect()
}

/// Builds the layout anew each time, which the peers' times include too.
fn builder(row: &Value) -> impl Fn() -> Setup {
    let setup = text::only_puzzle(&row["puzzle"].to_string(), Variant::Classic).unwrap();
    let line = text::to_line(&setup);
    move || code::decode(&line).unwrap_or_else(|_| setup.clone())
}

pub fn proving() {
    let (classics, layout) = (lines("classic/top1465.txt"), Variant::Classic.layout(9).unwrap());
    let classics: Vec<_> = classics.iter().map(|line| givens(line)).collect();
    let solve = |givens| drop(black_box(search::solve(layout, givens, &mut Budget::for_request())));
    let (mut ratios, mut times, mut beyond_a_request) = (Vec::new(), Vec::new(), 0);
    for row in setters() {
        let (build, mut left) = (builder(&row), 0);
        let prove = &mut || {
            let budget = &mut Budget::for_requests(10);
            let took = seconds(|| assert!(build().prove(budget).is_ok()));
            left = budget.remaining();
            took
        };
        let [took, of_classics] = alternate([prove, &mut || seconds(|| classics.iter().for_each(solve))]);
        let scale = of_classics * 1e6 / classics.len() as f64 / THEIR_MICROS_FOR_TOP1465;
        ratios.extend(row["baseline_ms"].as_f64().map(|baseline| baseline * scale / (took * 1e3)));
        times.push(took * 1e3);
        beyond_a_request += usize::from(left <= Budget::for_requests(9).remaining());
    }
    let slower = ratios.iter().filter(|&&ratio| ratio < 1.0).count();
    println!("{} puzzles: {:.2} ms in the geometric mean", times.len(), geometric_mean(&times));
    println!(
        "{:.2}× the scaled baseline; slower on {slower}; {beyond_a_request} beyond a request",
        geometric_mean(&ratios)
    );
}

/// Nothing if pencilmark does not read the puzzle.
fn pencilmark(puzzle: &Value) -> Option<f64> {
    let mut command = Command::new(std::env::var_os("PENCILMARK_PYTHON").expect("run scripts/bench"));
    command.arg("benches/rate_with_pencilmark.py").args([puzzle.to_string(), CAP_SECONDS.to_string()]);
    String::from_utf8(command.stderr(Stdio::inherit()).output().unwrap().stdout).unwrap().trim().parse().ok()
}

pub fn rating() {
    let rows = setters();
    let compare = |row: &Value| {
        let build = builder(row);
        let analyse =
            || matches!(build().analyse(&mut Budget::for_request()), Analysis::Unique(it) if it.rating().is_some());
        // Giving up is quick, and no rating.
        let theirs = analyse().then(|| pencilmark(&row["puzzle"]))??;
        let [ours] = alternate([&mut || seconds(|| assert!(analyse()))]);
        println!("{}: {:.2} ms against {theirs:.2} s = {:.0}×", row["name"], ours * 1e3, theirs / ours);
        Some(theirs / ours)
    };
    let ratios: Vec<f64> =
        rows.chunks(rows.len().div_ceil(RATED).max(1)).filter_map(|part| part.iter().find_map(compare)).collect();
    println!("geometric mean of {}: {:.0}×", ratios.len(), geometric_mean(&ratios));
}

/// Each cell is its cage's sum, 0 outside all cages, or points at a neighbour in the same cage.
fn killer(line: &str) -> Value {
    let root = |mut at: usize| {
        while let Some(way) = "`^'< >,v.".find(char::from(line.as_bytes()[at])) {
            at = at + way / 3 * 9 + way % 3 - 10;
        }
        at
    };
    let cage = |(at, symbol): (usize, char)| {
        let sum = symbol.to_digit(36)? + if symbol.is_lowercase() { 26 } else { 0 };
        let cells: Vec<_> =
            (0..81).filter(|&cell| root(cell) == at).map(|it| json!({"row": it / 9, "column": it % 9})).collect();
        (root(at) == at && sum > 0).then(|| json!({"sum": sum, "cells": cells}))
    };
    json!({"cages": line.char_indices().filter_map(cage).collect::<Vec<_>>()})
}

/// Through the command line, so that `BENCH_PROGRAM` can name another build.
pub fn killers() {
    for name in ["killer_tarek", "killer_mathimagics"] {
        let (puzzles, file) = (lines(&format!("variants/{name}.txt")), tempfile::NamedTempFile::new().unwrap());
        std::fs::write(&file, puzzles.iter().map(|line| format!("{}\n", killer(line))).collect::<String>()).unwrap();
        let mut printed = Vec::new();
        let took = seconds(|| {
            printed = ninefold().args(["solve", "--threads", "1"]).arg(file.path()).output().unwrap().stdout
        });
        let solved = printed.split(|&byte| byte == b'\n').filter(|line| line.len() == 81).count();
        println!("{name}: {solved} of {} proved in {took:.2} s", puzzles.len());
    }
}
