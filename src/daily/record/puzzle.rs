//! The stored form of a daily puzzle.

use engine::Puzzle;

use crate::puzzles::PuzzleFields;
use crate::store::{Record, decode, encode, optional};

/// One app's puzzle of a date and level. The record of the app `default` is also where others get the common one.
#[derive(Clone, Default)]
pub struct DailyPuzzle {
    pub common: Option<Puzzle>,
    pub own: Option<Puzzle>,
    /// Somebody of this app has started a game of it, so it can no longer change.
    pub is_started: bool,
}

impl DailyPuzzle {
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.own.as_ref().or(self.common.as_ref())
    }
}

impl Record for DailyPuzzle {
    const NEWEST_VERSION: u8 = 2;

    fn write(&self) -> Vec<u8> {
        encode(&(self.common.as_ref().map(PuzzleFields::of), self.own.as_ref().map(PuzzleFields::of), self.is_started))
    }

    fn read(version: u8, fields: &[u8]) -> Option<Self> {
        let (common, own, is_started) =
            if version == 1 { (Some(decode(fields)?), None, true) } else { decode(fields)? };
        let read = |stored| optional(stored, |fields: PuzzleFields<'_>| fields.read());
        Some(Self { common: read(common)?, own: read(own)?, is_started })
    }
}
