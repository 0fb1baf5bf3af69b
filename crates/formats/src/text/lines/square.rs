//! Lines that together are a square of labels, and not of digits: a map of regions or cages, or a killer's pointers.

use engine::Grid;

use super::row::is_bar;
use crate::text::cells::{self, Content};
use crate::text::found::Found;
use crate::text::programs::killer;
use crate::text::remark::Remarks;

/// Reads the square that starts `ahead`, and says how many bytes it has.
pub fn read(line: usize, ahead: &str) -> Option<(usize, Found)> {
    let mut lines = ahead.split('\n');
    let first = lines.next().filter(|first| first.len() <= 80)?;
    let (mut all, mut length) = (labels(first).filter(|row| may_start(row))?, first.len());
    let (size, mut skipped) = (all.len(), 0);
    for text in lines.take(3 * size) {
        skipped += 1 + text.len();
        match labels(text).filter(|row| row.len() == size) {
            _ if all.len() == size * size || all.iter().filter(|&&label| label == "0").count() > size => break,
            _ if !text.contains(|it: char| it.is_alphanumeric() || "<>^".contains(it)) => {}
            Some(row) => (all, length) = ([all, row].concat(), length + std::mem::take(&mut skipped)),
            None => break,
        }
    }
    let as_map = || {
        let values: Vec<u8> = cells::region_map(&all)?.iter().map(|region| region + 1).collect();
        Some(Found::new(line, Content::from(Grid::from_values(size as u8, &values)?)))
    };
    // The last row of a puzzle with zeros may stand right above a map, and a line of 16 cells may be a whole puzzle.
    let is_map = || {
        !all[..size].contains(&"0")
            && all.len() >= size * if size < 16 { 3 } else { 8 }
            && cells::are_labels(&all, size)
    };
    let unknown = || is_map().then(|| Found::remarks(line, Remarks::not_understood(first)));
    Some((length, killer::read(line, &all).or_else(as_map).or_else(unknown)?))
}

/// A row of a puzzle repeats no digit but 0, and seldom has only letters.
fn may_start(row: &[&str]) -> bool {
    let is_label = |label: &&&str| label.starts_with(|it: char| it.is_alphanumeric() && !cells::is_mark(it));
    cells::commonest(row.iter().filter(is_label)).is_some_and(|(_, times)| times > 1)
        || row.iter().all(|label| label.starts_with(char::is_alphabetic))
        || row.iter().any(|label| matches!(*label, "<" | ">" | "v"))
}

fn labels(text: &str) -> Option<Vec<&str>> {
    let is_gap = |it: char| it.is_whitespace() || is_bar(it);
    let (spaced, packed) = (text.split(is_gap).collect(), text.matches(|it| !is_gap(it)).collect());
    let delimited = text.split(|it| is_gap(it) || matches!(it, ',' | ';')).collect();
    [spaced, delimited, packed].into_iter().find_map(|mut row: Vec<&str>| {
        row.retain(|label| !label.is_empty());
        (cells::is_size(row.len()) && row.iter().all(|label| label.len() <= 2)).then_some(row)
    })
}
