//! Wings. A pivot with candidates x and y sees one pincer with x and z, and another with y and z.
//! Whichever digit the pivot takes, one pincer is z, so a cell that sees both pincers is not z.
//! In an XYZ-Wing the pivot may be z itself, so the cell must see the pivot too.

pub mod large;
pub mod w_wing;

use crate::logic::techniques::Keep;
use crate::logic::{LinkEnd, Pattern, Position, Step, Technique};
use crate::{Cell, CellSet};

pub fn xy(position: &Position<'_>, keep: Keep<'_>) -> Option<Step> {
    find(position, Technique::XyWing, 2, keep)
}

pub fn xyz(position: &Position<'_>, keep: Keep<'_>) -> Option<Step> {
    find(position, Technique::XyzWing, 3, keep)
}

fn find(position: &Position<'_>, technique: Technique, pivot_candidates: usize, keep: Keep<'_>) -> Option<Step> {
    let two_way = position.cells_with(2);
    position.cells_with(pivot_candidates).iter().find_map(|pivot| {
        let pincers = two_way & position.layout().peers(pivot);
        pincers.iter().find_map(|first| {
            let later = pincers.iter().filter(|&second| second > first);
            later.into_iter().find_map(|second| keep(wing(position, technique, [pivot, first, second])?))
        })
    })
}

/// The `cells` are the pivot and the pincers.
fn wing(position: &Position<'_>, technique: Technique, cells: [Cell; 3]) -> Option<Step> {
    let [in_pivot, in_first, in_second] = cells.map(|cell| position.candidates(cell));
    let z = (in_first & in_second).only()?;
    let (x, y) = (in_first.without(z).only()?, in_second.without(z).only()?);
    if in_pivot.without(z) != (in_first | in_second).without(z) {
        return None;
    }
    let holders: CellSet = cells.into_iter().filter(|&cell| position.candidates(cell).contains(z)).collect();
    let eliminations = position.present(z, position.layout().common_peers(holders))?;
    let pattern = Pattern::Wing { pivot: cells[0], pincers: [cells[1], cells[2]], x, y, z };
    let mut step = Step::new(technique, pattern).on_cells(cells).eliminating(eliminations);
    for (pincer, digit) in [(cells[1], x), (cells[2], y)] {
        let end = |cell: Cell, digit| LinkEnd { cells: cell.into(), digit };
        step = step.linked(end(cells[0], digit), end(pincer, digit), false);
        step = step.linked(end(pincer, digit), end(pincer, z), true);
    }
    Some(step.needs_unchanged(position, cells))
}
