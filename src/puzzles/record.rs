//! A puzzle as the records of games, rooms and daily puzzles hold it.

use std::borrow::Cow;

use engine::{Credits, Grid, Puzzle, Rating, Variant, shape};
use serde::{Deserialize, Serialize};

/// The bit of `variant` which says that `shape` begins with a title and an author.
const HAS_CREDITS: u8 = 0x80;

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
        let (credits, shape) = (puzzle.credits().to_bytes(), shape::to_bytes(puzzle.variant(), puzzle.layout()));
        Self {
            variant: puzzle.variant() as u8 | if credits.is_some() { HAS_CREDITS } else { 0 },
            size: puzzle.layout().size(),
            rating: puzzle.rating().map(|rating| rating.0),
            shape: [credits.unwrap_or_default(), shape].concat().into(),
            givens: puzzle.givens().values().into(),
            solution: puzzle.solution().values().into(),
        }
    }

    pub fn read(&self) -> Option<Puzzle> {
        let variant = Variant::from_number(self.variant & !HAS_CREDITS)?;
        let (credits, shape) = match self.variant & HAS_CREDITS {
            0 => (Credits::default(), &*self.shape),
            _ => Credits::from_bytes(&self.shape)?,
        };
        let layout = shape::from_bytes(variant, self.size, shape)?;
        let (givens, solution) =
            (Grid::from_values(self.size, &self.givens)?, Grid::from_values(self.size, &self.solution)?);
        (!self.solution.contains(&0))
            .then(|| Puzzle::proven(variant, layout, givens, solution, self.rating.map(Rating)).credited(credits))
    }
}
