//! What both test binaries share.

pub mod oracle;

use std::io::Write;
use std::path::PathBuf;

/// The worked example: unique as `diagonal`, with three solutions as `classic`.
pub const EXAMPLE: &str = "85..631299.2.8....1732...6..48..6...6.597.24.2..3..7........5.85..8..493....3.6..";
pub const EXAMPLE_SOLUTION: &str = "854763129962481357173295864748126935635978241219354786391642578526817493487539612";

/// `scripts/test-long` asks for the full size of what otherwise runs as a seeded sample.
pub fn sized(sample: usize, full: usize) -> usize {
    if std::env::var_os("TEST_LONG").is_some() { full } else { sample }
}

/// Writes past the test harness, which hides what passing tests print.
pub fn say_skipped(what: &str) {
    std::io::stderr().write_all(format!("SKIPPED: {what}\n").as_bytes()).unwrap();
}

/// The lines of a public collection, or none if the folder of collections is not there.
pub fn collection(name: &str) -> Vec<String> {
    let folder = PathBuf::from(std::env::var_os("SUDOKU_DATA").unwrap_or_else(|| "../shared/data".into()));
    if !folder.is_dir() {
        say_skipped(&format!("the cases in {name}; set SUDOKU_DATA to the folder of puzzle collections"));
        return Vec::new();
    }
    std::fs::read_to_string(folder.join(name)).unwrap().lines().map(str::to_owned).collect()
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
