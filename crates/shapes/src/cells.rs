//! Cells and grids, as requests and answers write them.

use engine::{Cell, Digit, DigitSet};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::problem::{Code, Problem, Result};

/// A cell. Both numbers count from 0, so `values[row][column]` works.
#[derive(Serialize, ToSchema)]
#[schema(as = Cell)]
pub struct CellBody {
    /// The cell's row, counting from 0 at the top.
    row: u8,
    /// The cell's column, counting from 0 at the left.
    column: u8,
}

impl From<Cell> for CellBody {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row(), column: cell.column() }
    }
}

/// Converts the engine's cells for a response, in the same order.
pub fn cells(cells: impl IntoIterator<Item = Cell>) -> Vec<CellBody> {
    cells.into_iter().map(CellBody::from).collect()
}

/// The notes (pencil marks) of one cell.
#[derive(Serialize, ToSchema)]
pub struct Notes {
    /// The cell's row, counting from 0 at the top.
    row: u8,
    /// The cell's column, counting from 0 at the left.
    column: u8,
    /// The digits that are noted in the cell, in ascending order.
    values: Vec<u8>,
}

impl From<(Cell, DigitSet)> for Notes {
    fn from((cell, digits): (Cell, DigitSet)) -> Self {
        Self { row: cell.row(), column: cell.column(), values: digits.iter().map(Digit::value).collect() }
    }
}

/// A cell of a puzzle that you send.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct OwnCell {
    /// The cell's row, counting from 0 at the top.
    row: i64,
    /// The cell's column, counting from 0 at the left.
    column: i64,
}

impl OwnCell {
    pub(super) fn all(field: &str, cells: &[Self], size: u8) -> Result<Vec<Cell>> {
        let cell = |(index, Self { row, column }): (usize, &Self)| {
            let line = |&number: &i64| u8::try_from(number).ok().filter(|&number| number < size);
            line(row).zip(line(column)).map(|(row, column)| Cell::new(row, column)).ok_or_else(|| {
                let detail =
                    format!("Row {row}, column {column} is outside the grid. Both count from 0 to {}.", size - 1);
                refuse(&format!("{field}/{index}"), detail)
            })
        };
        cells.iter().enumerate().map(cell).collect()
    }
}

/// An `invalid_puzzle` problem that points at `field`.
pub(crate) fn refuse(field: &str, detail: impl ToString) -> Problem {
    Problem::new(Code::InvalidPuzzle, detail.to_string()).at(field)
}

/// Flattens a square of `size` rows. Fails unless each row has `size` values from 0 to `highest`.
pub(crate) fn square(field: &str, rows: &[Vec<i64>], size: u8, highest: u8) -> Result<Vec<u8>> {
    if rows.len() != usize::from(size) {
        return Err(refuse(field, format!("There are {} rows, but the grid has {size}.", rows.len())));
    }
    let mut values = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        if row.len() != rows.len() {
            let detail =
                format!("Row {index} (counting from 0) has {} cells, but the grid has {size} rows.", row.len());
            return Err(refuse(&format!("{field}/{index}"), detail));
        }
        for (column, &value) in row.iter().enumerate() {
            let beyond = || {
                refuse(
                    &format!("{field}/{index}/{column}"),
                    format!("A cell holds a number from 0 to {highest}, not {value}."),
                )
            };
            values.push(u8::try_from(value).ok().filter(|&value| value <= highest).ok_or_else(beyond)?);
        }
    }
    Ok(values)
}
