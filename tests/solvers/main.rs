//! The solvers and the generator, checked against an oracle and against public collections.
//!
//! Apart from the HTTP tests, so that these never take the processor from a server under test.

#[path = "../common/mod.rs"]
mod common;

mod coach {
    mod bots;
    mod library;
    mod practice;
    pub mod words;
}
mod codes;
mod constraints {
    mod generated;
    mod oracle;
    pub mod random;
    mod setters;
}
mod export;
mod generator;
mod logic;
mod orders;
mod reader;
mod search;
mod shapes;
mod techniques;

use std::sync::{LazyLock, OnceLock};

use engine::analysis::Analysis;
use engine::logic::{Deduction, Position};
use engine::{Budget, Difficulty, Grid, LEVELS, Level, LevelKey, Puzzle, Setup, Variant, generate};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::prelude::*;

fn grid(line: &str) -> Grid {
    Grid::from_values(line.len().isqrt() as u8, &common::values(line)).unwrap()
}

fn analyse(variant: Variant, line: &str) -> Analysis {
    Setup::new(variant, grid(line), None).unwrap().analyse(&mut Budget::for_request())
}

fn puzzle(variant: Variant, line: &str) -> Puzzle {
    match analyse(variant, line) {
        Analysis::Unique(puzzle) => *puzzle,
        other => panic!("{line}: {other:?}"),
    }
}

/// Many tests take the first few of each level, so those are made once.
fn generated(level: &Level, count: usize) -> Vec<Puzzle> {
    const SHARED: usize = 40;
    static MADE: LazyLock<Vec<[OnceLock<Puzzle>; SHARED]>> =
        LazyLock::new(|| LEVELS.iter().map(|_| [const { OnceLock::new() }; SHARED]).collect());
    let place = LEVELS.iter().position(|other| other.key == level.key).unwrap();
    let one = |number: usize| {
        let make = || generate::generate(level, &mut StdRng::seed_from_u64(((place as u64) << 32) + number as u64));
        MADE[place].get(number).map_or_else(make, |made| made.get_or_init(make).clone())
    };
    (0..count).into_par_iter().map(one).collect()
}

fn level(variant: Variant, difficulty: Difficulty) -> &'static Level {
    LevelKey { variant, size: 9, difficulty }.level().unwrap()
}

/// The coach's steps from the givens, as far as they go.
fn coached(puzzle: &Puzzle) -> Vec<Deduction> {
    let mut position = Position::new(puzzle.layout(), puzzle.givens());
    let take_step = || {
        let step = engine::logic::coach::next_step(&position, &mut Budget::for_request())?;
        let deduction = Deduction::new(step, &position);
        position.apply(&deduction.step);
        Some(deduction)
    };
    std::iter::from_fn(take_step).collect()
}

/// The common levels are quick to make and the large sizes slow, so each has its own count. Those with constraints are
/// many, so the short run takes fewer of each.
fn count_for(level: &Level, [common, rare, large]: [usize; 3]) -> usize {
    if level.is_common {
        common
    } else if level.key.variant.has_own_constraints() {
        rare.div_ceil(common::sized(4, 1))
    } else if level.key.size <= 9 {
        rare
    } else {
        large
    }
}

fn body(puzzle: &Puzzle) -> serde_json::Value {
    serde_json::json!(ninefold::api::PuzzleBody::with_solution(puzzle, texts::Language::ENGLISH))
}

fn rules_of(puzzle: &Puzzle) -> common::oracle::Rules {
    common::oracle::Rules::of_puzzle(&body(puzzle))
}
