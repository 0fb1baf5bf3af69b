//! Puts rows together into grids. Rows that follow one another stand or fall together, so that a
//! missing row can never pull in one of the next puzzle.

use super::line::Row;
use super::{Found, Unreadable, symbols};

/// A whole number of grids of any size. A longer run of rows is settled in parts.
const LONGEST_RUN: usize = 144 * 16;

#[derive(Default)]
pub struct Block {
    /// The rows since the last blank line, each with its line.
    run: Vec<(usize, Row)>,
    /// The rows before that, if they are too few for a grid.
    begun: Vec<(usize, Row)>,
    has_seen_rows: bool,
}

impl Block {
    pub fn add(&mut self, line: usize, row: Row, found: &mut Found) {
        self.run.push((line, row));
        if self.run.len() == LONGEST_RUN {
            self.pause(found);
        }
    }

    /// A blank line may stand between two bands as well as between two puzzles.
    pub fn pause(&mut self, found: &mut Found) {
        let mut run = std::mem::take(&mut self.run);
        let strokes: Vec<char> = run
            .iter()
            .chain(&self.begun)
            .filter(|(_, row)| !row.is_all_strokes)
            .filter_map(|(_, row)| row.stroke)
            .collect();
        run.retain(|(_, row)| !row.is_all_strokes || row.stroke.is_some_and(|stroke| strokes.contains(&stroke)));
        if self.begun.is_empty() {
            self.drop_number_on_top(&mut run);
            if run.iter().all(|(_, row)| {
                row.values.len() == 16 && row.values.iter().all(|&value| value <= 4) && !row.is_delimited
            }) {
                return found.extend(run.iter().map(|(line, row)| (*line, symbols::givens(&row.values))));
            }
        }
        if self.begun.len() + run.len() > size_of(&self.begun) {
            self.settle(found);
        }
        self.begun.extend(run);
        if self.begun.len() >= size_of(&self.begun) {
            self.settle(found);
        }
    }

    pub fn finish(&mut self, found: &mut Found) {
        self.pause(found);
        self.settle(found);
    }

    /// A count or a year above the first puzzle looks like a short row.
    fn drop_number_on_top(&mut self, run: &mut Vec<(usize, Row)>) {
        let Some((_, first)) = run.first().filter(|_| !std::mem::replace(&mut self.has_seen_rows, true)) else {
            return;
        };
        let width = first.values.len();
        if width < 9 && !first.is_delimited && run.get(1).is_none_or(|(_, next)| next.values.len() != width) {
            run.remove(0);
        }
    }

    fn settle(&mut self, found: &mut Found) {
        let rows = std::mem::take(&mut self.begun);
        let (Some(&(start, _)), size) = (rows.first(), size_of(&rows)) else { return };
        if !rows.len().is_multiple_of(size) {
            return found.push_back((start, Err(Unreadable::RowCount { rows: rows.len(), expected: size })));
        }
        for rows in rows.chunks(size) {
            let read = match rows.iter().find(|(_, row)| row.values.len() != size) {
                Some(&(line, ref row)) => Err(Unreadable::RowLength { line, cells: row.values.len(), expected: size }),
                None => symbols::givens(&rows.iter().flat_map(|(_, row)| &row.values).copied().collect::<Vec<_>>()),
            };
            found.push_back((rows[0].0, read));
        }
    }
}

/// The width that most of the first rows have, or 9 if no grid has that.
fn size_of(rows: &[(usize, Row)]) -> usize {
    let widths = || rows.iter().take(9).map(|(_, row)| row.values.len());
    let commonest = widths().max_by_key(|&width| widths().filter(|&other| other == width).count());
    commonest.filter(|&width| symbols::is_size(width)).unwrap_or(9)
}
