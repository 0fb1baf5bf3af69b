//! Says what one line is, without looking at its neighbours.

use super::symbols::{self, is_bar, value};
use super::{Content, Unreadable};
use crate::sudoku::code;

const CELLS: usize = 81;
/// A run of this many cells is no row, and is meant as a whole puzzle.
const WHOLE_PUZZLE: usize = 20;

pub enum Line {
    Blank,
    /// A part of a frame, or a comment.
    Rule,
    /// A title or a footer.
    Words,
    Section {
        is_saved_state: bool,
    },
    Row(Row),
    Puzzle(Box<Result<Content, Unreadable>>),
    Xml,
    Json,
}

pub struct Row {
    pub values: Vec<u8>,
    /// The mark that it uses for an empty cell, if that could also draw a frame.
    pub stroke: Option<char>,
    /// It is nothing but such marks, so it may be a part of a frame.
    pub is_all_strokes: bool,
    /// Its cells are the fields of a spreadsheet.
    pub is_delimited: bool,
}

pub fn classify(raw: &str) -> Line {
    let line = raw.trim();
    let after_bracket = line.strip_prefix('[').map(str::trim_start);
    match after_bracket {
        _ if raw.trim_matches(' ').is_empty() => return Line::Blank,
        _ if line.starts_with('#') || line.starts_with("//") => return Line::Rule,
        _ if ["<?xml", "<opensudoku", "<game"].iter().any(|start| line.starts_with(start)) => return Line::Xml,
        Some(name) if name.starts_with(char::is_alphabetic) && !name.starts_with("null") => {
            return Line::Section { is_saved_state: ["State]", "PencilMarks]"].contains(&name) };
        }
        _ if line.starts_with(['{', '[']) => return Line::Json,
        _ => {}
    }
    let cells = row(raw.split('#').next().unwrap_or_default());
    if is_frame(line) && !cells.as_ref().is_some_and(|row| symbols::is_size(row.values.len())) {
        return Line::Rule;
    }
    let whole = match &cells {
        Some(row) if row.is_delimited && row.values.len() < WHOLE_PUZZLE => None,
        _ => in_a_word(line).or_else(|| with_spaces_for_cells(raw)),
    };
    match (whole, cells) {
        (Some(content), _) => Line::Puzzle(Box::new(content)),
        (None, Some(row)) if row.values.len() >= WHOLE_PUZZLE => Line::Puzzle(Box::new(symbols::givens(&row.values))),
        (None, Some(row))
            if row.is_delimited && !symbols::is_size(row.values.len()) && line.chars().all(is_delimiter) =>
        {
            Line::Blank
        }
        (None, Some(row)) if row.values.len() >= 4 => Line::Row(row),
        _ => smallest_with_comment(line).map_or(Line::Words, |values| Line::Puzzle(Box::new(symbols::givens(&values)))),
    }
}

fn is_delimiter(symbol: char) -> bool {
    matches!(symbol, '\t' | ',' | ';')
}

fn is_frame(line: &str) -> bool {
    let is_stroke =
        |symbol: char| matches!(symbol, '-' | '+' | '*' | '=' | '_' | '~' | '\u{2500}'..='\u{257f}') && !is_bar(symbol);
    line.contains(is_stroke)
        && line.chars().all(|it| is_stroke(it) || is_bar(it) || matches!(it, ' ' | '.' | ':' | '\''))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|symbol: char| symbol.is_whitespace() || ",;\"'=&?/:#|()<>".contains(symbol))
        .filter(|word| !word.is_empty())
}

