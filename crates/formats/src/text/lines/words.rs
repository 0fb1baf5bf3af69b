//! Finds puzzles that are one word of their line, beside other words such as a hash, a rating or a solution.

use super::row::is_bar;

use crate::text::found::Found;
use crate::text::rules::Rules;
use crate::text::{Unreadable, cells, programs, word};

pub fn read(line: usize, text: &str) -> Vec<Found> {
    let setters = programs::f_puzzles::link::read(line, text);
    if !setters.is_empty() {
        return setters;
    }
    if let Some(found) = text.split([' ', '\t', '"']).find_map(|word| programs::solo::read(line, word)) {
        return vec![found];
    }
    let is_separator = |symbol: char| matches!(symbol, ',' | ';' | '"' | '\'' | '\0'..=' ') || is_bar(symbol);
    let columns: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    let (mut found, mut regions, mut strange) = (Vec::new(), None, None);
    for (column, &word) in columns.iter().enumerate() {
        if let Some(in_link) = programs::link::read(line, word) {
            found.extend(in_link);
        } else if let Some(map) = cells::region_map(word.as_bytes()).filter(|_| columns.len() > 1) {
            regions = Some(map);
        } else {
            let before = found.len();
            found.extend(word::in_column(word, columns.len() > 1).map(|content| Found::new(line, content)));
            strange = strange.or((found.len() == before && word.len() >= 81).then_some((column + 1, word)));
        }
    }
    // If the puzzle is not understood, report that, instead of returning its solution as the puzzle.
    if let Some((column, word)) = strange.filter(|_| found.iter().all(Found::is_full))
        && (!found.is_empty() || word.len() == 81 && word.contains(char::is_alphanumeric))
    {
        return vec![Found::unreadable(line, Unreadable::Column(column))];
    }
    if let Some(regions) = regions {
        let rules = Ok(Rules::of_regions(regions));
        found.iter_mut().for_each(|found| found.obey(&rules));
    }
    without_companions(found)
}

fn without_companions(mut found: Vec<Found>) -> Vec<Found> {
    if found.len() > 1 {
        if found.iter().any(Found::is_open) {
            found.retain(|found| !found.is_doubtful());
        }
        if !found.iter().all(Found::is_full) {
            found.retain(|found| !found.is_full());
        }
        found.dedup_by(|later, puzzle| puzzle.is_open() && puzzle.leads_to(later));
    }
    found
}
