//! The bivalue universal grave. If every empty cell had two candidates and every digit two places
//! in each group, then taking the other candidate everywhere would turn any solution into a second
//! one. So if a few extra candidates are all that keeps the grid from that state, one of them is true.

use super::exits::Exits;
use crate::logic::techniques::Keep;
use crate::logic::{Candidate, Pattern, Position, Step, Technique};
use crate::{CellSet, DigitSet};

pub fn find(position: &Position<'_>, keep: Keep<'_>) -> Option<Step> {
    let layout = position.layout();
    let cells = position.empty_cells() - position.cells_with(2);
    // The second solution would keep every group, but need not keep any other rule.
    if !layout.has_only_groups() || cells.is_empty() || cells.len() > usize::from(layout.size()) {
        return None;
    }
    let grave = reduce_to_grave(position, cells)?;
    let extras =
        cells.iter().fold(DigitSet::EMPTY, |all, cell| all | (position.candidates(cell) - grave.candidates(cell)));
    let kept = cells.iter().fold(layout.digits(), |common, cell| common & grave.candidates(cell));
    let start = Step::new(Technique::UniversalGrave, Pattern::Bare)
        .on_cells(cells)
        .needs_unchanged(position, position.empty_cells());
    let mut exits = Exits { position, start, pair: None, cells, extras, kept };
    keep(exits.single().or_else(|| {
        exits.start.rating = exits.start.rating.plus(1);
        exits.same_digit().or_else(|| exits.locked_digit()).or_else(|| (2..=5).find_map(|count| exits.naked_set(count)))
    })?)
}

/// Takes candidates from the `crowded` cells until the position is a grave, if that can be done.
fn reduce_to_grave<'a>(position: &Position<'a>, mut crowded: CellSet) -> Option<Position<'a>> {
    let layout = position.layout();
    let mut grave = position.clone();

    // A digit with too many places in a group, only one of which can spare it, must leave that one.
    while let Some(extra) = layout.groups().iter().find_map(|group| {
        layout.digits().iter().find_map(|digit| {
            let places = Some(grave.places_in(group, digit)).filter(|places| places.len() > 2)?;
            Some(Candidate { cell: (places & crowded).only()?, digit })
        })
    }) {
        grave.eliminate(extra);
        if grave.candidates(extra.cell).len() == 2 {
            crowded.remove(extra.cell);
        }
    }
    let is_paired = |&slots: &u16| matches!(slots.count_ones(), 0 | 2);
    (crowded.is_empty() && layout.groups().iter().all(|group| grave.slots(group).iter().all(is_paired)))
        .then_some(grave)
}
