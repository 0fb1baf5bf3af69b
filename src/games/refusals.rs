//! The refusals that come from `games`, in the words that a caller gets.

use shapes::{Code, Problem};

pub const HINT_LIMIT_LOWERED: Problem =
    Problem::fixed_at(Code::InvalidRequest, "/hint_limit", "hint_limit can only be raised, in a game that has one.");

pub fn set_by_app(field: &'static str) -> Problem {
    Problem::new(Code::Forbidden, format!("The app's key has set this game's {field}, so only it can raise that."))
        .at(format!("/{field}").as_str())
}

pub const GAME_NOT_FOUND: Problem =
    Problem::fixed(Code::NotFound, "You have no such game; it may have been deleted, replaced or left to expire.");

pub fn version_conflict(current: u64) -> Problem {
    Problem::new(
        Code::VersionConflict,
        format!("The game is at version {current}. Read it again, then send that version or none."),
    )
}

pub fn too_many_games(limit: usize) -> Problem {
    Problem::new(
        Code::TooManyGames,
        format!("You have {limit} unfinished games, which is the limit. Finish, delete or replace one."),
    )
}

pub const SHARE_NOT_FOUND: Problem = Problem::fixed(Code::NotFound, "This picture is not shared, or no longer.");

pub const RANKED_PUZZLE_IS_SECRET: Problem = Problem::fixed(
    Code::PuzzleLocked,
    "A game of a ranked collection cannot be shared until the collection has closed.",
);
