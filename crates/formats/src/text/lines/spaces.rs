//! Grids whose empty cells are spaces. Only its neighbours tell such a row from a number, so lines are collected
//! and then passed on, with dots for the empty cells if they make a grid.

use super::fields::DELIMITERS;
use super::row::is_bar;
use crate::text::Unreadable;
use crate::text::cells::{self, Content, Token};

const MOST_HELD: usize = 1024;
/// A longer line without bars is a whole puzzle.
const WIDEST_ROW: usize = 40;

#[derive(Default)]
pub struct Spaces {
    lines: Vec<(usize, String)>,
}

/// Whether a line has only digits, spaces and bars, apart from at most one mistyped letter.
fn is_bare(text: &str) -> bool {
    let mut others = text.chars().filter(|&symbol| !matches!(symbol, ' ' | '1'..='9') && !is_bar(symbol));
    others.next().is_none_or(|slip| slip.is_ascii_alphabetic() && !cells::is_mark(slip) && others.next().is_none())
}

/// Each digit with its place in the line.
fn digits(text: &str) -> impl Iterator<Item = (usize, char)> {
    text.chars().enumerate().filter(|(_, symbol)| symbol.is_ascii_alphanumeric())
}

impl Spaces {
    /// Holds a line back if it may be a part of such a grid, and returns whether it did.
    pub fn collect(&mut self, number: usize, text: &str) -> bool {
        let is_row = is_bare(text) && (text.trim_end().len() <= WIDEST_ROW || text.contains(is_bar));
        let may_belong = is_row || !self.lines.is_empty() && !text.contains(char::is_alphanumeric);
        if may_belong {
            self.lines.push((number, text.into()));
        }
        may_belong
    }

    /// Releases the older half of the held lines, if too many are held.
    pub fn release_some(&mut self) -> Vec<(usize, String)> {
        if self.lines.len() < MOST_HELD {
            return Vec::new();
        }
        let newer = self.lines[MOST_HELD / 2..].to_vec();
        let mut older = self.release();
        older.truncate(MOST_HELD / 2);
        self.lines = newer;
        older
    }

    pub fn release(&mut self) -> Vec<(usize, String)> {
        let lines = std::mem::take(&mut self.lines);
        if lines.is_empty() { lines } else { with_dots(&lines).unwrap_or(lines) }
    }
}

fn with_dots(lines: &[(usize, String)]) -> Option<Vec<(usize, String)>> {
    let has_digits = |text: &str| digits(text).next().is_some();
    let rows: Vec<&str> = lines.iter().map(|(_, text)| &**text).filter(|text| has_digits(text)).collect();
    // The highest digit tells the size. A solved row is not short, and so has no empty cells to fill.
    let has = |digits: &[char]| rows.iter().any(|row| row.contains(digits) && row.trim_end().contains(' '));
    let size = if has(&['7', '8', '9']) {
        9
    } else if has(&['5', '6']) {
        6
    } else {
        4
    };
    let short: Vec<&str> = rows.iter().copied().filter(|row| digits(row).count() < size).collect();
    if short.len() < size.div_ceil(2) || short.iter().filter(|row| row.trim_end().contains(' ')).count() < 2 {
        return None;
    }
    let places = || short.iter().flat_map(|row| digits(row)).map(|(place, _)| place);
    let (first, last) = (places().min()?, places().max()?);
    let step = if last - first < size { 1 } else { 2 };
    let indent = if last < size * step { first % step } else { first };
    let column = |place: usize| place.checked_sub(indent).filter(|place| place % step == 0).map(|place| place / step);
    let is_framed = short.iter().any(|row| row.contains(is_bar));
    // An editor may have trimmed an empty row to nothing.
    let span = lines.iter().position(|(_, it)| has_digits(it))?..=lines.iter().rposition(|(_, it)| has_digits(it))?;
    let is_in_lone_grid = |index| span.clone().count() == size && span.contains(&index);
    // A table in Markdown may start with an empty header, above a rule.
    let mut framed = lines.iter().map(|(_, text)| text).enumerate().filter(|(_, text)| text.contains(is_bar));
    let header = framed.next().filter(|(index, _)| index < span.start()).map(|(index, _)| index);
    let header = header.filter(|_| framed.next().is_some_and(|(_, text)| text.contains("--")));
    let fill = |index, text: &str| match is_framed {
        _ if !is_bare(text) || digits(text).count() >= size => None,
        true if header == Some(index) => None,
        true => in_frame(text, size),
        false if !has_digits(text) && text.len() < size && !is_in_lone_grid(index) => None,
        false => place(size, digits(text).map(|(at, digit)| Some((column(at)?, digit)))),
    };
    let filled =
        |(index, (number, text)): (usize, &(usize, String))| (*number, fill(index, text).unwrap_or(text.clone()));
    Some(lines.iter().enumerate().map(filled).collect())
}

