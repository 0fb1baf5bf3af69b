use std::collections::HashSet;

use engine::analysis::Analysis;
use engine::{Budget, Difficulty, LEVELS, Puzzle, Variant, shape};
use rayon::prelude::*;

use crate::common::sized;
use crate::{count_for, generated, rules_of};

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
        let puzzles = generated(level, count_for(level, [sized(40, 1000), sized(8, 200), sized(2, 20)]));
        // There are only 288 full grids of size 4.
        assert!(
            level.key.size == 4 || puzzles.iter().map(Puzzle::solution).collect::<HashSet<_>>().len() == puzzles.len()
        );
        let shapes: HashSet<_> = puzzles.iter().map(|made| shape::to_bytes(made.variant(), made.layout())).collect();
        assert_eq!(shapes.len(), level.key.variant.own_shape().map_or(1, |_| puzzles.len()));
        puzzles.par_iter().for_each(|made| {
            let (givens, line) = (made.givens(), formats::text::to_line(&made.to_setup()));
            assert_eq!(rules_of(made).solutions(&givens.values(), 2), [made.solution().values()], "{line}");
            assert!(
                level.clues.contains(&(made.clues() as u8)) && tenths.contains(&made.rating().unwrap().0),
                "{line}"
            );
            assert!(!level.is_common || clues.contains(&made.clues()), "{line}");
            assert!(
                level.key.variant != Variant::Killer || level.key.difficulty < Difficulty::Hard || made.clues() == 0
            );
            let again = made.to_setup().analyse(&mut Budget::for_request());
            assert!(matches!(again, Analysis::Unique(again) if again.rating() == made.rating()), "{line}");
            let pattern: Vec<bool> = givens.values().iter().map(|&value| value != 0).collect();
            assert!(level.key.difficulty > Difficulty::Medium || pattern.iter().eq(pattern.iter().rev()), "{line}");
        });
    }
}
