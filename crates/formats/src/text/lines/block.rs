//! Puts rows together into grids. Consecutive rows are accepted or refused together, so that a grid with a missing row
//! never takes one from the next puzzle.

use std::cmp::Reverse;

use engine::Variant;

use super::row::Row;
use crate::text::Unreadable;
use crate::text::cells::{self, Content, Token};
use crate::text::found::Found;
use crate::text::remark::{self, Place, Remarks};

/// The most rows that are judged together. It is a multiple of every size of grid, so no grid is split.
const LONGEST_RUN: usize = 144 * 4;
/// How many nearby rows are looked at to decide what a row is.
const NEIGHBOURS: usize = 5;
/// More rows than this that make no grid are reported, though each could be a title.
const MOST_TITLES: usize = 3;

/// The rows that have been read and not yet made into grids.
#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
    has_gap: bool,
}

impl Block {
    pub fn add(&mut self, row: Row, found: &mut Vec<Found>) {
        self.rows.push(Row { follows_gap: std::mem::take(&mut self.has_gap), ..row });
        if self.rows.len() >= 4 * LONGEST_RUN {
            self.settle(2 * LONGEST_RUN, found);
        }
    }

    /// Records a blank line, which may stand between two bands of one grid as well as between two puzzles.
    pub fn note_gap(&mut self) {
        self.has_gap = true;
    }

    pub fn finish(&mut self, found: &mut Vec<Found>) {
        if !self.rows.is_empty() {
            self.settle(0, found);
        }
    }

    /// Turns rows into grids or errors, until at most `keep` are left.
    fn settle(&mut self, keep: usize, found: &mut Vec<Found>) {
        self.drop_frames();
        self.drop_margins();
        let (mut done, mut passed_over) = (0, 0);
        while self.rows.len() - done > keep {
            let (rows, before) = (&self.rows[done..], found.len());
            let count = Pending::of(rows).settle(found);
            let with_digits = rows[..count].iter().filter(|row| row.cells.iter().any(Token::is_digit)).count();
            let sum =
                if found[before..].iter().any(|found| !found.is_remark()) { 0 } else { passed_over + with_digits };
            if passed_over <= MOST_TITLES && sum > MOST_TITLES {
                found.push(Found::remarks(rows[0].line, Remarks::not_understood(&rows[0].text)));
            }
            (done, passed_over) = (done + count, sum);
        }
        self.rows.drain(..done);
    }

    /// A row of strokes is an empty row only where its neighbours use that stroke for their empty cells.
    fn drop_frames(&mut self) {
        let is_frame = |(index, row): (usize, &Row)| {
            let mut near = self.rows.iter().skip(index.saturating_sub(NEIGHBOURS)).take(2 * NEIGHBOURS + 1);
            row.stroke().is_some_and(|stroke| {
                !near.any(|it| it.stroke().is_none() && it.cells.len() == row.cells.len() && it.cells.contains(stroke))
            })
        };
        let mut frames = self.rows.iter().enumerate().map(is_frame).collect::<Vec<_>>().into_iter();
        let mut has_gap = false;
        self.rows.retain_mut(|row| {
            let is_frame = frames.next() == Some(true);
            row.follows_gap |= has_gap;
            has_gap = is_frame && row.follows_gap;
            !is_frame
        });
    }

    /// A sheet may have empty columns around its grids, and a quoted mail has `>` before each row.
    fn drop_margins(&mut self) {
        let size = usize::from(Variant::DEFAULT_SIZE);
        for rows in self.rows.chunk_by_mut(|above, below| above.cells.len() == below.cells.len()) {
            let width = rows[0].cells.len();
            if rows.len() < size || !(size..16).contains(&width) || cells::is_size(width) {
                continue;
            }
            let is_margin =
                |&column: &usize| rows.iter().all(|row| matches!(row.cells[column], Token::Empty | Token::Symbol('>')));
            let (left, right) =
                ((0..width).take_while(is_margin).count(), (0..width).rev().take_while(is_margin).count());
            // If more columns are empty, one of them belongs to the grid, and nothing says which.
            if left + right + size == width {
                rows.iter_mut().for_each(|row| row.cells = row.cells[left..left + size].to_vec());
            }
        }
    }
}

/// Leaves out rows that belong to no grid, with a remark on those that are no titles. Says how many they are.
fn pass_over(rows: &[Row], found: &mut Vec<Found>) -> usize {
    let texts = rows.iter().filter(|row| !row.is_header());
    found.extend(texts.map(|row| Found::remarks(row.line, remark::in_line(&row.text, Place::Alone))));
    rows.len()
}

/// The rows that are left, with the width that most of the first ones have.
struct Pending<'a> {
    rows: &'a [Row],
    width: usize,
    /// The size of the grid, which is one less than the width if each row has a label.
    size: usize,
}

impl<'a> Pending<'a> {
    fn of(rows: &'a [Row]) -> Self {
        let widths = rows.iter().take(NEIGHBOURS).map(|row| row.cells.len());
        let rank = |&width: &usize| (widths.clone().filter(|&other| other == width).count(), cells::is_size(width));
        let width = widths.clone().rev().max_by_key(rank).unwrap_or(9);
        let size = [width, width - 1].into_iter().find(|&size| cells::is_size(size)).unwrap_or(width);
        // Grids side by side are not supported, and are reported as rows that are too long.
        let size = if size.is_multiple_of(9) { 9 } else { size };
        Self { rows, width, size }
    }

