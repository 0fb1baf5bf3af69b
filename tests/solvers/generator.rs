use std::collections::HashSet;

use ninefold::sudoku::{Difficulty, LEVELS, Puzzle};
use rayon::prelude::*;

use crate::common::oracle::Rules;
use crate::common::sized;
use crate::{generated, puzzle};

#[test]
fn generated_puzzles_are_all_different_unique_and_inside_their_level() {
    for level in LEVELS {
        let (clues, tenths) = match level.key.difficulty {
            Difficulty::Easy => (38..=38, 10..=12),
            Difficulty::Medium => (30..=30, 15..=23),
            Difficulty::Hard => (24..=24, 25..=44),
            Difficulty::Expert => (20..=28, 45..=64),
            Difficulty::Master => (20..=28, 65..=90),
        };
        let (rules, puzzles) = (Rules::of(level.key.variant.id()), generated(level, sized(40, 1000)));
        assert_eq!(puzzles.iter().map(Puzzle::solution).collect::<HashSet<_>>().len(), puzzles.len());
        puzzles.par_iter().for_each(|made| {
            let givens = made.givens();
            assert_eq!(rules.solutions(&givens.values(), 2), [made.solution().values()], "{givens}");
            assert!(clues.contains(&made.clues()) && tenths.contains(&made.rating().unwrap().0), "{givens}");
            assert_eq!(puzzle(level.key.variant, &givens.to_string()).rating(), made.rating(), "{givens}");
            let pattern: Vec<bool> = givens.values().iter().map(|&value| value != 0).collect();
            assert!(level.key.difficulty > Difficulty::Medium || pattern.iter().eq(pattern.iter().rev()), "{givens}");
        });
    }
}
