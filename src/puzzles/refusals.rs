//! The refusals that come from `puzzles`, in the words that a caller gets.

use std::time::Duration;

use engine::analysis::Analysis;
use play::Advice;
use shapes::{Code, Problem, cell_at};
use texts::Language;

pub fn order_too_slow(limit: Duration) -> Problem {
    Problem::new(
        Code::Busy,
        format!("These puzzles were not made within {limit:?}. Ask for fewer, or use the command line."),
    )
}

pub fn no_such_step(steps: usize) -> Problem {
    Problem::invalid("step", format!("The walkthrough has {steps} steps, and step counts from 0."))
}

pub fn faulty_position(fault: Advice) -> Problem {
    let cell = fault.target().map(|target| cell_at(target.cell)).unwrap_or_default();
    let (field, what) = match fault {
        Advice::WrongNote(_) => ("/notes", "lacks its true digit among its notes"),
        _ => ("/values", "holds a wrong digit"),
    };
    Problem::invalid(field, format!("{cell} {what}, so no step can be trusted. POST /v1/puzzles/hint mends it."))
}

pub fn not_a_puzzle(analysis: Analysis) -> Problem {
    Problem::new(Code::InvalidPuzzle, Language::ENGLISH.verdict(&analysis))
}

pub const NOTHING_TO_PLAY: Problem = Problem::fixed(Code::InvalidPuzzle, "This puzzle has no empty cell to play.");

pub fn too_many_puzzles(limit: usize) -> Problem {
    Problem::new(
        Code::TooLarge,
        format!("An import holds at most {limit} puzzles. Split the file, or use `ninefold grade`."),
    )
}

pub const POOL_EMPTY: Problem = Problem::fixed(Code::Busy, "No puzzle of this level is ready yet. Try again shortly.");
