//! The refusals that come from `reports`, in the words that a caller gets.

use shapes::{Code, Problem};

pub const REPORT_OUT_OF_TIME: Problem = Problem::fixed_at(
    Code::InvalidRequest,
    "/ended_at",
    "ended_at must be at most 30 days ago and at most 5 minutes ahead.",
);

pub const REPORT_BEYOND_BUDGET: Problem =
    Problem::fixed(Code::Busy, "The puzzles before this one used up the request's work. Send this report again.");
