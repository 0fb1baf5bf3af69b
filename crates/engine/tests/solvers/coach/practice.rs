//! The seeds and examples in `crates/engine/src/practice/`, and the search that found them.

use std::collections::BTreeMap;
use std::fmt::Write;

use engine::Difficulty::*;
use engine::Variant::*;
use engine::logic::{Deduction, Family, Technique, coach};
use engine::practice::{self, Exercise, Seed, Topic};
use engine::{Budget, LevelKey, Puzzle, code};
use rand::prelude::*;
use rayon::prelude::*;
use texts::{Explanation, Language};

use crate::common::sized;
use crate::words;
use crate::{coached, generated, level, rules_of};

fn assert_is_next(Exercise { puzzle, deduction }: &Exercise) {
    let position = deduction.before.on(puzzle.layout());
    assert_eq!(
        coach::next_step(&position, &mut Budget::for_request()).map(|it| Deduction::new(it, &position)).as_ref(),
        Some(deduction)
    );
}

#[test]
fn every_seed_is_of_its_level_and_uses_its_technique() {
    let seeds: Vec<&Seed> = Technique::ALL.iter().flat_map(|&technique| Seed::all_of(technique)).collect();
    let rows = include_str!("../../../src/practice/seeds.txt").lines().filter(|line| !line.starts_with('#'));
    assert_eq!(seeds.len(), rows.count());
    seeds.par_iter().for_each(|seed| {
        let (puzzle, topic) = (seed.puzzle().unwrap(), Topic { technique: seed.technique, level: seed.level });
        assert_eq!(puzzle.level(), seed.level.key);
        assert!(puzzle.clues() <= usize::from(*seed.level.clues.end()), "{}", code::encode(puzzle));
        assert!(topic.exercise_in(puzzle, &mut Budget::for_request()).is_some(), "{}", code::encode(puzzle));
    });
}

#[test]
fn an_exercise_and_its_copies_have_the_technique_as_their_next_step() {
    let topics: Vec<Topic> = Technique::ALL.iter().flat_map(|&technique| Topic::of(technique)).collect();
    assert!(topics.len() >= 30);
    topics.par_iter().for_each(|topic| {
        for seed in 0..sized(1, 10) as u64 {
            let exercise = topic.find(&mut StdRng::seed_from_u64(seed), &mut Budget::for_request()).unwrap();
            assert_eq!(
                (exercise.deduction.step.technique, exercise.puzzle.level()),
                (topic.technique, topic.level.key)
            );
            let (givens, solution) = (exercise.puzzle.givens().values(), exercise.puzzle.solution().values());
            assert_eq!(rules_of(&exercise.puzzle).solutions(&givens, 2), [solution]);
            assert_is_next(&exercise);
            assert_is_next(&exercise.relabelled(seed + 77));
        }
    });
}

#[test]
fn an_exercise_has_no_more_givens_than_its_level() {
    let level = LevelKey { variant: Whispers, size: 9, difficulty: Hard }.level().unwrap();
    (0..sized(30, 200) as u64).into_par_iter().for_each(|seed| {
        let topic = Topic { technique: Technique::NakedSingle, level };
        let exercise = topic.find(&mut StdRng::seed_from_u64(seed), &mut Budget::for_request()).unwrap();
        assert!(exercise.puzzle.clues() <= usize::from(*level.clues.end()), "{}", code::encode(&exercise.puzzle));
    });
}

#[test]
fn every_technique_has_an_example() {
    Technique::ALL.par_iter().for_each(|&technique| {
        let example =
            practice::example(technique, &mut Budget::for_request()).unwrap_or_else(|| panic!("{technique:?}"));
        assert_eq!(example.deduction.step.technique, technique);
        words::check(&example.deduction, example.puzzle.layout());
        if Topic::of(technique).is_ok() {
            assert_is_next(&example);
        }
    });
}

/// Where a technique first turns up in a puzzle.
struct Use {
    code: String,
    steps_before: usize,
    length: usize,
}

