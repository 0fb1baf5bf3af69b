//! Formats that are read line by line: a puzzle a line, rows, frames and delimited files.

mod block;
pub mod fields;
mod headings;
mod row;
mod spaces;

pub mod words;

use std::sync::LazyLock;

use regex::Regex;

use self::block::Block;
use self::headings::Heading;
use self::row::{Row, is_bar};
use self::spaces::Spaces;

use super::cells;
use super::found::Found;

/// A line with at least this many cells is taken for a whole puzzle, and not for a row.
const WHOLE_PUZZLE: usize = 30;

enum Line {
    Blank,
    /// A part of a frame, or a comment, which is skipped.
    Ignored,
    /// A title or a footer.
    Words,
    Section {
        is_saved_state: bool,
    },
    Row(Row),
    Puzzles(Vec<Found>),
}

#[derive(Default)]
pub struct Lines {
    spaces: Spaces,
    block: Block,
    /// An `.sdk` file may hold the state of a game after its puzzle.
    saved_rows_to_come: u8,
    /// The rules of the last heading, which apply until the next one.
    heading: Option<Heading>,
    has_found: bool,
}

impl Lines {
    pub fn push(&mut self, number: usize, text: &str, found: &mut Vec<Found>) {
        let Some(heading) = Heading::read(number, text).filter(|_| !is_comment(text.trim())) else {
            return self.under_heading(found, |lines, found| lines.read_line(number, text, found));
        };
        self.finish(found);
        let before = found.len();
        self.read_line(number, text, found);
        if found.len() > before {
            found[before..].iter_mut().for_each(|found| found.obey(&heading.rules));
        } else if self.has_found && (self.heading.is_none() || heading.is_of_cages()) {
            found.push(heading.too_late(number));
        } else {
            self.heading = Some(heading);
        }
    }

    pub fn finish(&mut self, found: &mut Vec<Found>) {
        self.under_heading(found, Self::settle);
    }

    fn under_heading(&mut self, found: &mut Vec<Found>, read: impl FnOnce(&mut Self, &mut Vec<Found>)) {
        let before = found.len();
        read(self, found);
        self.has_found |= found.len() > before;
        if let Some(heading) = &self.heading {
            found[before..].iter_mut().for_each(|found| found.obey(&heading.rules));
        }
    }

    fn read_line(&mut self, number: usize, text: &str, found: &mut Vec<Found>) {
        if self.saved_rows_to_come == 0
            && let Some(content) = cells::in_plain_line(text)
        {
            self.settle(found);
            found.push(Found::new(number, content));
        } else if self.spaces.collect(number, text) {
            self.spaces.release_some().into_iter().for_each(|(number, text)| self.read(number, &text, found));
        } else {
            self.release_spaces(found);
            self.read(number, text, found);
        }
    }

    fn settle(&mut self, found: &mut Vec<Found>) {
        self.release_spaces(found);
        self.block.finish(found);
    }

    fn release_spaces(&mut self, found: &mut Vec<Found>) {
        self.spaces.release().into_iter().for_each(|(number, text)| self.read(number, &text, found));
    }

    fn read(&mut self, number: usize, text: &str, found: &mut Vec<Found>) {
        match in_brackets(number, text) {
            Some(lines) => lines.into_iter().for_each(|line| self.add(line, found)),
            None => self.add(classify(number, text), found),
        }
    }

    fn add(&mut self, line: Line, found: &mut Vec<Found>) {
        match line {
            Line::Ignored => {}
            Line::Blank => self.block.note_gap(),
            Line::Section { is_saved_state } => {
                self.block.finish(found);
                self.saved_rows_to_come = if is_saved_state { 9 } else { 0 };
            }
            Line::Puzzles(state) if self.saved_rows_to_come == 9 && state.iter().all(|it| it.givens().is_some()) => {
                self.saved_rows_to_come = 0;
            }
            _ if self.saved_rows_to_come > 0 => self.saved_rows_to_come -= 1,
            Line::Row(row) => self.block.add(row, found),
            Line::Words => self.block.finish(found),
            Line::Puzzles(puzzles) => {
                self.block.finish(found);
                found.extend(puzzles);
            }
        }
    }
}

/// The puzzles in one value of a document or a table, which is read as a little file. They all get its line.
pub fn in_value(line: usize, text: &str) -> Vec<Found> {
    let (mut lines, mut found) = (Lines::default(), Vec::new());
    if text.len() < 12 {
        return found;
    }
    text.lines().for_each(|text| lines.push(line, text, &mut found));
    lines.finish(&mut found);
    found
}

