use rand::prelude::*;
use rayon::prelude::*;

use super::*;
use crate::search::{find, random_solution};
use crate::{Grid, Variant};

#[test]
fn the_vector_paths_agree_with_each_other_and_with_the_general_search() {
    [Variant::Classic, Variant::Diagonal, Variant::Windoku].into_par_iter().for_each(check);
}

fn check(variant: Variant) {
    let (layout, rng) = (variant.layout(9).unwrap(), &mut StdRng::seed_from_u64(8));
    let (mut verdicts, mut has_given_up) = ([0; 3], false);
    for _ in 0..2000 {
        let (full, kept) =
            (random_solution(layout, rng, &mut Budget::for_request()).unwrap().unwrap(), rng.random_range(0.2..0.5));
        let mut values: Vec<u8> = full.values().iter().map(|&value| value * u8::from(rng.random_bool(kept))).collect();
        values[rng.random_range(0..81)] = rng.random_range(0..=9) * u8::from(rng.random_bool(0.5));
        let givens = Grid::from_values(9, &values).unwrap();

        let (mut fastest, mut portable) = (Task::new(layout, &givens, 2, None), Task::new(layout, &givens, 2, None));
        let found: Option<Vec<Grid>> = fastest.run(&mut Budget::for_request()).unwrap().map(Iterator::collect);
        // Giving up takes the portable path long in a test build, so only the first time is compared.
        if found.is_some() || !std::mem::replace(&mut has_given_up, true) {
            assert_eq!(portable.explore_portably() == Outcome::Finished, found.is_some());
            assert_eq!((&portable.found, portable.guesses), (&fastest.found, fastest.guesses), "{givens}");
        }
        let Some(found) = found else { continue };
        let general = find(layout, &givens, None, 2, &mut Budget::of(u64::MAX), |_| 0).unwrap();
        assert!(found.len() == general.len() && (found.len() == 2 || found == general), "{givens}");
        for solution in &found {
            assert!(
                layout.conflicts(solution).is_empty()
                    && givens.entries().all(|(cell, digit)| solution[cell] == Some(digit))
            );
        }
        verdicts[found.len()] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 50) && verdicts.iter().sum::<usize>() > 1950, "{verdicts:?}");
}
