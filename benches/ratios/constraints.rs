//! Setters' puzzles beside Interactive Sudoku Solver's recorded times and beside pencilmark, and hard killers.

use std::hint::black_box;
use std::process::{Command, Stdio};

use engine::analysis::Analysis;
use engine::examine::Part;
use engine::{Budget, Mix, Setup, Variant, code, search};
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
    rows.filter(|row| row["puzzle"]["size"] != 7).collect()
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
    let slower = |by: f64| ratios.iter().filter(|&&ratio| ratio * by < 1.0).count();
    println!("{} puzzles: {:.2} ms in the geometric mean", times.len(), geometric_mean(&times));
    println!("{:.2}× the scaled baseline; {beyond_a_request} beyond a request", geometric_mean(&ratios));
    let lowest = ratios.iter().copied().fold(f64::INFINITY, f64::min);
    println!("slower on {}, and twice as slow on {}; at worst {:.1}× as slow", slower(1.0), slower(2.0), 1.0 / lowest);
}

/// Each puzzle lacks the constraint in the middle of its list.
pub fn examining() {
    let without_one = |row: &Value| {
        let setup = builder(row)();
        let mut mix = Mix::of(&setup);
        (!mix.constraints.is_empty()).then(|| mix.constraints.remove(mix.constraints.len() / 2))?;
        let (build, mut is_finished) = (|| mix.clone().setup(setup.givens().clone()).unwrap(), false);
        let took = seconds(|| {
            is_finished = build().examine(&[Part::Candidates], 1, &mut Budget::for_request()).unfinished.is_empty()
        });
        Some((took * 1e3, is_finished))
    };
    let mut all: Vec<(f64, bool)> = setters().iter().filter_map(without_one).collect();
    all.sort_by(|one, other| one.0.total_cmp(&other.0));
    let (median, unfinished) = (all[all.len() / 2].0, all.iter().filter(|it| !it.1).count());
    println!("candidates of {} drafts: {median:.2} ms in the median; {unfinished} unfinished", all.len());
}

/// Nothing if pencilmark does not read the puzzle.
fn pencilmark(puzzle: &Value) -> Option<f64> {
    let mut command = Command::new(std::env::var_os("PENCILMARK_PYTHON").expect("run scripts/bench"));
    command.arg("benches/rate_with_pencilmark.py").args([puzzle.to_string(), CAP_SECONDS.to_string()]);
    String::from_utf8(command.stderr(Stdio::inherit()).output().unwrap().stdout).unwrap().trim().parse().ok()
}

pub fn rating() {
    let rows: Vec<Value> = setters().into_iter().filter(|row| row["in_scope"] == true).collect();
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
        let prove = |mut program: Command| {
            let (mut printed, flags) = (Vec::new(), ["solve", "--threads", "1", "--budget", "12"]);
            let took = seconds(|| printed = program.args(flags).arg(file.path()).output().unwrap().stdout);
            assert_eq!(printed.split(|&byte| byte == b'\n').filter(|line| line.len() == 81).count(), puzzles.len());
            took
        };
        let baseline = std::env::var_os("BENCH_BASELINE");
        let theirs = &mut || baseline.as_ref().map_or(0.0, |program| prove(Command::new(program)));
        // Mathimagics' killers take long enough for one run to be steady.
        let is_long = puzzles.len() < 20;
        let [took, theirs] =
            if is_long { [prove(ninefold()), theirs()] } else { alternate([&mut || prove(ninefold()), theirs]) };
        println!("{name}: {} proved in {took:.2} s", puzzles.len());
        baseline.iter().for_each(|_| println!("{name}: {:.2}× the baseline's time", took / theirs));
    }
}