/// Fills a framed row's empty cells with dots. Bars stand between the boxes or between all cells, and the space between
/// two bars is shared evenly.
fn in_frame(text: &str, size: usize) -> Option<String> {
    let mut pieces: Vec<&str> = text.split(is_bar).collect();
    let counts = [size.isqrt(), size];
    if counts.contains(&pieces.len().saturating_sub(2))
        && pieces[0].trim().is_empty()
        && pieces[pieces.len() - 1].trim().is_empty()
    {
        pieces = pieces[1..pieces.len() - 1].to_vec();
    }
    let cells = counts.contains(&pieces.len()).then(|| size / pieces.len())?;
    let fill = |(index, piece): (usize, &&str)| {
        // The last piece may have lost its trailing spaces, so the second one gives the width.
        let width = if index == 0 { piece.len() } else { pieces[1].len() };
        place(cells, digits(piece).map(|(at, digit)| Some(((at * cells).checked_div(width)?, digit))))
    };
    pieces.iter().enumerate().map(fill).collect()
}

/// Puts digits at their indexes in `count` cells, with dots in the rest. `None` unless each has a cell of its own.
fn place(count: usize, digits: impl Iterator<Item = Option<(usize, char)>>) -> Option<String> {
    let mut cells = vec!['.'; count];
    for placed in digits {
        let (index, digit) = placed?;
        *cells.get_mut(index).filter(|cell| **cell == '.')? = digit;
    }
    Some(cells.into_iter().collect())
}

/// A whole puzzle in the first 81 characters of a line or a field, or a small one that fills it.
pub fn in_line(text: &str) -> Option<Content> {
    const CELLS: usize = 81;
    let tokens = |run: &str| run.matches(|_| true).map(Token::of_word).collect::<Vec<_>>();
    text.split(DELIMITERS).flat_map(|field| field.split('"')).find_map(|field| {
        let (run, rest) = field.split_at(field.find(|it| !matches!(it, ' ' | '1'..='9')).unwrap_or(field.len()));
        // Digits at both odd and even places are not a row with spaces between its cells.
        let is_packed = (0..2).all(|parity| digits(run).any(|(place, _)| place % 2 == parity)) && run.contains("  ");
        let fits = |size: u8| digits(run).all(|(_, digit)| digit as u8 - b'0' <= size);
        if rest.is_empty() && is_packed && cells::size_for(run.len()).is_some_and(|size| size < 9 && fits(size)) {
            return Some(cells::in_line(&tokens(run)));
        }
        // Anything else is a row, or has its spaces between the cells.
        if run.len() < 64 || !(10..CELLS).contains(&digits(run).count()) || rest.starts_with(['0', '.', '-', '_', '*'])
        {
            return None;
        }
        Some(match run.get(..CELLS).filter(|_| run.trim_end().len() <= CELLS) {
            Some(run) => cells::in_line(&tokens(run)),
            None if run.len() < CELLS => cells::damaged(Unreadable::CellCount(run.len()), &tokens(run)),
            None => cells::damaged(Unreadable::CellCount(run.trim_end().len()), &tokens(run.trim_end())),
        })
    })
}
