//! Fish. If a digit's places in n rows lie in n columns, those rows use the digit up in each of
//! the columns, so it leaves the columns' other cells. The same holds with the roles swapped.
//!
//! ```text
//! . 5 . . 5 .     Both rows have their 5 in the same two columns,
//!   -     -       one in each.
//! . 5 . . 5 .
//! ```

pub mod finned;

use super::locked_sets;
use crate::logic::techniques::Keep;
use crate::logic::{Pattern, Position, Step, Technique};
use crate::{CellSet, Digit, Group, GroupId, MAX_SIZE};

const FISH: &[Technique] = &[Technique::XWing, Technique::Swordfish, Technique::Jellyfish];

pub fn find(position: &Position<'_>, count: usize, keep: Keep<'_>) -> Option<Step> {
    let layout = position.layout();
    [(layout.rows(), layout.columns()), (layout.columns(), layout.rows())].into_iter().find_map(|(bases, covers)| {
        layout.digits().iter().find_map(|digit| find_for_digit(position, digit, bases, covers, count, keep))
    })
}

fn find_for_digit(
    position: &Position<'_>,
    digit: Digit,
    bases: &[Group],
    covers: &[Group],
    count: usize,
    keep: Keep<'_>,
) -> Option<Step> {
    // A cell's slot in a row is its column, and the other way round.
    let mut options = [0; MAX_SIZE];
    for (slots, base) in options.iter_mut().zip(bases) {
        *slots = position.slots(base)[digit.index()];
    }
    locked_sets::find(&options[..bases.len()], count, |base_mask, cover_mask| {
        let (base_cells, cover_cells) = (cells_of(bases, base_mask), cells_of(covers, cover_mask));
        let eliminations = position.present(digit, cover_cells - base_cells)?;
        let (base_ids, cover_ids) = (ids(bases, base_mask), ids(covers, cover_mask));
        let pattern = Pattern::Fish { digit, bases: base_ids, covers: cover_ids, fins: CellSet::EMPTY };
        let step =
            Step::new(FISH[count - 2], pattern).on_cells(position.places(digit) & base_cells).eliminating(eliminations);
        keep(chosen(bases, base_mask).fold(step, |step, base| step.needs_places(digit, base, cover_cells)))
    })
}

fn chosen(lines: &[Group], mask: u16) -> impl Iterator<Item = &Group> {
    lines.iter().filter(move |line| mask >> line.index & 1 == 1)
}

fn ids(lines: &[Group], mask: u16) -> Vec<GroupId> {
    chosen(lines, mask).map(|line| line.id).collect()
}

fn cells_of(lines: &[Group], mask: u16) -> CellSet {
    chosen(lines, mask).fold(CellSet::EMPTY, |cells, line| cells | line.cells)
}
