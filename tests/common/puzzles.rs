//! Makes the puzzles that the crates' tests work on.

use std::sync::{LazyLock, OnceLock};

use engine::analysis::Analysis;
use engine::logic::{Deduction, Position};
use engine::{Budget, Difficulty, Grid, LEVELS, Level, LevelKey, Puzzle, Setup, Variant, generate};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::prelude::*;

use crate::common;

pub fn grid(line: &str) -> Grid {
    Grid::from_values(line.len().isqrt() as u8, &common::values(line)).unwrap()
}

pub fn analyse(variant: Variant, line: &str) -> Analysis {
    Setup::new(variant, grid(line), None).unwrap().analyse(&mut Budget::for_request())
}

pub fn puzzle(variant: Variant, line: &str) -> Puzzle {
    match analyse(variant, line) {
        Analysis::Unique(puzzle) => *puzzle,
        other => panic!("{line}: {other:?}"),
    }
}

/// Many tests take the first few of each level, so those are made once.
pub fn generated(level: &'static Level, count: usize) -> Vec<Puzzle> {
    static MADE: LazyLock<Vec<Vec<OnceLock<Puzzle>>>> =
        LazyLock::new(|| vec![vec![OnceLock::new(); common::sized(40, 400)]; LEVELS.len()]);
    let place = LEVELS.iter().position(|other| other.key == level.key).unwrap();
    let one = |number: usize| {
        let make = || generate::generate(level, &mut StdRng::seed_from_u64(((place as u64) << 32) + number as u64));
        MADE[place].get(number).map_or_else(make, |made| made.get_or_init(make).clone())
    };
    (0..count).into_par_iter().map(one).collect()
}

pub fn level(variant: Variant, difficulty: Difficulty) -> &'static Level {
    LevelKey { variant, size: 9, difficulty }.level().unwrap()
}

/// The coach's steps from the givens, as far as they go.
pub fn coached(puzzle: &Puzzle) -> Vec<Deduction> {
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
pub fn count_for(level: &'static Level, [common, rare, large]: [usize; 3]) -> usize {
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
