//! The readers and writers of puzzle files, checked on generated puzzles and on public collections.

#[allow(dead_code, reason = "shared with other test binaries")]
#[path = "../../../../tests/common/mod.rs"]
mod common;
#[allow(dead_code, reason = "shared with other test binaries")]
#[path = "../../../../tests/common/puzzles.rs"]
mod puzzles;

mod export;
mod reader;

use self::puzzles::*;

fn body(puzzle: &engine::Puzzle) -> serde_json::Value {
    serde_json::json!(shapes::PuzzleBody::with_solution(puzzle, texts::Language::ENGLISH))
}
