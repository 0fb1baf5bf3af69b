use engine::analysis::Analysis;
use engine::search::{self, Solutions};
use engine::{Budget, Grid, Setup, Variant};
use rand::prelude::*;
use rayon::prelude::*;

use crate::common::oracle::Rules;
use crate::common::{EXAMPLE, EXAMPLE_SOLUTION, collection, sample_of, sized, values};
use crate::{analyse, grid, puzzle};

/// At most two, each checked by the oracle to be a solution of these givens.
fn solutions(variant: Variant, rules: &Rules, givens: &Grid) -> Vec<Vec<u8>> {
    let found = match search::solve(variant.layout(9).unwrap(), givens, &mut Budget::for_request()).unwrap() {
        Solutions::None => vec![],
        Solutions::One(only) => vec![only.values()],
        Solutions::Several(two) => two.iter().map(Grid::values).collect(),
    };
    for solution in &found {
        assert!(givens.values().iter().zip(solution).all(|(given, digit)| *given == 0 || given == digit));
        assert_eq!(rules.solutions(solution, 2), std::slice::from_ref(solution));
    }
    assert!(found.len() < 2 || found[0] != found[1]);
    found
}

#[test]
fn the_worked_example_is_unique_only_as_diagonal() {
    assert_eq!(puzzle(Variant::Diagonal, EXAMPLE).solution().to_string(), EXAMPLE_SOLUTION);
    let as_classic = analyse(Variant::Classic, EXAMPLE);
    assert!(matches!(as_classic, Analysis::MultipleSolutions { unique_as: Some(Variant::Diagonal), .. }));
    assert_eq!(Rules::of("classic").solutions(&values(EXAMPLE), 9).len(), 3);
}

#[test]
fn puzzles_that_tripped_other_solvers_get_the_right_verdict_on_a_small_budget() {
    for (line, verdict) in [
        ("........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58", "multiple_solutions"),
        (".99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6..", "conflicting_givens"),
        ("000007004000006003860200000509082000640000080000000700000000042010030000703000009", "unique"),
        ("1549----------41---6-75---9-1---8---69---7-4---5----37-8-----1-----3--68------5--", "unique"),
        (&".".repeat(81), "multiple_solutions"),
        (EXAMPLE_SOLUTION, "unique"),
    ] {
        let analysis = Setup::new(Variant::Classic, grid(line), None).unwrap().analyse(&mut Budget::of(1_000_000));
        assert_eq!(analysis.id(), verdict, "{line}");
    }
}

#[test]
fn a_spent_budget_gives_too_complex_and_never_a_guess() {
    let analysis = Setup::new(Variant::Classic, Grid::empty(9), None).unwrap().analyse(&mut Budget::of(500));
    assert_eq!(analysis.id(), "too_complex");
}

#[test]
fn random_grids_get_the_oracles_verdict() {
    for variant in [Variant::Classic, Variant::Diagonal] {
        let (rules, mut rng) = (Rules::of(variant.id()), StdRng::seed_from_u64(2));
        let mut seen = [0; 3];
        for _ in 0..sized(400, 10_000) {
            let full = search::random_solution(variant.layout(9).unwrap(), &mut rng, &mut Budget::for_request());
            let kept = rng.random_range(0.25..0.55);
            let mut givens: Vec<u8> =
                full.unwrap().unwrap().values().iter().map(|&digit| digit * u8::from(rng.random_bool(kept))).collect();
            if rng.random_bool(0.4) {
                givens[rng.random_range(0..81)] = rng.random_range(1..=9);
            }
            let count = rules.solutions(&givens, 2).len();
            assert_eq!(solutions(variant, &rules, &Grid::from_values(9, &givens).unwrap()).len(), count, "{givens:?}");
            seen[count] += 1;
        }
        assert!(seen.iter().all(|&times| times > 20), "{seen:?}");
    }
}

#[test]
fn public_collections_get_their_known_verdicts() {
    for (name, variant, count) in [
        ("classic/17_clue.txt", Variant::Classic, 1),
        ("classic/top1465.txt", Variant::Classic, 1),
        ("classic/forum_hardest_1106.txt", Variant::Classic, 1),
        ("classic/forum_hardest_11plus.txt", Variant::Classic, 1),
        ("classic/serg_benchmark.txt", Variant::Classic, 2),
        ("variants/sudoku_x_12_clue.txt", Variant::Diagonal, 1),
    ] {
        let rules = Rules::of(variant.id());
        let check = |line: &String| assert_eq!(solutions(variant, &rules, &grid(line)).len(), count, "{name}: {line}");
        sample_of(name, 300).par_iter().for_each(check);
    }
    let rules = Rules::of("classic");
    for line in collection("classic/tdoku_test_puzzles.txt") {
        let fields: Vec<&str> = line.split(':').collect();
        let found = solutions(Variant::Classic, &rules, &grid(fields[0]));
        assert_eq!(found.len(), fields[1].parse::<usize>().unwrap().min(2), "{line}");
        assert!(found.len() != 1 || found[0] == values(fields[2]), "{line}");
    }
}
