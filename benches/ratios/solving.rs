//! Beside the `sudoku` crate, which `scripts/bench` builds into a program outside the repository.

use std::hint::black_box;
use std::process::Command;

use engine::search::{self, Solutions};
use engine::{Budget, Variant, generate};

use crate::collections::{givens, lines, path};
use crate::measure::{alternate, geometric_mean, seconds};

const MINIMAL_PUZZLES: usize = 3000;

/// The seconds that the peer's own clock gives for the work, without its start and its reading.
fn peer(arguments: &[&str]) -> f64 {
    let output =
        Command::new(std::env::var_os("SUDOKU_PEER").expect("run scripts/bench")).args(arguments).output().unwrap();
    String::from_utf8(output.stdout).unwrap().trim().parse().unwrap()
}

pub fn run() {
    let (layout, mut ratios) = (Variant::Classic.layout(9).unwrap(), Vec::new());
    for (name, passes) in [("17_clue", 20), ("top1465", 20), ("forum_hardest_1106", 8), ("forum_hardest_11plus", 2)] {
        let file = format!("classic/{name}.txt");
        let puzzles: Vec<_> = lines(&file).iter().map(|line| givens(line)).collect();
        if puzzles.is_empty() {
            continue;
        }
        let is_unique =
            |givens| matches!(search::solve(layout, givens, &mut Budget::for_request()), Ok(Solutions::One(_)));
        let [ours, theirs] = alternate([
            &mut || seconds(|| (0..passes).for_each(|_| assert!(puzzles.iter().map(black_box).all(is_unique)))),
            &mut || peer(&[&passes.to_string(), path(&file).to_str().unwrap()]),
        ]);
        let micros = 1e6 / (passes * puzzles.len()) as f64;
        println!("{name}: {:.2} µs against {:.2} µs = {:.2}×", ours * micros, theirs * micros, theirs / ours);
        ratios.push(theirs / ours);
    }
    println!("geometric mean: {:.2}×", geometric_mean(&ratios));

    let minimal = |_| {
        let (rng, budget) = (&mut rand::rng(), &mut Budget::for_request());
        let solution = search::random_solution(layout, rng, budget).unwrap().unwrap();
        black_box(generate::remove_clues(layout, &solution, 0, generate::Symmetry::None, rng, budget).unwrap());
    };
    let times = alternate([&mut || seconds(|| (0..MINIMAL_PUZZLES).for_each(minimal)), &mut || {
        peer(&[&MINIMAL_PUZZLES.to_string()])
    }]);
    let [ours, theirs] = times.map(|took| MINIMAL_PUZZLES as f64 / took);
    println!("minimal puzzles a second: {ours:.0} against {theirs:.0} = {:.2}×", ours / theirs);
}