/// A puzzle among other words: a hash, a rating, a solution, or the rest of a link. The solution
/// never stands in for a puzzle that is damaged.
fn in_a_word(line: &str) -> Option<Result<Content, Unreadable>> {
    let mut full_grid = None;
    for word in words(line) {
        let (length, is_plain) = (word.chars().count(), |symbol: &char| value(*symbol).is_some_and(|value| value <= 9));
        let plain = word.chars().filter(is_plain).count();
        let is_large = length > 100 && word.chars().filter_map(value).count() * 10 >= length * 9;
        if word.starts_with("AQ")
            && length >= 12
            && word.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it))
        {
            return Some(code::decode(word).map(Content::Code).map_err(Into::into));
        }
        if word.split_once(['E', 'e']).is_some_and(|(_, power)| power.starts_with('+') && power.len() == 3)
            && word.parse::<f64>().is_ok()
        {
            return Some(Err(Unreadable::Rounded(word.chars().take(30).collect())));
        }
        if (length >= WHOLE_PUZZLE && plain * 10 >= length * 9 || is_large)
            && !word.chars().all(|it| "-_*".contains(it))
        {
            match symbols::word(word) {
                Ok(values) if !values.contains(&0) => full_grid = full_grid.or(Some(values)),
                read => return Some(read.and_then(|values| symbols::givens(&values))),
            }
        }
    }
    full_grid.map(|values| symbols::givens(&values))
}

/// A line whose empty cells are spaces: exactly its first 81 characters.
fn with_spaces_for_cells(raw: &str) -> Option<Result<Content, Unreadable>> {
    let length = raw.find(|symbol| !matches!(symbol, ' ' | '1'..='9')).unwrap_or(raw.len());
    let (cells, rest) = raw.split_at(length);
    let digits = cells.bytes().filter(u8::is_ascii_digit).count();
    // Anything else is a row, or has its spaces between the cells.
    if length < 64 || !(10..CELLS).contains(&digits) || rest.starts_with(|it| value(it) == Some(0) || is_bar(it)) {
        return None;
    }
    Some(match cells.get(..CELLS).filter(|_| cells.trim_end().len() <= CELLS) {
        Some(cells) => symbols::givens(&cells.chars().map(|symbol| value(symbol).unwrap_or(0)).collect::<Vec<_>>()),
        None => Err(Unreadable::CellCount(if length < CELLS { length } else { cells.trim_end().len() })),
    })
}

fn smallest_with_comment(line: &str) -> Option<Vec<u8>> {
    words(line).next().and_then(|first| symbols::word(first).ok())
}

fn row(line: &str) -> Option<Row> {
    let fields = line.chars().find(|&symbol| is_delimiter(symbol)).and_then(|delimiter| {
        let field = |text: &str| match text.trim().trim_matches('"').trim() {
            "" => Some(0),
            cell => one_cell(cell),
        };
        line.split(delimiter).map(field).collect::<Option<Vec<u8>>>()
    });
    let words: Vec<&str> = line
        .split(|it: char| it.is_whitespace() || is_bar(it) || ",;/\"".contains(it))
        .filter(|it| !it.is_empty())
        .collect();
    let is_delimited = fields.is_some();
    let numbers = || words.iter().map(|word| one_cell(word)).collect::<Option<Vec<u8>>>().filter(|_| words.len() > 9);
    let marks = || {
        words
            .iter()
            .map(|word| pencil_marks(word))
            .collect::<Option<Vec<u8>>>()
            .filter(|_| words.len() == 9 && line.contains(is_bar))
    };
    let characters = || words.iter().flat_map(|word| word.chars()).map(value).collect::<Option<Vec<u8>>>();
    let values = fields.or_else(numbers).or_else(marks).or_else(characters)?;
    // Letters are digits only in the large sizes; elsewhere they spell words such as "Face".
    if values.len() < 12 && values.iter().filter(|&&value| value > 9).count() > 1 {
        return None;
    }
    let stroke = line.chars().find(|symbol| "-_*".contains(*symbol));
    let is_all_strokes = stroke.is_some() && !is_delimited && values.iter().all(|&value| value == 0);
    Some(Row { values, stroke, is_all_strokes, is_delimited })
}

fn one_cell(word: &str) -> Option<u8> {
    let mut symbols = word.chars();
    match (symbols.next()?, symbols.next()) {
        (only, None) => value(only),
        _ => word.parse().ok().filter(|value| (10..=16).contains(value)),
    }
}

/// A list of candidates, in rising order, is an empty cell.
fn pencil_marks(word: &str) -> Option<u8> {
    let is_list = word.len() > 1
        && word.bytes().all(|byte| (b'1'..=b'9').contains(&byte))
        && word.bytes().is_sorted_by(|a, b| a < b);
    if is_list { Some(0) } else { one_cell(word).filter(|&value| value <= 9) }
}
