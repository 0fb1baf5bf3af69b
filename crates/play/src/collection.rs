//! What is different in a game of one of an app's collections.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Game;
use crate::ids::CollectionId;

/// Identifies one puzzle of a collection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CollectionKey {
    /// What its app calls the collection.
    pub collection: String,
    /// The puzzle's place in it, counting from 0.
    pub index: u16,
}

/// Marks a game as one of a collection's puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CollectionGame {
    /// The puzzle.
    pub key: CollectionKey,
    /// Tells the collection from an earlier or later one of the same name.
    pub id: CollectionId,
    /// Set if the collection is ranked.
    pub contest: Option<Contest>,
}

/// What decides, besides its play, whether a game can be ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contest {
    /// Whether the player had no game of this puzzle before.
    pub is_first: bool,
    /// When results stop being ranked, if they ever do. A collection's is a copy as of the game's last action.
    pub closes_at: Option<Timestamp>,
}

impl Game {
    /// Whether the attempt's time is all that has passed since it began, whatever the player does or claims. That is so
    /// in a ranked collection.
    pub fn is_on_wall_clock(&self) -> bool {
        self.collection.as_ref().is_some_and(|it| it.contest.is_some())
    }
}
