//! Each part of an examination against the oracle, on random drafts of any kinds.

use std::collections::{BTreeSet, HashSet};

use engine::analysis::Analysis;
use engine::constraint::kinds;
use engine::examine::{Examination, Part};
use engine::logic::{Candidate, Family};
use engine::{Budget, Cell, Setup};
use rand::prelude::*;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{oracle, random};
use crate::common::oracle::Rules;
use crate::common::sized;
use crate::words;

/// Above the 288 solutions of an empty 4×4 grid with boxes.
const MOST: usize = 300;

struct Draft {
    puzzle: Value,
    givens: Vec<u8>,
}

impl Draft {
    fn size(&self) -> usize {
        self.givens.len().isqrt()
    }

    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row()) * self.size() + usize::from(cell.column())
    }

    fn constraints(&self) -> &[Value] {
        self.puzzle["constraints"].as_array().unwrap()
    }

    fn solutions(&self, limit: usize) -> BTreeSet<Vec<u8>> {
        Rules::of_puzzle(&self.puzzle).solutions(&self.givens, limit).into_iter().collect()
    }

    fn with_only(&self, has_given: impl Fn(usize) -> bool, has_constraint: impl Fn(usize) -> bool) -> Self {
        let mut puzzle = self.puzzle.clone();
        let kept = self.constraints().iter().enumerate().filter(|&(index, _)| has_constraint(index));
        puzzle["constraints"] = kept.map(|(_, constraint)| constraint.clone()).collect();
        let givens = self.givens.iter().enumerate().map(|(index, &digit)| digit * u8::from(has_given(index)));
        Self { puzzle, givens: givens.collect() }
    }

    /// The draft without each of its clues in turn: the givens in reading order, and then the constraints.
    fn without_each(&self) -> impl Iterator<Item = (Result<usize, usize>, Self)> {
        let givens = (0..self.givens.len()).filter(|&index| self.givens[index] != 0);
        let constraints =
            (0..self.constraints().len()).map(|gone| (Err(gone), self.with_only(|_| true, |it| it != gone)));
        givens.map(|gone| (Ok(gone), self.with_only(|it| it != gone, |_| true))).chain(constraints)
    }
}

fn draft(seed: u64) -> Draft {
    let (rng, size) = (&mut StdRng::seed_from_u64(seed), if seed.is_multiple_of(3) { 6 } else { 4 });
    let mut chosen: Vec<&str> = kinds::ALL.sample(rng, 2).map(|kind| kind.id).collect();
    chosen[0] = kinds::ALL[seed as usize % kinds::ALL.len()].id;
    chosen.dedup();
    let (puzzle, solution) = random::puzzle(size, &chosen, rng);
    let share = if size == 6 { 0.35 } else { 0.15 };
    let mut givens: Vec<u8> = solution
        .unwrap_or(vec![0; size * size])
        .iter()
        .map(|&digit| digit * u8::from(rng.random_bool(share)))
        .collect();
    if rng.random_bool(0.3) {
        givens[rng.random_range(0..size * size)] = rng.random_range(1..=size as u8);
    }
    Draft { puzzle, givens }
}

fn check_clash(draft: &Draft, found: &Examination) {
    let clash = found.clash.as_ref().unwrap();
    let has_given = |index| clash.givens.iter().any(|cell| draft.index(cell) == index);
    let core = draft.with_only(has_given, |index| clash.constraints.iter().any(|it| it.0 == index));
    assert!(core.solutions(1).is_empty(), "{}", core.puzzle);
    assert!(core.without_each().all(|(_, rest)| !rest.solutions(1).is_empty()), "{}", core.puzzle);
}

