use std::collections::HashSet;

use engine::analysis::Analysis;
use engine::{Budget, Difficulty, LEVELS, Puzzle, Variant, shape};
use rayon::prelude::*;

use crate::common::sized;
use crate::{count_for, generated, level, rules_of};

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
            let caged: usize = made.layout().cages().iter().map(|cage| cage.group.cells.len()).sum();
            assert!(caged == 0 || caged == 81 || level.key.difficulty == Difficulty::Expert, "{line}");
            let again = made.to_setup().analyse(&mut Budget::for_request());
            assert!(matches!(again, Analysis::Unique(again) if again.rating() == made.rating()), "{line}");
            let pattern: Vec<bool> = givens.values().iter().map(|&value| value != 0).collect();
            assert!(level.key.difficulty > Difficulty::Medium || pattern.iter().eq(pattern.iter().rev()), "{line}");
        });
    }
}

#[test]
fn a_level_spans_its_band_and_a_hard_killer_has_larger_cages() {
    let made = |variant, difficulty| generated(level(variant, difficulty), 40);
    let (masters, killers) = (made(Variant::Classic, Difficulty::Master), made(Variant::Killer, Difficulty::Hard));
    let rated = |puzzles: &[Puzzle], tenths: std::ops::RangeInclusive<u8>| {
        puzzles.iter().filter(|it| tenths.contains(&it.rating().unwrap().0)).count()
    };
    assert!(rated(&masters, 71..=73) <= 22 && rated(&masters, 80..=90) >= 8);
    assert!(rated(&killers, 26..=26) <= 12 && rated(&killers, 34..=44) >= 8);
    let sizes: Vec<usize> = killers.iter().flat_map(|it| it.layout().cages()).map(|it| it.group.cells.len()).collect();
    assert!(sizes.iter().filter(|&&size| size == 2).count() * 100 < sizes.len() * 55);
}
