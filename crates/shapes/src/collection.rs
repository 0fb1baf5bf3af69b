//! How a request names a puzzle of a collection.

use play::CollectionKey;
use serde_json::{Value, json};

use crate::checked::{FieldRule, Within};
use crate::problem::{Problem, Result, quoted};

/// The most puzzles in a collection.
pub const LARGEST_COLLECTION: usize = 1000;

/// The rule of a puzzle's place in a collection.
pub type PuzzleIndex = Within<u16, 0, { LARGEST_COLLECTION as i64 - 1 }>;

/// The rule of the name of an app, a provider or a collection.
pub struct PlainName;

impl FieldRule for PlainName {
    type Raw = String;
    type Value = String;

    fn check(text: String) -> Result<String, String> {
        let is_plain =
            (1..=32).contains(&text.len()) && text.chars().all(|it| matches!(it, 'a'..='z' | '0'..='9' | '-'));
        if is_plain { Ok(text) } else { Err(format!("must be 1 to 32 of a-z, 0-9 and -, not {}", quoted(&text))) }
    }

    fn schema() -> Value {
        json!({"type": "string", "pattern": "^[a-z0-9-]{1,32}$"})
    }
}

/// From the two fields of a request, which go together.
pub fn collection_key(collection: Option<String>, index: Option<u16>) -> Result<Option<CollectionKey>> {
    match (collection, index) {
        (Some(collection), Some(index)) => Ok(Some(CollectionKey { collection, index })),
        (None, None) => Ok(None),
        (Some(_), None) => Err(Problem::invalid("/index", "collection needs index, the puzzle's place from 0.")),
        (None, Some(_)) => Err(Problem::invalid("/collection", "index needs collection, the id of a collection.")),
    }
}
