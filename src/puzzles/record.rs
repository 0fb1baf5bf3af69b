//! A puzzle as the records of games, rooms and daily puzzles hold it.

use std::borrow::Cow;

use engine::{Credits, Grid, Puzzle, Rating, Variant, shape};
use serde::{Deserialize, Serialize};
use serde_bytes::Bytes;

use crate::store::{bits_of, decode, encode, only_where};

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

impl<'a> PuzzleFields<'a> {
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

    /// In a third of the bytes: a bit for each cell that is given, and half a byte for each digit of the solution.
    pub fn pack(&self) -> Vec<u8> {
        let pair = |digits: &[u8]| digits.iter().rev().fold(0, |byte, digit| byte << 4 | (digit - 1));
        let (given, solution) =
            (bits_of(self.givens.iter().map(|&value| value > 0)), Vec::from_iter(self.solution.chunks(2).map(pair)));
        encode(&(self.variant, self.size, self.rating, [&*self.shape, &given, &solution].map(Bytes::new)))
    }

    pub fn unpack(bytes: &'a [u8]) -> Option<Self> {
        let (variant, size, rating, [shape, given, solution]): (u8, u8, Option<u8>, [&[u8]; 3]) = decode(bytes)?;
        let digits = solution.iter().flat_map(|pair| [(pair & 15) + 1, (pair >> 4) + 1]);
        let solution = Vec::from_iter(digits.take(usize::from(size).pow(2)));
        let givens = only_where(given, solution.clone())?.into();
        Some(Self { variant, size, rating, shape: shape.into(), givens, solution: solution.into() })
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
