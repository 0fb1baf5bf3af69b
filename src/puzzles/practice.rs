//! Examples, exercises and puzzles for a technique.

use std::sync::OnceLock;

use engine::logic::Technique;
use engine::practice::{self, Exercise, Topic};
use engine::{Budget, Puzzle};
use shapes::{LevelRequest, Problem, Result};

use super::Puzzles;

/// A pack of puzzles may take the work of so many requests.
const PACK_BUDGETS: u64 = 3;

static EXAMPLES: [OnceLock<Box<Exercise>>; Technique::ALL.len()] = [const { OnceLock::new() }; Technique::ALL.len()];

impl Puzzles {
    pub async fn example(&self, technique: Technique) -> Result<&'static Exercise> {
        let kept = &EXAMPLES[technique as usize];
        if let Some(example) = kept.get() {
            return Ok(example);
        }
        let work = move |budget: &mut Budget| practice::example(technique, budget).map(Box::new);
        let example = self.compute.solving.run(work).await?;
        let example = example.ok_or_else(|| Problem::internal(format!("{} has no example", technique.id())))?;
        Ok(kept.get_or_init(|| example))
    }

    pub async fn exercise(&self, technique: Technique) -> Result<Exercise> {
        let topic = Topic::of(technique).map_err(Problem::from)?;
        match self.pool.take_exercise(topic) {
            Some(exercise) => Ok(exercise),
            None => self.find_exercise(topic, &mut Budget::for_request()).await,
        }
    }

    pub async fn puzzles_using(&self, technique: Technique, level: LevelRequest, count: usize) -> Result<Vec<Puzzle>> {
        let (topic, budget) =
            (level.settle_for(technique)?, &mut Budget::of(PACK_BUDGETS * Budget::for_request().remaining()));
        let mut puzzles = Vec::with_capacity(count);
        while puzzles.len() < count {
            puzzles.push(self.puzzle_within(topic, budget).await?);
        }
        Ok(puzzles)
    }

    pub async fn puzzle_using(&self, topic: Topic) -> Result<Puzzle> {
        self.puzzle_within(topic, &mut Budget::for_request()).await
    }

    async fn puzzle_within(&self, topic: Topic, budget: &mut Budget) -> Result<Puzzle> {
        match self.pool.take_fresh_exercise(topic) {
            Some(exercise) => Ok(exercise.puzzle),
            None => Ok(self.find_exercise(topic, budget).await?.puzzle),
        }
    }

    async fn find_exercise(&self, topic: Topic, budget: &mut Budget) -> Result<Exercise> {
        let most = budget.remaining().min(Budget::for_request().remaining());
        let work =
            move |budget: &mut Budget| budget.part(most, |budget| topic.find(&mut rand::rng(), budget).map(Box::new));
        let exercise = self.compute.solving.run_within(budget, work).await?;
        exercise.map(|exercise| *exercise).ok_or(Problem::from(topic.not_found()))
    }
}
