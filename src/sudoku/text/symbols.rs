//! What the characters in a puzzle mean.

use super::{Content, Unreadable};
use crate::sudoku::{Grid, Variant};

/// 0 for a mark of an empty cell, and letters from `A` for 10 upward.
pub fn value(symbol: char) -> Option<u8> {
    match symbol {
        '.' | '-' | '_' | '*' | 'x' | 'X' | '·' => Some(0),
        _ => symbol.to_digit(17).map(|value| value as u8),
    }
}

pub fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '!' | '¦' | '│' | '┃' | '║' | '┆' | '┊')
}

pub fn is_size(cells: usize) -> bool {
    Variant::DEFAULT.sizes().any(|size| usize::from(size) == cells)
}

/// The size of the grid that has so many cells.
pub fn size_for(cells: usize) -> Option<u8> {
    Some(cells.isqrt()).filter(|&size| size * size == cells && is_size(size)).map(|size| size as u8)
}

pub fn givens(values: &[u8]) -> Result<Content, Unreadable> {
    let size = size_for(values.len()).ok_or(Unreadable::CellCount(values.len()))?;
    Grid::from_values(size, values).map(Content::Givens).ok_or(Unreadable::DigitTooLarge(size.into()))
}

/// A whole puzzle, with a character for each cell.
pub fn word(cells: &str) -> Result<Vec<u8>, Unreadable> {
    let count = cells.chars().count();
    let size = size_for(count).ok_or(Unreadable::CellCount(count))?;
    let read =
        |(found, position)| value(found).filter(|&value| value <= size).ok_or(Unreadable::Symbol { position, found });
    cells.chars().zip(1..).map(read).collect()
}
