//! A square of digits and empty cells.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Cell, CellSet, Digit, Relabelling};

/// The most rows that a grid can have, and so the highest digit.
pub const MAX_SIZE: usize = 16;

/// Digits in a square, with no promise that they obey any rule.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    size: u8,
    digits: [Option<Digit>; Cell::COUNT],
}

impl Grid {
    /// A grid of `size` × `size` empty cells.
    pub fn empty(size: u8) -> Self {
        Self { size, digits: [None; Cell::COUNT] }
    }

    /// Reads values in reading order, 0 for empty. `None` if they do not fill or fit the size.
    pub fn from_values(size: u8, values: &[u8]) -> Option<Self> {
        let side = usize::from(size);
        if !(1..=MAX_SIZE).contains(&side) || values.len() != side * side || values.iter().copied().max() > Some(size) {
            return None;
        }
        let (mut grid, mut padded) = (Self::empty(size), [0; Cell::COUNT + MAX_SIZE]);
        padded[..values.len()].copy_from_slice(values);
        let inside: [u8; MAX_SIZE] = std::array::from_fn(|column| if column < side { u8::MAX } else { 0 });
        for (number, row) in grid.digits.as_chunks_mut::<MAX_SIZE>().0[..side].iter_mut().enumerate() {
            let values = &padded[number * side..][..MAX_SIZE];
            *row = std::array::from_fn(|column| Digit::new(values[column] & inside[column]));
        }
        Some(grid)
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// Each row at the full width, which the compiler handles as one vector. 0 is empty.
    fn wide_rows(&self) -> impl Iterator<Item = [u8; MAX_SIZE]> {
        let rows = self.digits.as_chunks::<MAX_SIZE>().0.iter().take(self.size.into());
        rows.map(|row| std::array::from_fn(|column| row[column].map_or(0, Digit::value)))
    }

    /// The values in reading order, 0 for empty.
    pub fn values(&self) -> Vec<u8> {
        let side = usize::from(self.size);
        let mut values = Vec::with_capacity(side * side + MAX_SIZE);
        for row in self.wide_rows() {
            values.extend_from_slice(&row);
            values.truncate(values.len() - MAX_SIZE + side);
        }
        values
    }

    /// The filled cells in reading order.
    pub fn entries(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.filled().iter().filter_map(|cell| Some((cell, self[cell]?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        CellSet::from_rows(self.wide_rows())
    }

    /// The number of cells that hold a digit.
    pub fn count_filled(&self) -> usize {
        // Each half is counted in one byte, which the compiler does in vectors.
        let count = |half: &[Option<Digit>; 128]| half.iter().map(|digit| u8::from(digit.is_some())).sum::<u8>();
        self.digits.as_chunks().0.iter().map(|half| usize::from(count(half))).sum()
    }

    /// The cells whose values differ.
    pub fn differences(&self, other: &Self) -> CellSet {
        let rows = self.wide_rows().zip(other.wide_rows());
        CellSet::from_rows(rows.map(|(ours, theirs)| std::array::from_fn(|column| ours[column] ^ theirs[column])))
    }

    /// The grid with its digits renamed.
    pub fn relabelled(&self, relabelling: &Relabelling) -> Self {
        Self { size: self.size, digits: self.digits.map(|digit| digit.map(|digit| relabelling.apply(digit))) }
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.digits[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.digits[cell.index()]
    }
}

/// One line: `.` for empty, and letters from `A` for 10 upward.
impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SYMBOLS: &[u8] = b".123456789ABCDEFG";
        let line: String = self.values().into_iter().map(|value| char::from(SYMBOLS[usize::from(value)])).collect();
        formatter.write_str(&line)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
