//! Hints and steps for a position that a caller brings.

use engine::logic::Technique;
use engine::logic::coach::{self, Listing};
use engine::{Budget, Layout, Puzzle, Setup};
use play::{Advice, Question};
use shapes::{Problem, Result};

use super::Puzzles;
use super::refusals::{NOTHING_TO_PLAY, faulty_position, not_a_puzzle};

const MOST_STEPS: usize = 200;

/// In both, `present` runs on the solving thread too, because steps are many words.
impl Puzzles {
    pub async fn advice_for<T: Send + 'static>(
        &self,
        setup: Setup,
        question: Box<Question>,
        present: impl FnOnce(&Layout, Advice) -> T + Send + 'static,
    ) -> Result<T> {
        let work = move |budget: &mut Budget| {
            let solution = setup.prove(budget).map_err(not_a_puzzle)?;
            Ok(present(setup.layout(), question.answer(&setup, &solution, budget).ok_or(NOTHING_TO_PLAY)?))
        };
        self.compute.solving.run(work).await?
    }

    pub async fn steps_in<T: Send + 'static>(
        &self,
        setup: Setup,
        question: Box<Question>,
        technique: Option<Technique>,
        present: impl FnOnce(&Layout, Listing) -> T + Send + 'static,
    ) -> Result<T> {
        let work = move |budget: &mut Budget| {
            let solution = setup.prove(budget).map_err(not_a_puzzle)?;
            let position = question.position(&setup, &solution).map_err(faulty_position)?;
            Ok(present(setup.layout(), coach::all_steps(&position, technique, MOST_STEPS, budget)))
        };
        self.compute.solving.run(work).await?
    }

    /// A game's hint, on the threads that are kept for hints.
    pub async fn advise(&self, puzzle: Puzzle, question: Question) -> Result<Advice> {
        let work = move |budget: &mut Budget| question.answer(&puzzle.to_setup(), puzzle.solution(), budget);
        let advice = self.compute.hints.run(work).await?;
        advice.ok_or_else(|| Problem::internal("a running game has no cell to hint at"))
    }
}
