//! Singles. Every cell holds a digit and every group holds each digit, so a last candidate of a
//! cell, or a last place for a digit in a group, is the true one.

use crate::logic::techniques::Keep;
use crate::logic::{Candidate, Pattern, Position, Step, Technique};
use crate::{CellSet, Digit, Grid, Group, Layout, Rating};

/// The rating of a hidden single in any group but a box, which is harder to spot.
const OUTSIDE_A_BOX: Rating = Rating(15);

pub fn full_house(position: &Position<'_>, keep: Keep<'_>) -> Option<Step> {
    position.layout().groups().iter().find_map(|group| {
        let cell = (position.empty_cells() & group.cells).only()?;
        let digit = position.candidates(cell).only()?;
        keep(Step::new(Technique::FullHouse, single_in(group)).on_cells([cell]).placing(cell, digit))
    })
}

pub fn hidden(position: &Position<'_>, keep: Keep<'_>) -> Option<Step> {
    position.layout().groups().iter().find_map(|group| {
        let alone =
            position.slots(group).iter().enumerate().filter(|&(_, &slots)| slots != 0 && slots & (slots - 1) == 0);
        alone.into_iter().find_map(|(index, slots)| {
            let (cell, digit) = (group.members[slots.trailing_zeros() as usize], Digit::from_index(index));
            let step = Step::new(Technique::HiddenSingle, single_in(group)).on_cells([cell]);
            let step = step.needs_places(digit, group, cell.into()).placing(cell, digit);
            keep(if group.kind.is_box() { step } else { step.rated(OUTSIDE_A_BOX) })
        })
    })
}

pub fn naked(position: &Position<'_>, keep: Keep<'_>) -> Option<Step> {
    position.empty_cells().iter().find_map(|cell| {
        let digit = position.candidates(cell).only()?;
        let step = Step::new(Technique::NakedSingle, Pattern::Bare).on_cells([cell]);
        keep(step.needs_candidates(cell, digit.into()).placing(cell, digit))
    })
}

fn single_in(group: &Group) -> Pattern {
    Pattern::Single { group: group.id, blockers: CellSet::EMPTY }
}

/// Adds to a hidden single the digits on the `board` that block its group's other cells, if they
/// block all of them. That is how a player sees it, but a rating has no use for it.
pub fn with_blockers(step: Step, layout: &Layout, board: &Grid) -> Step {
    let (Technique::HiddenSingle, &Pattern::Single { group, .. }, Some(Candidate { cell, digit })) =
        (step.technique, &step.pattern, step.placement)
    else {
        return step;
    };
    let mut open = layout.groups()[group].cells.without(cell) - board.filled();
    let same: CellSet = board.entries().filter(|&(_, other)| other == digit).map(|(cell, _)| cell).collect();
    let mut blockers = CellSet::EMPTY;
    while let Some(next) = open.first() {
        let blocking = (same & layout.peers(next)).iter();
        let Some(blocker) = blocking.max_by_key(|&blocker| (open & layout.peers(blocker)).len()) else { return step };
        blockers.insert(blocker);
        open -= layout.peers(blocker);
    }
    step.with_pattern(Pattern::Single { group, blockers }).on_cells(blockers)
}
