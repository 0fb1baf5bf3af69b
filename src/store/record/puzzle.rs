use std::borrow::Cow;

use engine::{Grid, Puzzle, Rating, Variant, shape};
use serde::{Deserialize, Serialize};

use super::fields::version_for;
use super::{Encoded, Record, decode, encode, optional};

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

/// One app's puzzle of a date and level. The record of the app `default` is also where others get the common one.
#[derive(Clone, Default)]
pub struct DailyPuzzle {
    pub common: Option<Puzzle>,
    pub own: Option<Puzzle>,
    /// Somebody of this app has seen it, so it can no longer change.
    pub is_served: bool,
}

impl DailyPuzzle {
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.own.as_ref().or(self.common.as_ref())
    }
}

impl Record for DailyPuzzle {
    const NEWEST_VERSION: u8 = 2;

    fn write(&self) -> Encoded {
        match (self.common.as_ref().map(PuzzleFields::of), self.own.as_ref().map(PuzzleFields::of), self.is_served) {
            (Some(common), None, true) if version_for(self.puzzle().map(Puzzle::level)) == 1 => encode(1, &common),
            all => encode(2, &all),
        }
    }

    fn read(version: u8, fields: &[u8]) -> Option<Self> {
        let (common, own, is_served) = if version == 1 { (Some(decode(fields)?), None, true) } else { decode(fields)? };
        let read = |stored| optional(stored, |fields: PuzzleFields<'_>| fields.read());
        Some(Self { common: read(common)?, own: read(own)?, is_served })
    }
}
