//! Finds puzzles that are one word of their line, beside other words such as a hash, a rating or a solution.

use super::row::is_bar;
use crate::text::found::Found;
use crate::text::programs::{hodoku, killer, link, packed, solo};
use crate::text::remark::{self, Place};
use crate::text::rules::Rules;
use crate::text::{cells, word};

pub fn read(line: usize, text: &str) -> Vec<Found> {
    let (mut found, mut rest, mut regions) = (Vec::new(), Rest(text.into()), None);
    rest.take(|text| packed::read(line, text), &mut found);
    rest.take(|text| killer::in_line(line, text), &mut found);
    rest.take(
        |text| text.split([' ', '\t', '"']).filter_map(|it| Some((it, solo::read(line, it)?))).collect(),
        &mut found,
    );
    let is_separator = |symbol: char| matches!(symbol, ',' | ';' | '"' | '\'' | '`' | '\0'..=' ') || is_bar(symbol);
    let has_columns = text.split(is_separator).filter(|word| !word.is_empty()).nth(1).is_some();
    let others = std::mem::take(&mut rest.0);
    rest.0.clone_from(&others);
    for word in others.split(is_separator).filter(|word| !word.is_empty()) {
        let read: Vec<(&str, Found)> = if let Some(in_link) = link::read(line, word) {
            in_link.into_iter().map(|found| (word, found)).collect()
        } else if let Some(map) = cells::region_map(word.as_bytes()).filter(|_| has_columns && regions.is_none()) {
            regions = Some(map);
            rest.erase(&others, word);
            continue;
        } else {
            word::in_column(word, has_columns).map(|(word, content)| (word, Found::new(line, content))).collect()
        };
        read.iter().for_each(|(word, _)| rest.erase(&others, word));
        found.extend(read.into_iter().map(|(_, found)| found));
    }
    if let Some(regions) = regions.filter(|_| !found.is_empty()) {
        let rules = Ok(Rules::of_regions(regions));
        found.iter_mut().for_each(|found| found.obey(&rules));
    }
    if !found.is_empty() {
        let remarks = remark::in_line(&rest.0, Place::Columns);
        found.iter_mut().for_each(|found| found.rules.remarks.add(&remarks));
        hodoku::delete_candidates(text, &mut found[0]);
    }
    without_companions(found)
}

/// A line in which spaces replace whatever has been read.
struct Rest(String);

impl Rest {
    fn take(&mut self, read: impl Fn(&str) -> Vec<(&str, Found)>, found: &mut Vec<Found>) {
        let text = self.0.clone();
        for (part, puzzle) in read(&text) {
            self.erase(&text, part);
            found.push(puzzle);
        }
    }

    /// `part` is a slice of `copy`, which has the same length as the line.
    fn erase(&mut self, copy: &str, part: &str) {
        let start = part.as_ptr().addr() - copy.as_ptr().addr();
        self.0.replace_range(start..start + part.len(), &" ".repeat(part.len()));
    }
}

fn without_companions(mut found: Vec<Found>) -> Vec<Found> {
    if found.len() > 1 {
        if found.iter().any(Found::is_open) {
            found.retain(|found| !found.is_doubtful() || found.is_refused());
        }
        if !found.iter().all(Found::is_full) {
            found.retain(|found| !found.is_full() || found.is_foreign());
        }
        found.dedup_by(|later, puzzle| puzzle.is_open() && puzzle.leads_to(later) && !later.is_complete());
    }
    found
}
