//! Cells, and sets of them as bits.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A cell of a grid of any size: the row in the high four bits, the column in the low four.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The length of an array that any cell can index.
    pub const COUNT: usize = 256;

    /// The cell in this row and column. Both count from 0, and must be below 16.
    pub fn new(row: u8, column: u8) -> Self {
        debug_assert!(row < 16 && column < 16);
        Self(row << 4 | column)
    }

    /// The cell whose [`index`](Self::index) this is.
    pub const fn from_index(index: u8) -> Self {
        Self(index)
    }

    /// The cells of a `size` × `size` grid in reading order.
    pub fn all(size: u8) -> impl Iterator<Item = Self> + Clone {
        (0..size).flat_map(move |row| (0..size).map(move |column| Self::new(row, column)))
    }

    /// The row, counting from 0 at the top.
    pub fn row(self) -> u8 {
        self.0 >> 4
    }

    /// The column, counting from 0 at the left.
    pub fn column(self) -> u8 {
        self.0 & 15
    }

    /// The cells that share a side with this one in a grid of `size`.
    pub fn neighbours(self, size: u8) -> impl Iterator<Item = Self> + Clone {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |(down, right)| self.moved(down, right, size))
    }

    /// The cell that is `down` rows and `right` columns away, or `None` if that is outside a grid of `size`.
    pub fn moved(self, down: i8, right: i8, size: u8) -> Option<Self> {
        let (row, column) = (self.row().checked_add_signed(down)?, self.column().checked_add_signed(right)?);
        (row < size && column < size).then(|| Self::new(row, column))
    }

    /// `16 * row + column`, whatever the grid's size: an index into an array of [`COUNT`](Self::COUNT) items.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// As people write it, counting from 1: `r4c7`.
impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// A set of cells, which iterates in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; 4]);

impl CellSet {
    /// The set without cells.
    pub const EMPTY: Self = Self([0; 4]);

    /// The cells whose byte is not 0, given 16 bytes for each row. Every byte must be below 128.
    pub fn from_rows(rows: impl Iterator<Item = [u8; 16]>) -> Self {
        // The sum sets the top bit of each such byte, and the product gathers those bits.
        let bits = |half: u64| {
            ((half + 0x7f7f_7f7f_7f7f_7f7f) & 0x8080_8080_8080_8080).wrapping_mul(0x0002_0408_1020_4081) >> 56
        };
        let mut words = [0; 4];
        for (row, bytes) in rows.map(u128::from_le_bytes).enumerate() {
            words[row / 4] |= (bits(bytes as u64) | bits((bytes >> 64) as u64) << 8) << (row % 4 * 16);
        }
        Self(words)
    }

    /// The sets, with any two that share a cell joined into one.
    pub fn joined(sets: impl Iterator<Item = Self>) -> Vec<Self> {
        sets.fold(Vec::new(), |mut apart: Vec<Self>, set| {
            let joined = apart.extract_if(.., |other| other.intersects(set)).fold(set, |all, other| all | other);
            apart.push(joined);
            apart
        })
    }

    /// The number of cells.
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set has no cell.
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    /// Whether the cell is in the set.
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }

    /// Whether the two sets share a cell.
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether every cell of this set is in `other`.
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Adds the cell.
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    /// Removes the cell, if it is there.
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    /// A copy of the set with the cell added.
    pub fn with(mut self, cell: Cell) -> Self {
        self.insert(cell);
        self
    }

    /// A copy of the set with the cell removed.
    pub fn without(mut self, cell: Cell) -> Self {
        self.remove(cell);
        self
    }

    /// The first cell in reading order.
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// Whether there are two cells or more; cheaper than counting.
    pub fn has_several(self) -> bool {
        let [a, b, c, d] = self.0;
        let all = a | b | c | d;
        (all & all.wrapping_sub(1)) | (a & b) | (c & d) | ((a | b) & (c | d)) != 0
    }

    /// The cell, if there is exactly one.
    pub fn only(self) -> Option<Cell> {
        if self.has_several() { None } else { self.first() }
    }

    /// The cells in reading order.
    pub fn iter(self) -> Cells {
        Cells { words: self.0, current: self.0[0], word: 0 }
    }

    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([operation(a, e), operation(b, f), operation(c, g), operation(d, h)])
    }
}

/// An iterator over a [`CellSet`].
#[derive(Clone)]
pub struct Cells {
    words: [u64; 4],
    current: u64,
    word: usize,
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        while self.current == 0 {
            self.current = *self.words.get(self.word + 1)?;
            self.word += 1;
        }
        let bit = self.current.trailing_zeros() as usize;
        self.current &= self.current - 1;
        Some(Cell((self.word * 64 + bit) as u8))
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> Self {
        Self::EMPTY.with(cell)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAndAssign for CellSet {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl SubAssign for CellSet {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(*self).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_two_cells_are_several_and_come_back_in_order() {
        for first in Cell::all(16) {
            assert_eq!(CellSet::from(first).only(), Some(first));
            for second in Cell::all(16).filter(|&second| second > first) {
                let pair = CellSet::from(second).with(first);
                assert!(pair.has_several());
                assert!(pair.iter().eq([first, second]));
            }
        }
        assert_eq!(CellSet::EMPTY.only(), None);
    }
}
