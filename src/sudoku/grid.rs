use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Cell, CellSet, Digit, Relabelling};

pub const MAX_SIZE: usize = 16;

/// Digits in a square, with no promise that they obey any rule.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    size: u8,
    digits: [Option<Digit>; Cell::COUNT],
}

impl Grid {
    pub fn empty(size: u8) -> Self {
        Self { size, digits: [None; Cell::COUNT] }
    }

    /// Reads values in reading order, 0 for empty. `None` if they do not fill or fit the size.
    pub fn from_values(size: u8, values: &[u8]) -> Option<Self> {
        let side = usize::from(size);
        if !(1..=MAX_SIZE).contains(&side) || values.len() != side * side || values.iter().any(|&value| value > size) {
            return None;
        }
        let mut grid = Self::empty(size);
        for (row, values) in grid.digits.chunks_mut(MAX_SIZE).zip(values.chunks(side)) {
            for (digit, &value) in row.iter_mut().zip(values) {
                *digit = Digit::new(value);
            }
        }
        Some(grid)
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Option<Digit>]> {
        let side = usize::from(self.size);
        self.digits.chunks(MAX_SIZE).take(side).map(move |row| &row[..side])
    }

    /// The values in reading order, 0 for empty.
    pub fn values(&self) -> Vec<u8> {
        let mut values = Vec::with_capacity(usize::from(self.size).pow(2));
        for row in self.rows() {
            values.extend(row.iter().map(|digit| digit.map_or(0, Digit::value)));
        }
        values
    }

    /// The filled cells in reading order.
    pub fn entries(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.filled().iter().filter_map(|cell| Some((cell, self[cell]?)))
    }

    pub fn filled(&self) -> CellSet {
        CellSet::from_rows(
            self.rows().map(|row| row.iter().rev().fold(0, |bits, digit| bits << 1 | u16::from(digit.is_some()))),
        )
    }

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
