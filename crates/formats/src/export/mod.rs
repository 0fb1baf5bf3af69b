//! Writes puzzles in other programs' formats. What is written is read back, so a format never drops a rule unnoticed.

mod f_puzzles;
mod frame;
mod ipuz;

use std::fmt;

use engine::constraint::Constraint;
use engine::{Credits, Grid, Layout, Setup, Variant};

use super::text::{self, Symbols};

pub use self::frame::Frame;

/// A format in which puzzles can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// All cells on one line, with `.` for an empty one.
    Line,
    /// An `.sdk` file: nine rows of nine cells.
    Sdk,
    /// The XML of the OpenSudoku app.
    OpenSudoku,
    /// The JSON of the open ipuz format.
    Ipuz,
    /// The JSON of f-puzzles.
    FPuzzles,
    /// A link that holds the puzzle and opens it in SudokuPad.
    SudokuPad,
    /// A framed board for a fixed-width font.
    Text,
}

/// A puzzle to write, with everything that some format can say about it.
pub struct Export<'a> {
    /// The givens and the rules, with the title and the author.
    pub setup: &'a Setup,
    /// The solution, if it is to be included where the format has a place for it.
    pub solution: Option<&'a Grid>,
    /// The rules in sentences, for the formats that show them to the solver.
    pub rules: &'a str,
}

/// The error for a format that cannot express a puzzle's size or rules. Its message names the formats that can.
#[derive(Debug, thiserror::Error)]
pub struct CannotHold {
    format: Format,
    able: Vec<Format>,
}

impl fmt::Display for CannotHold {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "The format {} cannot hold this puzzle's size or rules. ", self.format.id())?;
        match self.able.iter().map(|format| format.id()).collect::<Vec<_>>().join(", ") {
            able if able.is_empty() => write!(out, "No format can; pass on its code, or a picture."),
            able => write!(out, "These can: {able}."),
        }
    }
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] =
        &[Self::Line, Self::Sdk, Self::OpenSudoku, Self::Ipuz, Self::FPuzzles, Self::SudokuPad, Self::Text];

    /// The format's name in the API and on the command line, such as `ipuz`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Sdk => "sdk",
            Self::OpenSudoku => "opensudoku",
            Self::Ipuz => "ipuz",
            Self::FPuzzles => "fpuzzles",
            Self::SudokuPad => "sudokupad",
            Self::Text => "text",
        }
    }

    /// What a file has before its first puzzle, between two, and after its last.
    pub fn wrapping(self) -> [&'static str; 3] {
        match self {
            Self::OpenSudoku => [
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Ninefold</name>\n",
                "",
                "</opensudoku>\n",
            ],
            Self::Sdk | Self::Text => ["", "\n", ""],
            _ => [""; 3],
        }
    }

    /// Turns one written puzzle into a whole file, by adding the format's start and end.
    pub fn wrap(self, puzzle: &str) -> String {
        let [start, _, end] = self.wrapping();
        [start, puzzle, end].concat()
    }
}

impl Export<'_> {
    /// Writes the puzzle's own lines, without the format's [wrapping](Format::wrapping). Fails if a rule would be lost.
    pub fn write(&self, format: Format) -> Result<String, CannotHold> {
        let able = || Format::ALL.iter().copied().filter(|&other| self.checked(other).is_some()).collect();
        self.checked(format).ok_or_else(|| CannotHold { format, able: able() })
    }

    /// Writes the puzzle and reads it back. `None` unless the givens and the rules survive.
    fn checked(&self, format: Format) -> Option<String> {
        let written = self.unchecked(format)? + "\n";
        // A title may speak of rules that the puzzle lacks, which is no fault of the format.
        let setup = &self.setup.clone().credited(Credits::default());
        let untitled = Export { setup, ..*self }.unchecked(format)? + "\n";
        let read = text::only_puzzle(&format.wrap(&untitled), Variant::DEFAULT).ok()?;
        (read.givens() == self.setup.givens() && have_same_rules(read.layout(), self.setup.layout())).then_some(written)
    }

    fn unchecked(&self, format: Format) -> Option<String> {
        let givens = self.setup.givens();
        let line = || Symbols::Digits.spell(givens);
        match format {
            Format::Sdk | Format::OpenSudoku if givens.size() != 9 => None,
            Format::Line => Some(line()),
            Format::Sdk => {
                Some(line().as_bytes().chunks(9).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\n"))
            }
            Format::OpenSudoku => Some(format!("  <game data=\"{}\"/>", line().replace('.', "0"))),
            Format::Ipuz => Some(ipuz::write(self).to_string()),
            Format::FPuzzles => Some(f_puzzles::write(self)?.to_string()),
            Format::SudokuPad => Some(f_puzzles::link(f_puzzles::write(self)?)),
            Format::Text => {
                let frame = Frame { setup: self.setup, values: givens, has_coordinates: false };
                Some(frame.to_string().trim_end().to_owned())
            }
        }
    }
}

fn have_same_rules(one: &Layout, other: &Layout) -> bool {
    let has_all = |layout: &Layout, others: &Layout| {
        let (own, others) = (pieces(layout), pieces(others));
        others.iter().all(|piece| own.contains(piece))
    };
    let has_box = |group: &engine::Group| other.boxes().iter().any(|it| it.cells == group.cells);
    one.boxes().iter().all(has_box) && has_all(one, other) && has_all(other, one)
}

/// The constraints in a form that does not depend on how a file lists their cells.
fn pieces(layout: &Layout) -> Vec<Constraint> {
    let pieces = |constraint: &Constraint| {
        let mut constraint = constraint.clone();
        constraint.values.sort_unstable();
        if f_puzzles::is_of_single_cells(constraint.kind) {
            let on_one_cell = |&cell| Constraint { cells: vec![cell], ..constraint.clone() };
            return constraint.cells.iter().map(on_one_cell).collect();
        }
        if !layout.listed_constraints().any(|listed| listed.kind == constraint.kind) {
            constraint.cells.sort_unstable();
        }
        vec![constraint]
    };
    layout.constraints().iter().flat_map(pieces).collect()
}