impl Use {
    fn new(puzzle: &Puzzle, steps_before: usize, deduction: &Deduction) -> Self {
        let length = Explanation::of(deduction, puzzle.layout(), Language::ENGLISH).text().len();
        Self { code: code::encode(puzzle), steps_before, length }
    }
}

/// Run it in a release build after a change to the coach's order or to a technique.
#[test]
#[ignore = "rewrites the seeds and examples"]
fn find_seeds() {
    const KEPT: usize = 6;
    let searched = [
        (Classic, Easy, 100),
        (Classic, Medium, 1_000),
        (Classic, Hard, 6_000),
        (Classic, Expert, 6_000),
        (Classic, Master, 12_000),
        (Killer, Easy, 50),
        (Killer, Medium, 50),
        (Killer, Hard, 50),
        (Killer, Expert, 50),
        (Diagonal, Hard, 200),
        (Mixed, Easy, 50),
        (Mixed, Hard, 50),
        (Mixed, Expert, 50),
    ];
    let mut uses = BTreeMap::<Technique, BTreeMap<LevelKey, Vec<Use>>>::new();
    for (variant, difficulty, count) in searched {
        let first_uses = |puzzle: &Puzzle| {
            let steps = coached(puzzle);
            let firsts: BTreeMap<_, _> =
                steps.iter().enumerate().rev().map(|(at, it)| (it.step.technique, at)).collect();
            firsts.into_iter().map(|(technique, at)| (technique, Use::new(puzzle, at, &steps[at]))).collect::<Vec<_>>()
        };
        let level = level(variant, difficulty);
        for (technique, found) in generated(level, count).par_iter().flat_map_iter(first_uses).collect::<Vec<_>>() {
            uses.entry(technique).or_default().entry(level.key).or_default().push(found);
        }
    }
    let mut seeds =
        "# Written by the test find_seeds. A technique, a level, and a puzzle whose coached solution uses it.\n"
            .to_owned();
    let mut examples =
        "# Written by the test find_seeds. A technique, a puzzle, and how many coached steps come before it.\n"
            .to_owned();
    for &technique in Technique::ALL {
        let mut levels: Vec<_> = uses.remove(&technique).unwrap_or_default().into_iter().collect();
        let plainest = levels.first().map(|(key, _)| key.variant);
        levels.retain(|(key, _)| Some(key.variant) == plainest);
        // It is practised at the easiest level that has enough.
        levels.sort_by_key(|(_, found)| KEPT.saturating_sub(found.len()));
        for (place, (key, found)) in levels.iter_mut().enumerate() {
            found.sort_by_key(|it| it.length);
            for seed in found.iter().take(if place == 0 { KEPT } else { 1 }) {
                writeln!(seeds, "{} {} {} {}", technique.id(), key.variant.id(), key.difficulty.id(), seed.code)
                    .unwrap();
            }
            println!("{technique:?} {key:?}: {}", found.len());
        }
        // The very shortest tends to be a degenerate case.
        let typical = levels.first_mut().map(|(_, found)| found.swap_remove(found.len() / 4));
        match typical.or_else(|| beside_an_easier_step(technique)) {
            Some(it) => writeln!(examples, "{} {} {}", technique.id(), it.code, it.steps_before).unwrap(),
            None => println!("{technique:?} has no example"),
        }
    }
    std::fs::write("src/practice/seeds.txt", seeds).unwrap();
    std::fs::write("src/practice/examples.txt", examples).unwrap();
}

/// For a technique that the coach never needs.
fn beside_an_easier_step(technique: Technique) -> Option<Use> {
    let in_puzzle = |puzzle: &Puzzle| {
        let listed = |(at, next): (usize, &Deduction)| {
            let position = next.before.on(puzzle.layout());
            let step = coach::all_steps(&position, Some(technique), 1, &mut Budget::for_generating()).steps.pop()?;
            Some(Use::new(puzzle, at, &step))
        };
        coached(puzzle)
            .iter()
            .enumerate()
            .filter(|(_, it)| it.step.technique.family() != Family::Singles)
            .find_map(listed)
    };
    let among =
        |count| generated(level(Classic, Master), count).par_iter().filter_map(in_puzzle).min_by_key(|it| it.length);
    among(20).or_else(|| among(500))
}
