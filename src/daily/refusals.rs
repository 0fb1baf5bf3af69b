//! The refusals that come from `daily`, in the words that a caller gets.

use shapes::{Code, Problem};

pub const DAILY_IN_USE: Problem = Problem::fixed(
    Code::DailyInUse,
    "A game of the puzzle of this date and level has started, so it can no longer change.",
);

pub const DAILY_OUT_OF_REACH: Problem =
    Problem::fixed_at(Code::InvalidRequest, "date", "The date must be at most a year ahead, and at most a year ago.");

pub const CUSTOM_DAILY: Problem = Problem::fixed_at(
    Code::LevelUnavailable,
    "/puzzle_code",
    "A daily puzzle needs one of the levels of GET /v1/variants, and this puzzle has none of them. Put it in a collection, \
     where a puzzle of any variant can open on its own day: PUT /v1/app/collections/{id}.",
);
