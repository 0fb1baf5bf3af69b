//! A hint can take long, so it is worked out between two tries of a commit, outside their lock and their deadline.

use std::time::{Duration, Instant};

use engine::Puzzle;
use play::{Advice, Hint, HintLevel, Question};
use shapes::{Code, Problem, Result};

use super::Games;

/// For how long a hint is worked out again while other requests keep changing the board.
const LONGEST_CHASE: Duration = Duration::from_secs(10);
const ADVICE_NEEDED: Problem =
    Problem::fixed(Code::Busy, "The board keeps changing while its hint is worked out. Try again shortly.");

/// The advice that one request has had worked out.
#[derive(Default)]
pub struct KnownAdvice {
    last: Option<Box<(Question, Advice)>>,
    wanted: std::cell::Cell<Option<Box<(Puzzle, Question)>>>,
}

impl KnownAdvice {
    /// If the question is new this fails, and [`Games::with_advice`] comes back with the answer.
    pub fn hint(&self, level: HintLevel, puzzle: &Puzzle, question: &Question) -> Result<Hint> {
        match self.last.as_deref() {
            Some((about, advice)) if about == question => Ok(Hint { level, advice: advice.clone() }),
            _ => {
                self.wanted.set(Some(Box::new((puzzle.clone(), question.clone()))));
                Err(ADVICE_NEEDED)
            }
        }
    }
}

impl Games {
    /// Runs `commit` until it has all the advice that it asks for.
    pub async fn with_advice<T>(&self, mut commit: impl AsyncFnMut(&KnownAdvice) -> Result<T>) -> Result<T> {
        let (mut known, start) = (KnownAdvice::default(), Instant::now());
        loop {
            match (commit(&known).await, known.wanted.take()) {
                (Err(problem), Some(wanted)) if problem == ADVICE_NEEDED && start.elapsed() < LONGEST_CHASE => {
                    let (puzzle, question) = *wanted;
                    let advice = Box::pin(self.puzzles.advise(puzzle, question.clone())).await?;
                    known.last = Some(Box::new((question, advice)));
                }
                (outcome, _) => return outcome,
            }
        }
    }
}
