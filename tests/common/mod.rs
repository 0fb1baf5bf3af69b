//! What the tests of the server and of the crates share. The crates include `puzzles.rs` and `words.rs` separately.

pub mod oracle;

use std::io::Write;
use std::path::PathBuf;

/// The worked example: unique as `diagonal`, with three solutions as `classic`.
pub const EXAMPLE: &str = "85..631299.2.8....1732...6..48..6...6.597.24.2..3..7........5.85..8..493....3.6..";
pub const EXAMPLE_SOLUTION: &str = "854763129962481357173295864748126935635978241219354786391642578526817493487539612";

/// `scripts/test-long` asks for the full size of what otherwise runs as a seeded sample.
pub fn sized(sample: usize, full: usize) -> usize {
    if is_long() { full } else { sample }
}

pub fn is_long() -> bool {
    std::env::var_os("TEST_LONG").is_some()
}

/// Writes past the test harness, which hides what passing tests print.
pub fn say_skipped(what: &str) {
    std::io::stderr().write_all(format!("SKIPPED: {what}\n").as_bytes()).unwrap();
}

/// The lines of a public collection. There are none only if `SUDOKU_DATA` is not set.
pub fn collection(name: &str) -> Vec<String> {
    let Some(folder) = std::env::var_os("SUDOKU_DATA") else {
        say_skipped(&format!("the cases in {name}; set SUDOKU_DATA to the folder of puzzle collections"));
        return Vec::new();
    };
    let path = PathBuf::from(folder).join(name);
    let text = std::fs::read_to_string(&path).unwrap_or_else(|cause| panic!("{}: {cause}", path.display()));
    assert!(!text.trim().is_empty(), "{} is empty", path.display());
    text.lines().map(str::to_owned).collect()
}

/// Fails a test that found nothing to check in a collection that it has.
#[track_caller]
pub fn assert_checked(cases: usize, at_least: usize) {
    assert!(cases >= at_least || std::env::var_os("SUDOKU_DATA").is_none(), "only {cases} cases were checked");
}

/// About `sample` evenly spaced lines of a collection, or all of them in the long run.
pub fn sample_of(name: &str, sample: usize) -> Vec<String> {
    let lines = collection(name);
    let step = (lines.len() / sized(sample, usize::MAX)).max(1);
    lines.into_iter().step_by(step).collect()
}

pub fn values(line: &str) -> Vec<u8> {
    line.chars().map(|symbol| symbol.to_digit(17).unwrap_or(0) as u8).collect()
}
