//! The solvers and the generator, checked against an oracle and against public collections.

#[path = "../../../../tests/common/mod.rs"]
mod common;
#[path = "../../../../tests/common/puzzles.rs"]
mod puzzles;
#[path = "../../../../tests/common/words.rs"]
mod words;

mod coach {
    mod bots;
    mod library;
    mod practice;
    mod reviews;
}
mod codes;
mod constraints {
    mod examine;
    mod generated;
    mod oracle;
    pub mod random;
    mod setters;
}
mod generator;
mod logic;
mod orders;
mod search;
mod shapes;
mod techniques;

use engine::Puzzle;

use self::puzzles::*;

fn body(puzzle: &Puzzle) -> serde_json::Value {
    serde_json::json!(::shapes::PuzzleBody::with_solution(puzzle, texts::Language::ENGLISH))
}

fn rules_of(puzzle: &Puzzle) -> common::oracle::Rules {
    common::oracle::Rules::of_puzzle(&body(puzzle))
}
