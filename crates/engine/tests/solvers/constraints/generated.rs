//! What the variants with constraints promise beyond those of every level.

use std::collections::{BTreeSet, HashSet};

use engine::analysis::Analysis;
use engine::{Budget, Difficulty, LEVELS, Mix, Puzzle, Variant, logic};
use rayon::prelude::*;
use serde_json::Value;

use crate::common::oracle::Rules;
use crate::common::sized;
use crate::{body, coached, generated, rules_of};

#[test]
fn no_puzzle_is_unique_without_its_constraints_and_a_mix_needs_each_of_its_two_or_three_kinds() {
    for level in LEVELS.iter().filter(|level| level.key.variant.has_own_constraints()) {
        generated(level, sized(2, 200)).par_iter().for_each(|made| {
            let (puzzle, is_mix) = (body(made), level.key.variant == Variant::Mixed);
            let constraints = puzzle["constraints"].as_array().unwrap();
            let is_open_with = |is_kept: &dyn Fn(&Value) -> bool| {
                let mut fewer = puzzle.clone();
                fewer["constraints"] = constraints.iter().filter(|it| is_kept(it)).cloned().collect();
                Rules::of_puzzle(&fewer).solutions(&made.givens().values(), 2).len() == 2
            };
            let kinds: BTreeSet<&str> = constraints.iter().map(|it| it["type"].as_str().unwrap()).collect();
            assert!(is_open_with(&|_| false), "{}", puzzle["code"]);
            assert!(!is_mix || (2..=3).contains(&kinds.len()), "{}", puzzle["code"]);
            assert!(!is_mix || kinds.iter().all(|&kind| is_open_with(&|it| it["type"] != kind)), "{}", puzzle["code"]);
            assert_eq!(puzzle["rules"].as_array().unwrap().len(), kinds.len());
        });
    }
}

#[test]
fn lines_are_connected_and_neither_meet_nor_cross() {
    let with_lines = [Variant::Thermo, Variant::Arrow, Variant::Whispers, Variant::Renban, Variant::Mixed];
    let levels = LEVELS.iter().filter(|level| with_lines.contains(&level.key.variant));
    for made in levels.flat_map(|level| generated(level, sized(2, 200))) {
        let (mut cells, mut middles) = (HashSet::new(), HashSet::new());
        let is_line = |id| ["thermometer", "arrow", "whisper", "renban"].contains(&id);
        for line in made.layout().constraints().iter().filter(|it| is_line(it.kind.id)) {
            let path = [&line.head[..], &line.cells].concat();
            assert!(path.len() >= 3 && path.iter().all(|&cell| cells.insert(cell)), "{line:?}");
            for [from, to] in path.array_windows() {
                assert_eq!(from.row().abs_diff(to.row()).max(from.column().abs_diff(to.column())), 1, "{line:?}");
                assert!(middles.insert((from.row() + to.row(), from.column() + to.column())), "{line:?}");
            }
        }
        assert!(made.variant() == Variant::Mixed || cells.len() >= 24);
    }
}

#[test]
fn from_hard_up_no_given_line_or_cage_can_go_without_the_solution_or_the_level() {
    let has_clues_to_spare = |variant: Variant, difficulty| match variant {
        Variant::Killer => difficulty >= Difficulty::Expert,
        _ => variant.has_own_constraints() && difficulty >= Difficulty::Hard,
    };
    let levels = LEVELS.iter().filter(|level| has_clues_to_spare(level.key.variant, level.key.difficulty));
    let puzzles: Vec<Puzzle> = levels.flat_map(|level| generated(level, sized(2, 50))).collect();
    puzzles.par_iter().for_each(|made| {
        let (mix, code) = (Mix::of(&made.to_setup()), engine::code::encode(made));
        let assert_loses = |mix: Mix, givens| {
            let (fewer, budget) = (mix.setup(givens).unwrap(), &mut Budget::for_request());
            let limit = *made.level().difficulty.band().end();
            match fewer.prove(budget) {
                Ok(_) => assert!(
                    logic::rate(fewer.layout(), fewer.givens(), limit, budget).is_none() && !budget.is_spent(),
                    "{code}"
                ),
                Err(verdict) => assert!(matches!(verdict, Analysis::MultipleSolutions { .. }), "{code}"),
            }
        };
        for cell in made.givens().filled() {
            let mut givens = made.givens().clone();
            givens[cell] = None;
            assert_loses(mix.clone(), givens);
        }
        let shows_every_mark = [Variant::Kropki, Variant::Xv, Variant::Sandwich, Variant::GreaterThan];
        for index in (0..mix.constraints.len()).filter(|_| !shows_every_mark.contains(&made.variant())) {
            let mut fewer = mix.clone();
            fewer.constraints.remove(index);
            assert_loses(fewer, made.givens().clone());
        }
    });
}

#[test]
fn lines_leave_at_most_ten_givens_at_hard_and_six_at_expert() {
    for level in
        [Variant::Thermo, Variant::Arrow, Variant::Whispers, Variant::Renban].into_iter().flat_map(Variant::levels)
    {
        let most = match level.key.difficulty {
            Difficulty::Hard => 10,
            Difficulty::Expert => 6,
            _ => continue,
        };
        let puzzles = generated(level, sized(2, 50));
        let mut clues: Vec<usize> = puzzles.iter().map(Puzzle::clues).collect();
        clues.sort_unstable();
        println!("{:?}: {} givens in the median", level.key, clues[clues.len() / 2]);
        assert!(clues[clues.len() - 1] <= most);
        puzzles.par_iter().for_each(|made| {
            assert_eq!(rules_of(made).solutions(&made.givens().values(), 2), [made.solution().values()]);
            assert_eq!(made.clues() + coached(made).iter().filter(|it| it.step.placement.is_some()).count(), 81);
        });
    }
}