/// The cells of a value that is one row.
pub fn row_in(text: &str) -> Option<Vec<cells::Token>> {
    let is_spaced = text.len() == 9 && text.contains(' ') && text.bytes().all(|it| matches!(it, b' ' | b'1'..=b'9'));
    Row::read(0, &if is_spaced { text.replace(' ', ".") } else { text.into() }).map(|row| row.cells)
}

fn classify(number: usize, text: &str) -> Line {
    let line = text.trim();
    if text.trim_matches(' ').is_empty() {
        return Line::Blank;
    }
    if is_comment(line) {
        // As in `#12`, a number is a puzzle's label.
        let (label, rest) = line.split_once([' ', '\t', ':']).unwrap_or_default();
        let is_numbered = label.strip_prefix('#').is_some_and(|it| it.trim_end_matches('.').parse::<u32>().is_ok());
        let puzzles = if is_numbered { words::read(number, rest) } else { Vec::new() };
        return if puzzles.iter().all(Found::is_doubtful) { Line::Ignored } else { Line::Puzzles(puzzles) };
    }
    if let Some(name) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'))
        && name.starts_with(char::is_alphabetic)
        && !name.contains([']', ','])
    {
        return Line::Section { is_saved_state: ["State", "PencilMarks"].contains(&name) };
    }
    let puzzles = words::read(number, line);
    if puzzles.iter().any(|found| found.givens().is_some()) {
        return Line::Puzzles(puzzles);
    }
    let row = Row::read(number, text);
    let whole = |content| Line::Puzzles(vec![Found::new(number, content)]);
    match (row, spaces::in_line(text)) {
        (Some(row), _) if row.is_frame() => Line::Ignored,
        (Some(row), _) if row.is_blank() && !cells::is_size(row.cells.len()) => Line::Blank,
        (Some(row), _) if row.cells.len() >= WHOLE_PUZZLE && row.is_header() => Line::Words,
        (Some(row), Some(content)) if row.cells.len() != 9 => whole(content),
        (None, Some(content)) => whole(content),
        (Some(row), _) if row.cells.len() >= WHOLE_PUZZLE && cells::size_for(row.cells.len()).is_some() => {
            whole(cells::in_line(&row.cells))
        }
        _ if !puzzles.is_empty() => Line::Puzzles(puzzles),
        _ if is_date(line) => Line::Words,
        // A column for each cell of a puzzle, and as many again for its solution.
        (Some(row), _) if row.cells.len() == 2 * 81 => {
            Line::Puzzles(row.cells.chunks(81).map(|half| Found::new(number, cells::in_line(half))).collect())
        }
        (Some(row), _) if row.cells.len() >= WHOLE_PUZZLE => whole(cells::in_line(&row.cells)),
        (Some(row), _) => Line::Row(row),
        _ if line.chars().filter(|symbol| symbol.is_alphanumeric()).count() < 2 => Line::Ignored,
        _ => Line::Words,
    }
}

/// Whether a line is a comment. A line that starts with `#` may instead use it as the mark for an empty cell.
fn is_comment(line: &str) -> bool {
    let cells = || line.chars().filter(|&symbol| !matches!(symbol, ' ' | '\t' | ',' | ';') && !is_bar(symbol));
    let are_cells = || {
        let count = cells().count();
        (cells::is_size(count) || count > 16 && cells::size_for(count).is_some())
            && cells().all(|symbol| matches!(symbol, '#' | '1'..='9'))
    };
    line.starts_with("//") || line.starts_with('#') && !are_cells()
}

/// Whether a line starts with a date. One in this century cannot be a row, which would mark its empty cells both with 0
/// and with the date's separator.
fn is_date(line: &str) -> bool {
    static DATE: LazyLock<Option<Regex>> = LazyLock::new(|| {
        Regex::new(r"^[^0-9]*(20[0-9]{2}([-./][0-9]{1,2}){2}|([0-9]{1,2}[-./]){2}20[0-9]{2})($|[\sT,;:])").ok()
    });
    line.contains("20") && DATE.as_ref().is_some_and(|date| date.is_match(line))
}

/// Rows as source code writes them, one or several to a line.
fn in_brackets(number: usize, text: &str) -> Option<Vec<Line>> {
    let has_tuples = text.trim_start().starts_with('(') || text.contains("= (");
    let is_bracket = |symbol| matches!(symbol, '[' | ']' | '{' | '}') || has_tuples && matches!(symbol, '(' | ')');
    if !text.contains(is_bracket) || text.contains(is_bar) || is_comment(text.trim()) {
        return None;
    }
    let pieces = text.split(is_bracket).map(|piece| classify(number, piece.trim_matches([' ', '\t', ',', ';'])));
    let lines: Vec<Line> = pieces.filter(|line| matches!(line, Line::Row(_) | Line::Puzzles(_))).collect();
    (!lines.is_empty()).then_some(lines)
}
