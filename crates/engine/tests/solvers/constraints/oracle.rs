//! Every kind, alone and in mixes, against the oracle.

use std::collections::HashSet;

use engine::analysis::Analysis;
use engine::constraint::kinds;
use engine::logic::{Candidate, Family, Position, Technique, coach};
use engine::search::{self, Solutions};
use engine::{Budget, DigitSet, Grid, Puzzle, Setup, Variant, code, generate};
use formats::text;
use rand::prelude::*;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::random;
use crate::common::oracle::Rules;
use crate::common::sized;
use crate::words;
use crate::{body, coached};

fn grid(values: &[u8]) -> Grid {
    Grid::from_values(values.len().isqrt() as u8, values).unwrap()
}

pub fn setup(puzzle: &Value, givens: &[u8]) -> Setup {
    let rows: Vec<&[u8]> = givens.chunks(givens.len().isqrt()).collect();
    let file = json!({"givens": rows, "regions": puzzle["regions"], "constraints": puzzle["constraints"]});
    text::only_puzzle(&file.to_string(), Variant::Classic).unwrap_or_else(|cause| panic!("{file}: {cause}"))
}

/// Gives the number of solutions, up to two.
fn compare_search(puzzle: &Value, rules: &Rules, givens: &[u8]) -> usize {
    let setup = setup(puzzle, givens);
    let found = match search::solve(setup.layout(), setup.givens(), &mut Budget::for_request()).unwrap() {
        Solutions::None => vec![],
        Solutions::One(only) => vec![only.values()],
        Solutions::Several(two) => two.iter().map(Grid::values).collect(),
    };
    assert_eq!(found.len(), rules.solutions(givens, 2).len(), "{puzzle} {givens:?}");
    assert!(
        found.iter().all(|solution| rules.accepts(solution)) && (found.len() < 2 || found[0] != found[1]),
        "{puzzle}"
    );
    assert!(found.is_empty() || setup.layout().conflicts(setup.givens()).is_empty(), "{puzzle} {givens:?}");
    found.len()
}

/// Full grids that keep rows, columns and regions, so that only constraints can break them. Says if one did.
fn compare_conflicts(puzzle: &Value, rules: &Rules, solution: &[u8], rng: &mut StdRng) -> bool {
    let (setup, size) = (setup(puzzle, solution), solution.len().isqrt());
    let plain = self::setup(&json!({"regions": puzzle["regions"], "constraints": []}), solution);
    let mut is_broken = |number: usize| {
        let (one, other) = (rng.random_range(1..=size as u8), rng.random_range(1..=size as u8));
        let swap = |&digit: &u8| [(one, other), (other, one)].iter().find(|it| it.0 == digit).map_or(digit, |it| it.1);
        let mut full: Vec<u8> = solution.iter().map(swap).collect();
        if number.is_multiple_of(4) && size <= 9 {
            full = search::random_solution(plain.layout(), rng, &mut Budget::for_request()).unwrap().unwrap().values();
        }
        let conflicts = setup.layout().conflicts(&grid(&full));
        assert_eq!(conflicts.is_empty(), rules.accepts(&full), "{puzzle} {full:?}");
        !conflicts.is_empty()
    };
    (0..12).filter(|&number| is_broken(number)).count() > 0
}

/// Gives the techniques that were met.
fn check_steps(puzzle: &Puzzle, rng: &mut StdRng) -> Vec<Technique> {
    let (layout, line) = (puzzle.layout(), code::encode(puzzle));
    let is_true = |candidate: &Candidate| puzzle.solution()[candidate.cell] == Some(candidate.digit);
    let some_notes = |_| layout.digits().iter().filter(|_| rng.random_bool(0.7)).collect();
    let notes: Vec<DigitSet> = (0..256).map(some_notes).collect();
    let noted = Position::new(layout, puzzle.givens())
        .narrowed(|cell| notes[cell.index()].with(puzzle.solution()[cell].unwrap()));
    let listed = |&technique: &Technique| coach::all_steps(&noted, Some(technique), 8, &mut Budget::of(300_000)).steps;
    let depends_on_rules =
        |it: &&Technique| matches!(it.family(), Family::Constraints | Family::Cages | Family::Uniqueness);
    let steps = Technique::ALL.iter().filter(depends_on_rules).flat_map(listed).chain(coached(puzzle));
    let check = |deduction: engine::logic::Deduction| {
        let step = &deduction.step;
        assert!(step.placement.iter().all(is_true) && !step.eliminations.iter().any(is_true), "{line}: {step:?}");
        assert_ne!(step.placement.is_some(), !step.eliminations.is_empty(), "{line}: {step:?}");
        if step.technique.family() == Family::Constraints {
            words::check(&deduction, layout);
        }
        step.technique
    };
    steps.map(check).collect()
}

