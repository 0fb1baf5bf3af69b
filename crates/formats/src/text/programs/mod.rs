//! The formats of particular programs and sites.

pub mod f_puzzles;
pub mod hodoku;
pub mod killer;
pub mod link;
pub mod opensudoku;
pub mod packed;
mod setter;
pub mod solo;
pub mod sudoku_maker;

/// The first bytes of files that people mistake for puzzle files. Decoding has turned invalid bytes into U+FFFD.
const UNSUPPORTED_FILES: [(&str, &str); 8] = [
    ("PK\u{3}\u{4}", "a zip archive or a spreadsheet's own file"),
    ("\u{fffd}\u{fffd}\u{11}\u{871}", "an Excel or Word file"),
    ("\u{1f}\u{fffd}\u{8}", "a gzip archive"),
    ("%PDF-", "a PDF"),
    ("\u{fffd}PNG", "a picture"),
    ("\u{fffd}\u{fffd}\u{fffd}\u{fffd}\u{10}JFIF", "a picture"),
    ("SQLite format 3", "an SQLite database"),
    ("SAVEFILE:41:Simon Tatham", "a saved game of Solo"),
];

pub fn unsupported_file(start: &str) -> Option<&'static str> {
    UNSUPPORTED_FILES.into_iter().find(|(mark, _)| start.starts_with(mark)).map(|(_, format)| format)
}