/// Gives what was met: 0, 1 or 2 for so many solutions or more, 3 for a redundant given and 4 for such a constraint.
fn check(seed: u64) -> Vec<usize> {
    let draft = draft(seed);
    let (setup, solutions) = (oracle::setup(&draft.puzzle, &draft.givens), draft.solutions(MOST + 1));
    let found = setup.examine(Part::ALL, MOST, &mut Budget::for_request());
    assert_eq!(found.count, Some((solutions.len().min(MOST), solutions.len() <= MOST)), "seed {seed}");
    assert_eq!(found.clash.is_some(), solutions.is_empty(), "seed {seed}");
    if solutions.len() > MOST {
        return Vec::new();
    }
    assert_eq!(found.unfinished, [], "seed {seed}");
    let is_somewhere = |it: &Candidate| solutions.iter().any(|grid| grid[draft.index(it.cell)] == it.digit.value());
    for &(cell, digits) in found.candidates.as_ref().unwrap() {
        let expected = setup.layout().digits().iter().filter(|&digit| is_somewhere(&Candidate { cell, digit }));
        assert_eq!(digits, expected.collect(), "seed {seed}: {cell}");
    }
    for deduction in found.steps.as_ref().unwrap() {
        let step = &deduction.step;
        let is_everywhere =
            |it: &Candidate| solutions.iter().all(|grid| grid[draft.index(it.cell)] == it.digit.value());
        assert!(step.placement.iter().all(is_everywhere) && !step.eliminations.iter().any(is_somewhere), "seed {seed}");
        assert_ne!(step.technique.family(), Family::Uniqueness);
        words::check(deduction, setup.layout());
    }
    let redundant = found.redundant.as_ref().unwrap();
    let can_go = draft.without_each().filter(|(_, rest)| rest.solutions(solutions.len() + 1) == solutions);
    let named = redundant
        .givens
        .iter()
        .map(|cell| Ok(draft.index(cell)))
        .chain(redundant.constraints.iter().map(|&it| Err(it)));
    assert_eq!(
        named.collect::<Vec<_>>(),
        can_go.map(|(clue, _)| clue).collect::<Vec<_>>(),
        "seed {seed}: {}",
        draft.puzzle
    );
    if solutions.is_empty() {
        check_clash(&draft, &found);
        return vec![0];
    }
    let met =
        [(solutions.len().min(2), true), (3, !redundant.givens.is_empty()), (4, !redundant.constraints.is_empty())];
    met.into_iter().filter(|&(_, is_met)| is_met).map(|(what, _)| what).collect()
}

#[test]
fn each_part_agrees_with_the_oracle() {
    let met: HashSet<usize> = (0..sized(80, 4000) as u64).into_par_iter().flat_map_iter(check).collect();
    assert_eq!(met.len(), 5);
}

fn thermometers(lines: &[&[(u8, u8)]]) -> Setup {
    let thermometer = |line: &&[(u8, u8)]| json!({"type": "thermometer", "cells": Vec::from_iter(line.iter().map(|it| json!({"row": it.0, "column": it.1})))});
    let regions: Vec<Vec<usize>> = (0..9).map(|row| (0..9).map(|column| row / 3 * 3 + column / 3).collect()).collect();
    oracle::setup(&json!({"regions": regions, "constraints": Vec::from_iter(lines.iter().map(thermometer))}), &[0; 81])
}

#[test]
fn a_verdict_of_no_solution_names_the_constraints_that_clash() {
    let setup = thermometers(&[&[(0, 0), (0, 1)], &[(5, 5), (6, 6)], &[(0, 1), (1, 1)], &[(1, 1), (0, 0)]]);
    let verdict = setup.analyse(&mut Budget::for_request());
    let Analysis::NoSolution(Some(clash)) = &verdict else { panic!("{verdict:?}") };
    assert_eq!(Vec::from_iter(clash.constraints.iter().map(|it| it.0)), [0, 2, 3]);
    let named = "`thermometer` at r1c1, `thermometer` at r1c2 and `thermometer` at r2c2.";
    assert!(texts::Language::ENGLISH.verdict(&verdict).ends_with(named));
}

#[test]
fn what_the_budget_does_not_reach_is_unfinished_and_never_exact() {
    let setup = thermometers(&[&[(0, 0), (0, 1)]]);
    let found = setup.examine(Part::ALL, 1000, &mut Budget::of(500));
    assert_eq!(found.unfinished, Part::ALL);
    assert!(found.count == Some((0, false)) && found.candidates.is_none() && found.clash.is_none());
    let found = setup.examine(&[Part::Count], 7, &mut Budget::for_request());
    assert!(found.count == Some((7, false)) && found.unfinished.is_empty() && found.steps.is_none());
}
