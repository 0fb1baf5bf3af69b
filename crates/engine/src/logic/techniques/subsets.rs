//! Subsets. If n cells of a group hold only n digits between them (naked), those digits are used
//! up there and leave the group's other cells. If n digits have only n places in a group (hidden),
//! they fill those cells and leave no room for others.

use super::locked_sets;
use crate::logic::techniques::Keep;
use crate::logic::{Pattern, Position, Step, Technique};
use crate::{CellSet, DigitSet, Group, MAX_SIZE};

const NAKED: &[Technique] = &[Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad];
const HIDDEN: &[Technique] = &[Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad];
const DIRECT: &[Technique] = &[Technique::DirectHiddenPair, Technique::DirectHiddenTriple];

pub fn naked(position: &Position<'_>, count: usize, keep: Keep<'_>) -> Option<Step> {
    position.layout().groups().iter().find_map(|group| {
        let mut options = [0; MAX_SIZE];
        for (bits, &cell) in options.iter_mut().zip(&group.members) {
            *bits = position.candidates(cell).bits();
        }
        locked_sets::find(&options[..group.members.len()], count, |slots, digits| {
            let (cells, digits) = (group.cells_at(slots), DigitSet::from_bits(digits));
            let eliminations = position.present(digits, group.cells - cells)?;
            let step = step(NAKED[count - 2], group, digits, cells);
            keep(step.needs_candidates(cells, digits).eliminating(eliminations))
        })
    })
}

pub fn hidden(position: &Position<'_>, count: usize, keep: Keep<'_>) -> Option<Step> {
    find_hidden(position, count, |group, digits, cells| {
        let eliminations = position.present(position.layout().digits() - digits, cells)?;
        keep(hidden_step(HIDDEN[count - 2], group, digits, cells).eliminating(eliminations))
    })
}

/// A hidden subset that leaves another digit one place in the same group, which needs no notes.
pub fn direct_hidden(position: &Position<'_>, count: usize, keep: Keep<'_>) -> Option<Step> {
    find_hidden(position, count, |group, digits, cells| {
        (position.layout().digits() - digits).iter().find_map(|digit| {
            let cell = (position.places_in(group, digit) - cells).only()?;
            let step = hidden_step(DIRECT[count - 2], group, digits, cells);
            keep(step.needs_places(digit, group, cells.with(cell)).placing(cell, digit))
        })
    })
}

fn find_hidden(
    position: &Position<'_>,
    count: usize,
    mut visit: impl FnMut(&Group, DigitSet, CellSet) -> Option<Step>,
) -> Option<Step> {
    position.layout().groups().iter().find_map(|group| {
        locked_sets::find(position.slots(group), count, |digits, slots| {
            visit(group, DigitSet::from_bits(digits), group.cells_at(slots))
        })
    })
}

fn hidden_step(technique: Technique, group: &Group, digits: DigitSet, cells: CellSet) -> Step {
    step(technique, group, digits, cells).needs_places(digits, group, cells)
}

fn step(technique: Technique, group: &Group, digits: DigitSet, cells: CellSet) -> Step {
    Step::new(technique, Pattern::Subset { group: group.id, digits: digits.iter().collect() }).on_cells(cells)
}
