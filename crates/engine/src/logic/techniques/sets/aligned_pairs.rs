//! Aligned pair exclusion. Two cells cannot take two digits that would empty a two-candidate cell
//! which sees both, nor the same digit if they see each other. A candidate of one cell that fails
//! with every candidate of the other is false.

use crate::logic::techniques::Keep;
use crate::logic::{Candidate, Pattern, Position, Step, Technique};
use crate::{Cell, CellSet, Digit, DigitSet};

pub fn find(position: &Position<'_>, keep: Keep<'_>) -> Option<Step> {
    let (layout, two_way) = (position.layout(), position.cells_with(2));
    position.empty_cells().iter().find_map(|cell| {
        position.empty_cells().without(cell).iter().find_map(|other| {
            let excluders =
                Some(two_way & layout.peers(cell) & layout.peers(other)).filter(|cells| cells.has_several())?;
            let mut digits = position.candidates(cell).iter();
            digits.find_map(|digit| keep(exclude(position, Candidate { cell, digit }, other, excluders)?))
        })
    })
}

fn exclude(position: &Position<'_>, candidate: Candidate, other: Cell, excluders: CellSet) -> Option<Step> {
    let Candidate { cell, digit } = candidate;
    let mut partners = position.candidates(other);
    if position.layout().peers(cell).contains(other) {
        partners = partners.without(digit);
    }
    let excluder_of = |partner: Digit| {
        let pair = DigitSet::from(digit).with(partner);
        excluders.iter().find(|&excluder| position.candidates(excluder) == pair)
    };
    let used: CellSet = partners.iter().map(excluder_of).collect::<Option<_>>().filter(|_| !partners.is_empty())?;
    let pattern =
        Pattern::AlignedPair { supposed: candidate, partner: other, partner_digits: partners, excluders: used };
    let step = Step::new(Technique::AlignedPairExclusion, pattern).on_cells([cell, other]).on_cells(used);
    Some(step.eliminating([candidate]).needs_unchanged(position, used.with(other)))
}
