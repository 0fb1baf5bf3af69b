//! Jigsaw regions: start from boxes, and let neighbours trade cells as long as both stay in one piece.

use rand::Rng;
use rand::seq::IteratorRandom;

use crate::{Cell, CellSet, Layout, SortByNumber};

/// How many trades are made: enough that no box can be recognised.
const TRADES: usize = 60;

/// A layout with random connected regions. It may have no solution.
pub fn random(boxes: &Layout, rng: &mut impl Rng) -> Layout {
    let size = boxes.size();
    let mut regions: Vec<CellSet> = boxes.boxes().iter().map(|group| group.cells).collect();
    let mut trades = 0;
    while trades < TRADES {
        trades += usize::from(trade(&mut regions, size, rng).is_some());
    }
    regions.sort_by_number(|cells| cells.first().map_or(0, Cell::index));
    Layout::of_regions(size, &|cell| regions.iter().take_while(|cells| !cells.contains(cell)).count() as u8)
}

fn trade(regions: &mut [CellSet], size: u8, rng: &mut impl Rng) -> Option<()> {
    let border = |cells: CellSet| cells.iter().flat_map(|cell| cell.neighbours(size)).collect::<CellSet>() - cells;
    let one = (0..regions.len()).choose(rng)?;
    let gained = border(regions[one]).iter().choose(rng)?;
    let other = regions.iter().position(|cells| cells.contains(gained))?;
    let lost = (border(regions[other].without(gained)) & regions[one]).iter().choose(rng)?;
    let traded = [regions[one].with(gained).without(lost), regions[other].with(lost).without(gained)];
    traded.iter().all(|&cells| is_connected(cells, size)).then(|| [regions[one], regions[other]] = traded)
}

fn is_connected(mut unreached: CellSet, size: u8) -> bool {
    fn reach(cell: Cell, unreached: &mut CellSet, size: u8) {
        if unreached.contains(cell) {
            unreached.remove(cell);
            cell.neighbours(size).for_each(|next| reach(next, unreached, size));
        }
    }
    unreached.first().into_iter().for_each(|start| reach(start, &mut unreached, size));
    unreached.is_empty()
}
