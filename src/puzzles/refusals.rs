//! The refusals that come from `puzzles`, in the words that a caller gets.

use std::time::Duration;

use shapes::{Code, Problem};

pub fn order_too_slow(limit: Duration) -> Problem {
    Problem::new(
        Code::Busy,
        format!("These puzzles were not made within {limit:?}. Ask for fewer, or use the command line."),
    )
}

pub fn import_too_slow(limit: Duration) -> Problem {
    Problem::new(
        Code::Busy,
        format!("These puzzles were not checked within {limit:?}. Send fewer at a time, or use the command line."),
    )
}

pub fn no_such_step(steps: usize) -> Problem {
    Problem::invalid("step", format!("The walkthrough has {steps} steps, and step counts from 0."))
}

pub fn too_many_puzzles(limit: usize) -> Problem {
    Problem::new(
        Code::TooLarge,
        format!("An import holds at most {limit} puzzles. Split the file, or use `ninefold grade`."),
    )
}

pub const POOL_EMPTY: Problem = Problem::fixed(Code::Busy, "No puzzle of this level is ready yet. Try again shortly.");
