//! Symmetry, ranges of ratings, numbers of clues and kinds of constraint.

use engine::generate::{Misses, MixedKind, Symmetry, Wishes};
use engine::{Difficulty, LEVELS, LevelKey, Named, Rating, Variant};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::prelude::*;

use crate::common::{is_long, sized};
use crate::rules_of;

fn is_symmetric(givens: &[u8], symmetry: Symmetry) -> bool {
    let size = givens.len().isqrt();
    (0..givens.len()).all(|cell| {
        let (row, column) = (cell / size, cell % size);
        let (other_row, other_column) = match symmetry.id() {
            "half_turn" => (size - 1 - row, size - 1 - column),
            "quarter_turn" => (size - 1 - column, row),
            "mirror" => (row, size - 1 - column),
            _ => (column, row),
        };
        (givens[cell] == 0) == (givens[other_row * size + other_column] == 0)
    })
}

/// The short run takes every symmetry of the classic 9×9 levels, and one of each other level.
#[test]
fn a_symmetric_puzzle_is_unique_in_its_band_and_has_at_most_four_clues_more() {
    let cases = LEVELS.iter().enumerate().flat_map(|(place, level)| (0..4).map(move |which| (place, level, which)));
    let is_taken = |&(place, _, which): &(usize, _, usize)| place < 5 || place % 4 == which || is_long();
    cases.filter(is_taken).collect::<Vec<_>>().into_par_iter().for_each(|(place, level, which)| {
        let (LevelKey { variant, size, difficulty }, symmetry) = (level.key, Symmetry::ALL[which]);
        let wishes = Wishes { symmetry: Some(symmetry), ..Wishes::default() };
        let order = wishes.settle(Some(variant), Some(size), Some(difficulty)).unwrap();
        let rng = &mut StdRng::seed_from_u64(place as u64);
        for _ in 0..sized(1, 5) {
            let puzzle = Misses::new(order.clone()).find(rng).unwrap();
            let givens = puzzle.givens().values();
            assert!(is_symmetric(&givens, symmetry), "{order:?}");
            assert!(puzzle.level() == level.key && puzzle.clues() <= usize::from(level.clues.end() + 4), "{order:?}");
            assert_eq!(rules_of(&puzzle).solutions(&givens, 2), [puzzle.solution().values()]);
        }
    });
}

#[test]
fn a_range_of_ratings_chooses_its_level_and_is_kept() {
    let wishes = Wishes { min_rating: Some(Rating(40)), max_rating: Some(Rating(50)), ..Wishes::default() };
    let (order, rng) = (wishes.settle(None, None, None).unwrap(), &mut StdRng::seed_from_u64(1));
    assert_eq!(order.level.key.difficulty, Difficulty::Hard);
    assert!((0..20).all(|_| (40..=44).contains(&Misses::new(order.clone()).find(rng).unwrap().rating().unwrap().0)));
}

#[test]
fn max_clues_is_kept_under_every_symmetry() {
    let rng = &mut StdRng::seed_from_u64(1);
    for (variant, difficulty, symmetry, max_clues) in [
        (Variant::Classic, Difficulty::Easy, None, 33),
        (Variant::Classic, Difficulty::Medium, Some(Symmetry::QuarterTurn), 29),
        (Variant::Classic, Difficulty::Master, None, 23),
        (Variant::Killer, Difficulty::Medium, None, 8),
        (Variant::Thermo, Difficulty::Hard, None, 1),
    ] {
        let wishes = Wishes { symmetry, max_clues: Some(max_clues), ..Wishes::default() };
        let puzzle = Misses::new(wishes.settle(Some(variant), None, Some(difficulty)).unwrap()).find(rng).unwrap();
        assert!(puzzle.clues() <= max_clues.into() && puzzle.level().difficulty == difficulty, "{variant:?}");
    }
}

#[test]
fn a_mix_has_just_the_kinds_that_were_ordered() {
    let orders: [(&[&str], _); 4] = [
        (&["thermometer", "sum"], Difficulty::Easy),
        (&["thermometer", "arrow", "whisper", "renban"], Difficulty::Medium),
        (&["arrow", "ratio", "sandwich"], Difficulty::Hard),
        (&["difference", "ratio"], Difficulty::Expert),
    ];
    orders.into_par_iter().for_each(|(names, difficulty)| {
        let kinds = names.iter().map(|name| MixedKind::named(name)).collect();
        let order = Wishes { kinds, ..Wishes::default() }.settle(None, None, Some(difficulty)).unwrap();
        let puzzle = Misses::new(order).find(&mut StdRng::seed_from_u64(1)).unwrap();
        let present: Vec<&str> = puzzle.layout().constraints().iter().map(|it| it.kind.id).collect();
        assert!(
            present.iter().all(|id| names.contains(id)) && names.iter().all(|id| present.contains(id)),
            "{names:?}"
        );
    });
}
