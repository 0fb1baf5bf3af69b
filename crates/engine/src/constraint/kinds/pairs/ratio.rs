//! Black Kropki dots, and the rule that neighbours without a dot are not in a given ratio.

use crate::constraint::drawing::INK;
use crate::constraint::kinds::DIFFERENCE;
use crate::constraint::{Form, Kind, Survives};

const USUAL: u16 = 2;

/// A black dot: one digit is the other times the dot's value, which is 2 by default.
pub static RATIO: Kind = Kind {
    id: "ratio",
    form: Form { value: Some(|size| 1..=size), default_value: Some(|_| USUAL), ..Form::PAIR },
    apply: |it, layout| layout.relate_pairs(it.steps(), |one, other| are_in_ratio(one, other, it.number())),
    draw: |it, drawing| drawing.dot(&it.cells, INK, it.number(), USUAL),
    survives: Survives::TURNING,
};

/// Neighbours without a white or black dot between them are in none of the ratios in `values`.
pub static NO_OTHER_RATIO: Kind = Kind {
    id: "no_other_ratio",
    form: Form { values: Some((1..=16, |size| 1..=size)), ..Form::EVERYWHERE },
    apply: |it, layout| {
        let holds = |one, other| !it.values.iter().any(|&ratio| are_in_ratio(one, other, ratio.into()));
        layout.relate_pairs(layout.neighbours_without(&[&DIFFERENCE, &RATIO]), holds);
    },
    draw: |_, _| {},
    survives: Survives::TURNING,
};

fn are_in_ratio(one: u16, other: u16, ratio: u16) -> bool {
    one.min(other) * ratio == one.max(other)
}
