//! The refusals that come from `replays`, in the words that a caller gets.

use shapes::{Code, Problem};

pub const RESULT_NOT_FOUND: Problem =
    Problem::fixed(Code::NotFound, "The player has no ranked result from this game. A leaderboard gives each game_id.");
