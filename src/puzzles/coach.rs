//! Works out a game's hint.

use engine::{Budget, Puzzle};
use play::{Advice, Question};
use shapes::{Problem, Result};

use super::Puzzles;

impl Puzzles {
    /// A game's hint, on the threads that are kept for hints.
    pub async fn advise(&self, puzzle: Puzzle, question: Question) -> Result<Advice> {
        let work = move |budget: &mut Budget| question.answer(&puzzle.to_setup(), puzzle.solution(), budget);
        let advice = self.compute.hints.run(work).await?;
        advice.ok_or_else(|| Problem::internal("a running game has no cell to hint at"))
    }
}
