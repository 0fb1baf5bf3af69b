//! Formats that are read line by line: a puzzle a line, rows, frames and delimited files.

mod block;
pub mod fields;
mod headings;
mod row;
mod spaces;
mod square;
pub mod words;

use std::sync::LazyLock;

use regex::Regex;

use self::block::Block;
use self::headings::Heading;
use self::row::{Row, is_bar};
use self::spaces::Spaces;

use super::found::Found;
use super::input::first_line;
use super::name::{Name, Role};
use super::remark::{self, Place, Remarks};
use super::rules::Rules;
use super::{Unreadable, cells};

/// A line with at least this many cells is taken for a whole puzzle, and not for a row.
const WHOLE_PUZZLE: usize = 30;

enum Line {
    Blank,
    /// A frame or a comment, which may stand inside a grid.
    Aside(Remarks),
    /// A title or a footer, which ends a grid.
    Words(Remarks),
    /// The start of a section of an `.sdk` file, and whether that holds a saved game.
    Section(bool),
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
    is_heading_used: bool,
    has_found: bool,
    /// A label such as `Variant` that stood alone, and names the next line.
    label: Option<Name>,
}

impl Lines {
    /// Reads the first line of `ahead`, or several that belong together, and says how many bytes they have.
    pub fn push(&mut self, number: usize, ahead: &str, found: &mut Vec<Found>) -> usize {
        let text = first_line(ahead);
        if let Some((length, square)) = square::read(number, ahead) {
            self.under_heading(found, |lines, found| lines.add_whole(square, found));
            return length;
        }
        let label = self.label.take_if(|_| !text.trim().is_empty()).filter(|_| text.contains(char::is_alphabetic));
        match label.filter(|_| !is_comment(text.trim()) && words::read(number, text).is_empty()) {
            Some(label) => self.push_line(
                number,
                &format!(
                    "{}: {}",
                    label.text().trim_matches(|it: char| !it.is_alphabetic()),
                    text.trim_start_matches([' ', '-'])
                ),
                found,
            ),
            None => self.push_line(number, text, found),
        }
        let name = (text.len() < 20 && text.contains(['v', 'V', 'r', 'R'])).then(|| Name::new(text));
        self.label = name.filter(|name| name.role() == Role::Variant || name.means_rules()).or(self.label.take());
        text.len()
    }

    fn push_line(&mut self, number: usize, text: &str, found: &mut Vec<Found>) {
        let Some(mut heading) = Heading::read(number, text) else {
            return self.under_heading(found, |lines, found| lines.read_line(number, text, found));
        };
        self.under_heading(found, Self::settle);
        let mut own = Vec::new();
        self.read_line(number, text, &mut own);
        if own.iter().any(|found| !found.is_remark()) {
            own.iter_mut().for_each(|found| found.obey(&heading.rules));
            found.append(&mut own);
        } else if self.has_found && (self.heading.is_none() || heading.is_of_cages()) {
            found.push(heading.too_late());
        } else {
            heading.rules.iter_mut().for_each(|rules| own.iter().for_each(|it| rules.remarks.add(&it.rules.remarks)));
            // Two headings with no puzzle between them both hold.
            let unused = self.heading.take().filter(|_| !std::mem::take(&mut self.is_heading_used));
            self.heading = Some(heading.after(unused));
        }
    }

    /// Ends the lines before a document or a record of a table, and gives the rules that their heading has for it.
    pub fn hand_over(&mut self, found: &mut Vec<Found>) -> Result<Rules, Unreadable> {
        self.under_heading(found, Self::settle);
        (self.has_found, self.is_heading_used) = (true, self.heading.is_some());
        self.heading.as_ref().map_or_else(|| Ok(Rules::default()), |heading| heading.rules.clone())
    }

    pub fn finish(&mut self, found: &mut Vec<Found>) {
        self.under_heading(found, Self::settle);
        let unused = self.heading.take().filter(|it| !self.is_heading_used && (self.has_found || it.rules.is_err()));
        found.extend(unused.map(Heading::too_late));
    }

    fn under_heading(&mut self, found: &mut Vec<Found>, read: impl FnOnce(&mut Self, &mut Vec<Found>)) {
        let before = found.len();
        read(self, found);
        if found[before..].iter().any(|found| !found.is_remark()) {
            (self.has_found, self.is_heading_used) = (true, self.heading.is_some());
        }
        if let Some(heading) = &self.heading {
            found[before..].iter_mut().filter(|it| !it.is_remark()).for_each(|found| found.obey(&heading.rules));
        }
    }

    fn add_whole(&mut self, whole: Found, found: &mut Vec<Found>) {
        self.settle(found);
        found.push(whole);
    }

