//! The JSON of one puzzle, kept from one answer to the next.

use std::sync::{Arc, OnceLock};

use engine::Puzzle;
use serde::{Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};
use texts::Language;

use crate::puzzle::PuzzleBody;

/// One puzzle without its solution, in each language that has been asked for.
#[derive(Debug, Default)]
pub struct WrittenPuzzle([OnceLock<SharedJson>; Language::COUNT]);

#[derive(Clone, Debug)]
pub(crate) struct SharedJson(Arc<RawValue>);

impl WrittenPuzzle {
    /// `puzzle` must be the same in every call.
    pub(crate) fn json(&self, puzzle: &Puzzle, language: Language) -> SharedJson {
        let write = || {
            to_raw_value(&PuzzleBody::without_solution(puzzle, language))
                .expect("a puzzle has only keys that JSON allows")
        };
        self.0[language.index()].get_or_init(|| SharedJson(write().into())).clone()
    }
}

impl Serialize for SharedJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}