/// The puzzle's code, its JSON and its disguises are the same puzzle still.
fn check_copies(puzzle: &Puzzle, rng: &mut StdRng) {
    let (mut fields, line) = (body(puzzle), code::encode(puzzle));
    fields.as_object_mut().unwrap().remove("code");
    for file in [line.clone(), fields.to_string()] {
        assert_eq!(
            text::to_line(&text::only_puzzle(&file, Variant::Classic).unwrap()),
            text::to_line(&puzzle.to_setup())
        );
    }
    for copy in generate::rearranged(puzzle, rng).into_iter().chain(generate::relabelled(puzzle, rng.random())) {
        let mut fields = body(&copy);
        fields["variant"] = json!("custom");
        assert_eq!(
            Rules::of_puzzle(&fields).solutions(&copy.givens().values(), 2),
            [copy.solution().values()],
            "{line}"
        );
    }
}

#[derive(Default)]
struct Seen {
    verdicts: HashSet<usize>,
    conflicts: bool,
    techniques: HashSet<Technique>,
}

fn try_one(size: usize, kinds: &[&str], seed: u64, seen: &mut Seen) {
    let rng = &mut StdRng::seed_from_u64(seed);
    let (puzzle, solution) = random::puzzle(size, kinds, rng);
    let rules = Rules::of_puzzle(&puzzle);
    let Some(solution) = solution else {
        seen.verdicts.insert(compare_search(&puzzle, &rules, &vec![0; size * size]));
        return;
    };
    let share = rng.random_range(if size > 9 { 0.5..0.7 } else { 0.1..0.45 });
    let mut givens: Vec<u8> = solution.iter().map(|&digit| digit * u8::from(rng.random_bool(share))).collect();
    seen.verdicts.insert(compare_search(&puzzle, &rules, &givens));
    givens[rng.random_range(0..size * size)] = rng.random_range(1..=size as u8);
    seen.verdicts.insert(compare_search(&puzzle, &rules, &givens));
    seen.conflicts |= compare_conflicts(&puzzle, &rules, &solution, rng);

    // With some mixes a minimal puzzle takes too long to find, and one with more clues must do.
    let (full, tenths) = (setup(&puzzle, &solution), if size > 9 { 5..10 } else { 0..10 });
    let down_to = |tenths: usize| {
        let (fewest, budget) = ((size * size * tenths / 10) as u8, &mut Budget::for_generating());
        generate::remove_clues(full.layout(), full.givens(), fewest, generate::Symmetry::None, rng, budget).ok()
    };
    let givens = tenths.into_iter().find_map(down_to).unwrap().values();
    seen.verdicts.insert(compare_search(&puzzle, &rules, &givens));
    let Analysis::Unique(made) = setup(&puzzle, &givens).analyse(&mut Budget::for_request()) else {
        panic!("{puzzle}")
    };
    seen.techniques.extend(check_steps(&made, rng));
    check_copies(&made, rng);
}

#[test]
fn each_kind_alone_agrees_with_the_oracle_and_takes_no_true_candidate() {
    kinds::ALL.par_iter().enumerate().for_each(|(number, kind)| {
        let mut seen = Seen::default();
        let large = if random::is_everywhere(kind.id) { 6 } else { [12, 16][number % 2] };
        let sizes = [6, 4, 6, 9, 6, 4, 6, 6, large].into_iter().cycle().take(sized(8, 180));
        sizes.zip(0..).for_each(|(size, round)| try_one(size, &[kind.id], (number as u64) << 32 | round, &mut seen));
        assert!(seen.verdicts.len() == 3 && seen.conflicts, "{}: {:?}", kind.id, seen.verdicts);
    });
}

#[test]
fn random_mixes_agree_with_the_oracle_and_take_no_true_candidate() {
    let try_mix = |seed: u64| {
        let (rng, mut seen) = (&mut StdRng::seed_from_u64(seed), Seen::default());
        let size = [6, 9, 4, 6, 12, 6, 9, 4, 6, 6, 16, 6][seed as usize % 12];
        let count = rng.random_range(2..=6);
        let mut chosen: Vec<&str> = kinds::ALL.sample(rng, count).map(|kind| kind.id).collect();
        // Larger grids with such rules take the oracle long to fill.
        let mut room = usize::from(size <= 9) + usize::from(size <= 6);
        chosen.retain(|kind| !random::is_everywhere(kind) || room.checked_sub(1).map(|left| room = left).is_some());
        try_one(size, &chosen, seed, &mut seen);
        seen.techniques
    };
    let met: HashSet<Technique> = (0..sized(48, 2400) as u64).into_par_iter().flat_map_iter(try_mix).collect();
    assert_eq!(met.iter().filter(|technique| technique.family() == Family::Constraints).count(), 5);
}
