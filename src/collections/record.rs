//! What is stored about a collection, and the names of its leaderboards.

use engine::Puzzle;
use jiff::Timestamp;
use play::ids::{AppId, CollectionId, PlayerId};
use serde::{Deserialize, Serialize};

use crate::apps::AppList;
use crate::puzzles::PuzzleFields;
use crate::store::{
    Leaderboard, LevelFields, Lifetime, Listing, Owner, Record, RecordKey, RecordKind, Root, Shelf, StoredAsItIs,
    decode, encode, id_for_name, instant, milliseconds, optional, optional_milliseconds,
};

pub const COLLECTION: RecordKey = RecordKind::of::<Collection>("collection", Lifetime::Root).key();
pub const CONTENTS: RecordKey = RecordKind::of::<Contents>("contents", Lifetime::WithOwner).key();
pub const COLLECTED_PUZZLE: RecordKey = RecordKind::of::<CollectedPuzzle>("collected", Lifetime::Listed).key();

/// A collection lasts until it is deleted, as its app does.
pub const KEPT_UNTIL: Timestamp = AppList::KEPT_UNTIL;

/// Starting a game reads it, so it holds nothing that grows with the puzzles.
#[derive(Clone, Serialize, Deserialize)]
pub struct Collection {
    pub app: AppId,
    /// The API calls it the `id`.
    pub name: String,
    /// A collection that is deleted and made again gets another, so that nobody's progress carries over.
    pub id: CollectionId,
    pub title: String,
    pub is_ranked: bool,
    pub is_in_order: bool,
    pub is_signed_in_only: bool,
    #[serde(with = "milliseconds")]
    pub opens_at: Timestamp,
    #[serde(with = "optional_milliseconds")]
    pub closes_at: Option<Timestamp>,
    pub puzzle_count: u16,
    /// Somebody has started or downloaded one of its puzzles.
    pub is_in_use: bool,
    pub closing: Closing,
}

/// How far the standings have been checked, once `closes_at` has passed.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Closing {
    NotBegun,
    UpTo(PlayerId),
    Final,
}

/// What a list shows of each puzzle.
#[derive(Default, Serialize, Deserialize)]
pub struct Contents(pub Vec<Heading>);

#[derive(Clone, Serialize, Deserialize)]
pub struct Heading {
    pub level: LevelFields,
    pub title: Option<String>,
    pub author: Option<String>,
    #[serde(with = "optional_milliseconds")]
    pub opens_at: Option<Timestamp>,
}

#[derive(Clone)]
pub struct CollectedPuzzle {
    pub puzzle: Puzzle,
    /// The same as in the contents, which a start does not read.
    pub opens_at: Option<Timestamp>,
    /// Somebody has started it, so it can no longer change.
    pub is_started: bool,
}

impl Collection {
    pub fn owner(&self) -> Owner {
        collection_owner(self.app, &self.name)
    }

    pub fn has_closed(&self, now: Timestamp) -> bool {
        self.closes_at.is_some_and(|closes_at| closes_at <= now)
    }

    /// Its leaderboards, whether or not they have entries.
    pub fn boards(&self) -> impl Iterator<Item = Leaderboard> {
        let owner = self.owner();
        let of_puzzles = (0..self.puzzle_count).map(move |index| puzzle_board(owner, index));
        [totals_board(owner), entrants_board(owner)].into_iter().chain(of_puzzles)
    }
}

pub fn collection_owner(app: AppId, name: &str) -> Owner {
    COLLECTION.owner(id_for_name(app, "collection", name.as_bytes()))
}

/// Its positions are those of totals, whose first seven bytes hold the puzzles solved and the time.
pub fn totals_board(owner: Owner) -> Leaderboard {
    Leaderboard { owner, number: 0, telling_bytes: 7 }
}

/// Everybody who has begun a ranked collection, with their id as their position. It is kept until the standings are final.
pub fn entrants_board(owner: Owner) -> Leaderboard {
    Leaderboard { owner, number: 1, telling_bytes: 2 }
}

pub fn puzzle_board(owner: Owner, index: u16) -> Leaderboard {
    Leaderboard::of_scores(owner, 2 + index)
}

fn puzzle_id(index: u16) -> [u8; 12] {
    let [high, low] = index.to_be_bytes();
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, high, low]
}

pub fn puzzle_key(index: u16) -> RecordKey {
    COLLECTED_PUZZLE.with_id(puzzle_id(index))
}

pub fn puzzle_listing(index: u16) -> Listing {
    listing_of(puzzle_id(index))
}

/// The entry of the puzzle whose record has this id. The ids alone put them in order.
pub fn listing_of(id: [u8; 12]) -> Listing {
    Listing { shelf: Shelf([0, 0]), order: 0, id, expires_at: KEPT_UNTIL }
}

impl StoredAsItIs for Collection {}

impl StoredAsItIs for Contents {}

impl Root for Collection {
    fn kept_until(&self, _: Owner) -> Option<Timestamp> {
        Some(KEPT_UNTIL)
    }

    fn app(&self, _: Owner) -> Option<AppId> {
        Some(self.app)
    }
}

impl Record for CollectedPuzzle {
    const NEWEST_VERSION: u8 = 1;

    fn write(&self) -> Vec<u8> {
        encode(&(PuzzleFields::of(&self.puzzle), self.opens_at.map(Timestamp::as_millisecond), self.is_started))
    }

    fn read(_version: u8, fields: &[u8]) -> Option<Self> {
        let (puzzle, opens_at, is_started): (PuzzleFields<'_>, _, _) = decode(fields)?;
        Some(Self { puzzle: puzzle.read()?, opens_at: optional(opens_at, instant)?, is_started })
    }
}
