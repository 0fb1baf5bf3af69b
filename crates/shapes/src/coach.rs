//! The coach for a position that a caller brings.

use engine::analysis::Analysis;
use engine::logic::Technique;
use engine::logic::coach::{self, Listing};
use engine::{Budget, Setup};
use play::{Advice, Question};
use serde::Serialize;
use texts::Language;
use utoipa::ToSchema;

use crate::problem::{Code, Problem, Result};
use crate::refusals::cell_at;
use crate::step::StepBody;

const MOST_STEPS: usize = 200;

/// The steps that are possible in a position.
#[derive(Serialize, ToSchema)]
pub struct StepList {
    /// The steps, the easiest and shortest first. No two have the same conclusion.
    items: Vec<StepBody>,
    /// Whether these are all the steps. It is false if there are more than 200, or the work allowed ended first.
    complete: bool,
}

/// Proves the puzzle, and works out what to do next in it.
pub fn advice_in(setup: &Setup, question: &Question, budget: &mut Budget) -> Result<Advice> {
    let solution = setup.prove(budget).map_err(not_a_puzzle)?;
    question.answer(setup, &solution, budget).ok_or(NOTHING_TO_PLAY)
}

/// Proves the puzzle, and lists the steps of `technique` in the position, or else those of the easiest that applies.
pub fn steps_in(
    setup: &Setup,
    question: &Question,
    technique: Option<Technique>,
    language: Language,
    budget: &mut Budget,
) -> Result<StepList> {
    let solution = setup.prove(budget).map_err(not_a_puzzle)?;
    let position = question.position(setup, &solution, budget).map_err(faulty_position)?;
    let Listing { steps, is_complete } = coach::all_steps(&position, technique, MOST_STEPS, budget);
    let items = steps.iter().map(|step| StepBody::new(step, setup.layout(), language)).collect();
    Ok(StepList { items, complete: is_complete })
}

fn faulty_position(fault: Advice) -> Problem {
    let cell = fault.target().map(|target| cell_at(target.cell)).unwrap_or_default();
    let (field, what) = match fault {
        Advice::WrongNote(_) => ("/notes", "lacks its true digit among its notes"),
        _ => ("/values", "holds a wrong digit"),
    };
    Problem::invalid(field, format!("{cell} {what}, so no step can be trusted. POST /v1/puzzles/hint mends it."))
}

/// The refusal of givens that do not have exactly one solution.
pub fn not_a_puzzle(analysis: Analysis) -> Problem {
    Problem::new(Code::InvalidPuzzle, Language::ENGLISH.verdict(&analysis))
}

/// The refusal of a full grid where there should be something to play.
pub const NOTHING_TO_PLAY: Problem = Problem::fixed(Code::InvalidPuzzle, "This puzzle has no empty cell to play.");
