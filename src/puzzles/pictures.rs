//! Turning puzzles into pictures and files.

use drawing::{Look, Picture};
use engine::{Budget, logic};
use formats::export::{Export, Format};
use shapes::{Problem, Result};
use texts::Language;

use super::Puzzles;
use super::refusals::no_such_step;

impl Puzzles {
    /// `step` counts from 0.
    pub async fn picture_of_step(&self, code: &str, step: usize) -> Result<Picture> {
        let puzzle = self.puzzle_by_code(code).await?;
        let work = move |budget: &mut Budget| {
            let steps = logic::walkthrough(puzzle.layout(), puzzle.givens(), budget).steps;
            Ok(Picture::of_step(puzzle, steps.get(step).ok_or(no_such_step(steps.len()))?))
        };
        self.compute.solving.run(work).await?
    }

    /// The picture as PNG.
    pub async fn render(&self, picture: Picture, look: Look) -> Result<Vec<u8>> {
        self.compute.solving.run(move |_| picture.to_png(look)).await?.map_err(Problem::internal)
    }

    /// A file of one puzzle.
    pub async fn export_puzzle(&self, code: &str, format: Format, language: Language) -> Result<String> {
        let puzzle = self.puzzle_by_code(code).await?;
        let write = move |_: &mut Budget| {
            let (setup, rules) = (&puzzle.to_setup(), &language.all_rules(puzzle.variant(), puzzle.layout()));
            Export { setup, solution: Some(puzzle.solution()), rules }.write(format)
        };
        Ok(format.wrap(&self.compute.solving.run(write).await?.map_err(Problem::from)?))
    }
}
