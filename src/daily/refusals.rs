//! The refusals that come from `daily`, in the words that a caller gets.

use shapes::{Code, Problem};

pub const DAILY_IN_USE: Problem =
    Problem::fixed(Code::DailyInUse, "The puzzle of this date and level has been served, so it can no longer change.");

pub const DAILY_OUT_OF_REACH: Problem =
    Problem::fixed_at(Code::InvalidRequest, "date", "The date must be at most a year ahead, and at most a year ago.");
