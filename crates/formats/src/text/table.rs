//! Delimited files whose header says what each column holds.

use std::collections::HashSet;

use super::found::Found;
use super::lines::fields::{self, DELIMITERS};
use super::name::{Name, Role};
use super::node::{Node, Value};
use super::remark;
use super::{Unreadable, documents, lines};

/// A quoted field may hold a grid with a frame.
const MOST_LINES_IN_A_RECORD: usize = 40;
const LONGEST_NAME: usize = 40;
const CELLS: usize = 81;

#[derive(Default)]
pub struct Table {
    header: Option<(char, Vec<Name>)>,
    /// The first column of cells, in a table that has a column for each cell of a puzzle.
    first_cell: Option<usize>,
}

impl Table {
    /// Reads the header or the record that starts with `line`, and returns its length in bytes and its puzzles. `None`
    /// if the line is not a part of a table.
    pub fn read(&mut self, number: usize, line: &str, ahead: &str) -> Option<(usize, Vec<Found>)> {
        if let Some((delimiter, names, first_cell)) =
            header(line).filter(|(delimiter, ..)| has_record(ahead, *delimiter))
        {
            (self.header, self.first_cell) = (Some((delimiter, names)), first_cell);
            return Some((line.len(), Vec::new()));
        }
        let (delimiter, names) = self.header.as_ref()?;
        let record = |text: &str| {
            let fields = fields::split(text, *delimiter).filter(|fields| fields.len() == names.len())?;
            let node = |(name, text): (&Name, &str)| Node::new(number, Some(name.clone()), Value::Text(text.into()));
            let mut fields: Vec<Node> = names.iter().zip(&fields).map(node).collect();
            if let Some(first) = self.first_cell {
                let cells = Value::List(fields.drain(first..first + CELLS).collect());
                fields.push(Node::new(number, Some(Name::new("puzzle")), cells));
            }
            Some((text.len(), documents::in_record(number, &fields)))
        };
        let read = with_quotes_closed(line, ahead).and_then(record).or_else(|| record(line));
        read.filter(|(_, found)| !found.is_empty()).or_else(|| {
            // The line does not fit the header. Read as a plain line, its puzzle would lose the rule in this column.
            let rule = names
                .iter()
                .find(|name| name.role().is_rule() && name.role() != Role::Kind || remark::names_rule(name.text()))
                .filter(|_| self.first_cell.is_none())?;
            let has_puzzle = line.contains(*delimiter) && !lines::words::read(number, line).is_empty();
            has_puzzle.then(|| (line.len(), vec![Found::unreadable(number, Unreadable::Field(rule.quoted()))]))
        })
    }
}

fn has_record(ahead: &str, delimiter: char) -> bool {
    ahead.lines().skip(1).filter(|line| !line.trim().is_empty()).take(3).any(|line| line.contains(delimiter))
}

fn header(line: &str) -> Option<(char, Vec<Name>, Option<usize>)> {
    if memchr::memchr3(b',', b';', b'\t', line.as_bytes()).or_else(|| line.find('|')).is_none()
        || line.split(DELIMITERS).any(|name| name.len() > LONGEST_NAME)
        || line.bytes().filter(u8::is_ascii_alphabetic).count() < 6 && !line.contains("80")
        || line.starts_with('#')
    {
        return None;
    }
    let delimiter = line.chars().find(|symbol| DELIMITERS.contains(symbol))?;
    let fields = fields::split(line, delimiter)?;
    let names: Vec<Name> = fields.iter().map(Name::new).collect();
    if let Some(first) = first_cell(&names) {
        return Some((delimiter, names, Some(first)));
    }
    let is_word = |name: &&str| name.contains(char::is_alphabetic);
    let words = fields.iter().filter(is_word).count();
    let is_header = words > 1
        && !remark::names_cells(line)
        && !line.contains('[')
        && fields.iter().skip(1).all(|name| name.is_empty() || is_word(&name))
        && names.iter().any(|name| matches!(name.role(), Role::Puzzle | Role::Grid | Role::Solution | Role::Cages));
    is_header.then_some((delimiter, names, None))
}

/// The first of 81 columns that are numbered as cells, as in `c0` or `r1c1`.
fn first_cell(names: &[Name]) -> Option<usize> {
    let is_numbered = |name: &Name| name.key().ends_with(|symbol: char| symbol.is_ascii_digit());
    // pandas calls a column without a name `Unnamed: 0`.
    let first = names.iter().position(|name| is_numbered(name) && !name.key().starts_with("unnamed"))?;
    let cells = names[first..].get(..CELLS).filter(|_| names.len() < 2 * CELLS)?;
    let keys: HashSet<&str> = cells.iter().filter(|name| is_numbered(name)).map(Name::key).collect();
    (keys.len() == CELLS).then_some(first)
}

/// The line and those after it, if a quoted field goes on in them.
fn with_quotes_closed<'a>(line: &str, ahead: &'a str) -> Option<&'a str> {
    let is_odd = |text: &str| text.bytes().filter(|&byte| byte == b'"').count() % 2 == 1;
    let mut rest = ahead.get(line.len() + 1..).filter(|_| is_odd(line))?.split('\n').take(MOST_LINES_IN_A_RECORD);
    let mut length = line.len();
    rest.find(|next| {
        length += 1 + next.len();
        is_odd(next)
    })?;
    ahead.get(..length)
}