    /// Reads the first grids, or passes over a title, and says how many rows that took.
    fn settle(&self, found: &mut Vec<Found>) -> usize {
        if self.starts_with_small_puzzle() {
            found.push(Found::new(self.rows[0].line, cells::in_line(&self.rows[0].cells)));
            return 1;
        }
        let Some(start) = self.start() else { return pass_over(&self.rows[..1], found) };
        let (run, before) = (self.run(start), found.len());
        pass_over(&self.rows[..start], found);
        if run.len().is_multiple_of(self.size) {
            found.extend(run.chunks(self.size).map(|rows| Found::new(rows[0].line, self.grid(rows))));
        } else if run.len() * self.width < 8
            || run.len() == 1 && self.width <= 8
            || run.len() < 4 && !cells::is_size(self.size) && self.width < 8
        {
            pass_over(run, found);
        } else {
            let expected = if cells::is_size(self.size) { self.size } else { 9 };
            let cause = match run.len() {
                rows if rows == expected => Unreadable::RowLength(run[0].line, self.width, expected),
                rows => Unreadable::RowCount(rows, expected),
            };
            found.push(Found::new(run[0].line, cells::damaged(cause, run.iter().flat_map(|row| &row.cells))));
        }
        // Short or few rows that make no grid are as likely rules, such as cages.
        if (self.width < 9 || !cells::is_size(self.size) || run.len() * 2 <= self.size)
            && found[before..].iter().any(|it| it.givens().is_none() && !it.is_remark())
        {
            let doubt = |row: &Row| Found::remarks(row.line, remark::in_line(&row.text, Place::Alone).into_doubts());
            found.splice(before..before, run.iter().map(doubt));
        }
        start + run.len()
    }

    fn starts_with_small_puzzle(&self) -> bool {
        let is_small = |row: &&Row| !row.is_delimited && cells::are_small(&row.cells);
        let wide = || self.rows.iter().take(16).take_while(|row| row.cells.len() >= 15);
        is_small(&&self.rows[0]) && wide().filter(is_small).count() * 4 > wide().count() * 3
    }

    /// A date, a count, a header or a row of commas can look like a row.
    fn may_be_title(&self, index: usize) -> bool {
        let row = &self.rows[index];
        let is_alone_with = |token: &Token| {
            let is_letter = token.letter().is_some() && self.width > 10;
            let mut next = self.rows[index + 1..].iter().take(3);
            !token.is_plain() && !is_letter && token.candidates().is_none() && !next.any(|it| it.cells.contains(token))
        };
        row.cells.len() != self.width
            || row.is_blank()
            || row.stroke().is_some()
            || row.is_header()
            || row.cells.iter().any(is_alone_with)
    }

    /// Where the first grid starts, after any titles. `None` if the first row is a title and no grid follows.
    fn start(&self) -> Option<usize> {
        let titles = (0..self.rows.len().min(self.size - 1)).take_while(|&index| self.may_be_title(index)).count();
        if titles == 0 {
            return Some(0);
        }
        let starts = (0..=titles.min(self.rows.len() - 1)).map(|start| (start, self.run(start)));
        let whole = starts.filter(|(_, run)| run.len().is_multiple_of(self.size) && !run.iter().all(Row::is_blank));
        // A grid that is read one row off almost always has a digit twice in a box.
        let doubt = |rows: &[Row]| match self.grid(&rows[..self.size]) {
            Content::Cells(cells) => {
                let layout = Variant::DEFAULT.layout(cells.givens.size());
                if layout.is_some_and(|layout| layout.conflicts(&cells.givens).is_empty()) { 0 } else { 2 }
            }
            // A mistyped cell casts no doubt on where the grid starts, but a title inside it does.
            _ => usize::from(rows[..self.size].iter().any(|row| row.cells.len() != self.width || row.is_one_word())),
        };
        let gaps = |rows: &[Row]| rows[1..].iter().filter(|row| row.follows_gap).count();
        whole.min_by_key(|&(start, run)| (run.len(), doubt(run), gaps(run), Reverse(start))).map(|(start, _)| start)
    }

    /// The rows from `start` that stand together: up to a title or a gap, or across gaps while they fit one grid.
    fn run(&self, start: usize) -> &'a [Row] {
        let rows = &self.rows[start..self.rows.len().min(start + LONGEST_RUN)];
        let mut end = 0;
        for length in 1..=rows.len() {
            if length > self.size && end > 0 {
                break;
            }
            let is_whole = length.is_multiple_of(self.size);
            if rows.get(length).is_none_or(|next| next.follows_gap || is_whole && self.may_be_title(start + length)) {
                end = length;
            }
        }
        &rows[..end]
    }

    fn grid(&self, rows: &[Row]) -> Content {
        let label = |row: &Row| (row.cells[0].text().len(), row.cells[0].text());
        let has_labels = self.width == self.size + 1 && rows.is_sorted_by(|above, below| label(above) < label(below));
        let expected = self.size + usize::from(has_labels);
        match rows.iter().find(|row| row.cells.len() != expected) {
            Some(row) => {
                let cause = Unreadable::RowLength(row.line, row.cells.len(), expected);
                cells::damaged(cause, rows.iter().flat_map(|row| &row.cells))
            }
            None => {
                let labels = usize::from(has_labels);
                cells::in_rows(&rows.iter().map(|row| (row.line, &row.cells[labels..])).collect::<Vec<_>>())
            }
        }
    }
}
