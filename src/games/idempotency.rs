//! Moves, results and boards as receipts hold them. Receipts are stored, so none of these forms may change.

use engine::{Cell, DigitSet, Grid};
use play::{Board, Move, MoveResult};

/// Two bits for each result.
pub fn pack(results: &[MoveResult]) -> Vec<u8> {
    results.chunks(4).map(|four| four.iter().rev().fold(0, |bits, &result| bits << 2 | result as u8)).collect()
}

pub fn unpack(packed: &[u8], count: usize) -> Vec<MoveResult> {
    let four = |&bits: &u8| [0, 2, 4, 6].map(|shift| MoveResult::ALL[usize::from(bits >> shift & 3)]);
    packed.iter().flat_map(four).take(count).collect()
}

/// A byte for each cell's digit, and then three for each cell with notes.
pub fn pack_board(board: &Board) -> Vec<u8> {
    let mut bytes = board.values().values();
    for (cell, notes) in board.noted_cells() {
        bytes.push(cell.index() as u8);
        bytes.extend(notes.bits().to_le_bytes());
    }
    bytes
}

pub fn unpack_board(size: u8, packed: &[u8]) -> Option<Board> {
    let (values, notes) = packed.split_at_checked(usize::from(size).pow(2))?;
    let noted =
        |&[cell, low, high]: &[u8; 3]| (Cell::from_index(cell), DigitSet::from_bits(u16::from_le_bytes([low, high])));
    Some(Board::new(Grid::from_values(size, values)?).with_notes(notes.as_chunks().0.iter().map(noted)))
}

pub fn move_fields(next: Move) -> (u8, u8, u16) {
    let at = |cell: Cell| cell.index() as u8;
    match next {
        Move::Place(cell, digit) => (0, at(cell), digit.value().into()),
        Move::Erase(cell) => (1, at(cell), 0),
        Move::ToggleNote(cell, digit) => (2, at(cell), digit.value().into()),
        Move::SetNotes(cell, digits) => (3, at(cell), digits.bits()),
        Move::FillNotes => (4, 0, 0),
        Move::Undo => (5, 0, 0),
        Move::Redo => (6, 0, 0),
        Move::Rewind => (7, 0, 0),
        Move::Reveal(cell) => (8, at(cell), 0),
        Move::Advise => (9, 0, 0),
        Move::Pause => (10, 0, 0),
        Move::Resume => (11, 0, 0),
        Move::Restart => (12, 0, 0),
        Move::Revive => (13, 0, 0),
        Move::GiveUp => (14, 0, 0),
        Move::Check => (15, 0, 0),
        Move::FillSmartNotes => (16, 0, 0),
        Move::Mistake => (17, 0, 0),
        Move::Apply => (18, 0, 0),
    }
}
