//! A puzzle as the records of games, rooms and daily puzzles hold it.

use std::borrow::Cow;

use engine::{Grid, Puzzle, Rating, Variant, shape};
use serde::{Deserialize, Serialize};

/// A grid is a byte for each cell.
#[derive(Serialize, Deserialize)]
pub struct PuzzleFields<'a> {
    variant: u8,
    size: u8,
    rating: Option<u8>,
    /// The puzzle's own regions, cages or constraints.
    #[serde(borrow, with = "serde_bytes")]
    shape: Cow<'a, [u8]>,
    #[serde(borrow, with = "serde_bytes")]
    givens: Cow<'a, [u8]>,
    #[serde(borrow, with = "serde_bytes")]
    solution: Cow<'a, [u8]>,
}

impl PuzzleFields<'_> {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            variant: puzzle.variant() as u8,
            size: puzzle.layout().size(),
            rating: puzzle.rating().map(|rating| rating.0),
            shape: shape::to_bytes(puzzle.variant(), puzzle.layout()).into(),
            givens: puzzle.givens().values().into(),
            solution: puzzle.solution().values().into(),
        }
    }

    pub fn read(&self) -> Option<Puzzle> {
        let variant = Variant::from_number(self.variant)?;
        let layout = shape::from_bytes(variant, self.size, &self.shape)?;
        let (givens, solution) =
            (Grid::from_values(self.size, &self.givens)?, Grid::from_values(self.size, &self.solution)?);
        (!self.solution.contains(&0))
            .then(|| Puzzle::proven(variant, layout, givens, solution, self.rating.map(Rating)))
    }
}
