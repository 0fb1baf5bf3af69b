//! The refusals that come from `collections`, in the words that a caller gets.

use jiff::Timestamp;
use shapes::{Code, Problem};

pub const COLLECTION_NOT_FOUND: Problem =
    Problem::fixed(Code::NotFound, "The app has no collection with this id, or it has not opened yet.");

pub const NOT_RANKED: Problem =
    Problem::fixed(Code::NotFound, "This collection is not ranked, so it has no leaderboard.");

pub const CLOSES_BEFORE_OPENING: Problem =
    Problem::fixed_at(Code::InvalidRequest, "/closes_at", "closes_at must be after opens_at.");

pub const RANKED_IN_USE: Problem = Problem::fixed_at(
    Code::CollectionInUse,
    "/ranked",
    "Somebody has started or downloaded a puzzle of this collection, so ranked can no longer change.",
);

pub const STANDINGS_ARE_FINAL: Problem = Problem::fixed_at(
    Code::CollectionInUse,
    "/closes_at",
    "This collection has closed and its standings are final, so closes_at can no longer move.",
);

pub const CLOSED: Problem = Problem::fixed(Code::PuzzleLocked, "This collection has closed.");

pub const FOR_ACCOUNTS: Problem =
    Problem::fixed(Code::PuzzleLocked, "This collection is for players who have signed in.");

pub const OUT_OF_ORDER: Problem = Problem::fixed(Code::PuzzleLocked, "Complete the puzzle before this one first.");

pub fn not_open_until(opens_at: Timestamp) -> Problem {
    Problem::new(Code::PuzzleLocked, format!("This puzzle opens at {opens_at:.3}."))
}

pub fn no_such_index(count: u16) -> Problem {
    Problem::new(Code::NotFound, format!("This collection has no such index. It has {count} puzzles, counted from 0."))
}

pub fn puzzle_in_use(index: u16) -> Problem {
    let detail =
        format!("Somebody has started the puzzle at index {index}, so it must stay there. Add puzzles at the end.");
    Problem::new(Code::CollectionInUse, detail).at(&format!("/puzzles/{index}"))
}

pub fn too_many_collections(limit: usize) -> Problem {
    Problem::invalid("", format!("An app can have at most {limit} collections. Delete one first."))
}