    fn read_line(&mut self, number: usize, text: &str, found: &mut Vec<Found>) {
        if self.saved_rows_to_come == 0
            && let Some(content) = cells::in_plain_line(text)
        {
            self.add_whole(Found::new(number, content), found);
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
        let lines = in_brackets(number, text).unwrap_or_else(|| vec![classify(number, text)]);
        lines.into_iter().for_each(|line| self.add(number, line, found));
    }

    fn add(&mut self, number: usize, line: Line, found: &mut Vec<Found>) {
        match line {
            Line::Aside(remarks) | Line::Words(remarks) if !remarks.is_empty() => {
                self.block.finish(found);
                found.push(Found::remarks(number, remarks));
            }
            Line::Aside(_) => {}
            Line::Blank => self.block.note_gap(),
            Line::Section(is_saved_state) => {
                self.block.finish(found);
                self.saved_rows_to_come = if is_saved_state { 9 } else { 0 };
            }
            Line::Puzzles(state) if self.saved_rows_to_come == 9 && state.iter().all(|it| it.givens().is_some()) => {
                self.saved_rows_to_come = 0;
            }
            Line::Row(row) if self.saved_rows_to_come > 0 && row.cells.len() == 9 => self.saved_rows_to_come -= 1,
            Line::Row(row) => {
                let remarks = in_comment(&row.text);
                found.extend((!remarks.is_empty()).then(|| Found::remarks(number, remarks)));
                self.block.add(row, found);
            }
            Line::Words(_) => {
                self.saved_rows_to_come = self.saved_rows_to_come.saturating_sub(1);
                self.block.finish(found);
            }
            Line::Puzzles(puzzles) => {
                self.block.finish(found);
                found.extend(puzzles);
            }
        }
    }
}

/// The puzzles in one value of a document or a table, which is read as a little file. They all get its line. If it has
/// none, the caller has to judge its text.
pub fn in_value(line: usize, mut text: &str) -> Vec<Found> {
    let (mut lines, mut found, mut remarks) = (Lines::default(), Vec::new(), Remarks::default());
    if text.len() < 12 {
        return found;
    }
    while !text.is_empty() {
        text = text.get(lines.push(line, text, &mut found) + 1..).unwrap_or_default();
    }
    lines.finish(&mut found);
    found.extract_if(.., |found| found.is_remark()).for_each(|found| remarks.add(&found.rules.remarks));
    if found.iter().all(|found| found.is_refused() && found.doubt().is_some()) {
        found.clear();
    }
    found.iter_mut().for_each(|found| found.rules.remarks.add(&remarks));
    found
}

/// The cells of a value that is one row.
pub fn row_in(text: &str) -> Option<Vec<cells::Token>> {
    let is_spaced = matches!(text.len(), 4 | 6 | 9)
        && text.contains(' ')
        && text.bytes().all(|it| matches!(it, b' ' | b'1'..=b'9'));
    Row::read(0, &if is_spaced { text.replace(' ', ".") } else { text.into() }).map(|row| row.cells)
}

fn classify(number: usize, text: &str) -> Line {
    let line = text.trim();
    if text.trim_matches(' ').is_empty() {
        return Line::Blank;
    }
    let remarks = || remark::in_line(line, Place::Alone);
    if is_comment(line) {
        // As in `#12`, a number is a puzzle's label.
        let (label, rest) = line.split_once([' ', '\t', ':']).unwrap_or_default();
        let is_numbered = label.strip_prefix('#').is_some_and(|it| it.trim_end_matches('.').parse::<u32>().is_ok());
        let puzzles = if is_numbered { words::read(number, rest) } else { Vec::new() };
        return if puzzles.iter().all(Found::is_doubtful) { Line::Aside(remarks()) } else { Line::Puzzles(puzzles) };
    }
    if let Some(name) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'))
        && name.starts_with(char::is_alphabetic)
        && !name.contains([']', ','])
        && remarks().is_empty()
    {
        return Line::Section(["State", "PencilMarks"].contains(&name));
    }
    let puzzles = words::read(number, line);
    if puzzles.iter().any(|found| found.givens().is_some()) {
        return Line::Puzzles(puzzles);
    }
    let row = Row::read(number, text);
    let with =
        |content, remarks| Line::Puzzles(vec![Found { line: number, content, rules: Rules::of_remarks(remarks) }]);
    let whole = |content| with(content, in_comment(text));
    match (row, spaces::in_line(text)) {
        (Some(row), _) if row.is_frame() => Line::Aside(remarks()),
        (Some(row), _) if row.is_blank() && !cells::is_size(row.cells.len()) => Line::Blank,
        (Some(row), _) if row.cells.len() >= WHOLE_PUZZLE && row.is_header() => Line::Words(Remarks::default()),
        (row, Some(content)) if row.as_ref().is_none_or(|row| row.cells.len() != 9) => {
            with(content, remark::in_text(text, Place::Columns))
        }
        (Some(row), _) if row.cells.len() >= WHOLE_PUZZLE && cells::size_for(row.cells.len()).is_some() => {
            whole(cells::in_line(&row.cells))
        }
        _ if !puzzles.is_empty() => Line::Puzzles(puzzles),
        _ if is_date(line) => Line::Words(remarks()),
        // A column for each cell of a puzzle, and as many again for its solution.
        (Some(row), _) if row.cells.len() == 2 * 81 => {
            Line::Puzzles(row.cells.chunks(81).map(|half| Found::new(number, cells::in_line(half))).collect())
        }
        (Some(row), _) if row.cells.len() >= WHOLE_PUZZLE => whole(cells::in_line(&row.cells)),
        (Some(row), _) => Line::Row(Row { text: text.into(), ..row }),
        _ if line.chars().filter(|symbol| symbol.is_alphanumeric()).count() < 2 => Line::Aside(remarks()),
        _ => Line::Words(remarks()),
    }
}

/// The remarks on a comment at the end of a row.
fn in_comment(row: &str) -> Remarks {
    let comment = row.split_once("//").or_else(|| row.split_once('#'));
    comment.map(|(_, comment)| remark::in_text(comment, Place::Comment)).unwrap_or_default()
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
        Regex::new(r"^[^0-9]*(20[0-9]{2}([-./][0-9]{1,2}){2}|([0-9]{1,2}[-./]){2}20[0-9]{2})($|[ \tT,;:])").ok()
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
    let (mut lines, mut rest) = (Vec::new(), String::new());
    for piece in text.split(is_bracket) {
        match classify(number, piece.trim_matches([' ', '\t', ',', ';'])) {
            line @ (Line::Row(_) | Line::Puzzles(_)) => lines.push(line),
            _ => rest += &format!("{piece} "),
        }
    }
    (!lines.is_empty()).then(|| lines.into_iter().chain([Line::Aside(remark::in_line(&rest, Place::Alone))]).collect())
}
