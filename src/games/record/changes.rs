//! A list of changes to a board as bytes. Each has four: the cell, the value's bits, and the notes' bits, little-endian.

use engine::{Cell, Grid, Layout};
use play::{Board, Change, History};

pub fn write(changes: impl Iterator<Item = Change>) -> Vec<u8> {
    let bytes = |Change { cell, value_bits, note_bits }| {
        let [low, high] = note_bits.to_le_bytes();
        [cell.index() as u8, value_bits, low, high]
    };
    changes.map(bytes).collect::<Vec<_>>().into_flattened()
}

fn read(bytes: &[u8], layout: &Layout) -> Option<Vec<Change>> {
    let (chunks, []) = bytes.as_chunks() else { return None };
    let change = |&[cell, value_bits, low, high]: &[u8; 4]| Change {
        cell: Cell::from_index(cell),
        value_bits,
        note_bits: u16::from_le_bytes([low, high]),
    };
    let (changes, cells): (Vec<Change>, _) = (chunks.iter().map(change).collect(), layout.cells());
    changes.iter().all(|change| cells.contains(change.cell)).then_some(changes)
}

/// A board's notes, as changes to a board without any.
pub fn write_notes(board: &Board) -> Vec<u8> {
    write(board.noted_cells().map(|(cell, notes)| Change { cell, value_bits: 0, note_bits: notes.bits() }))
}

pub fn read_board(values: &[u8], notes: &[u8], layout: &Layout) -> Option<Box<Board>> {
    let mut board = Box::new(Board::new(Grid::from_values(layout.size(), values)?));
    board.flip(&read(notes, layout).filter(|notes| notes.iter().all(|note| note.value_bits == 0))?);
    Some(board)
}

pub fn read_history(changes: &[u8], step_lengths: &[u16], undo_steps: u16, layout: &Layout) -> Option<History> {
    History::from_parts(read(changes, layout)?, step_lengths.iter().map(|&length| length.into()), undo_steps.into())
}

#[cfg(test)]
mod tests {
    use engine::Variant;

    use super::*;

    #[test]
    fn notes_that_would_change_a_digit_are_damage() {
        for (notes, is_whole) in [([0, 0, 1, 0], true), ([0, 15, 1, 0], false)] {
            assert_eq!(read_board(&[0; 81], &notes, Variant::Classic.layout(9).unwrap()).is_some(), is_whole);
        }
    }
}
