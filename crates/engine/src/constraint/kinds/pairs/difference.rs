//! White Kropki dots, and the rule that neighbours without a dot are not consecutive.

use crate::constraint::drawing::PAPER;
use crate::constraint::kinds::RATIO;
use crate::constraint::{Form, Kind, Survives};

const USUAL: u16 = 1;

/// A white dot: the two digits differ by its value, which is 1 by default.
pub static DIFFERENCE: Kind = Kind {
    id: "difference",
    form: Form { value: Some(|size| 0..=size - 1), default_value: Some(|_| USUAL), ..Form::PAIR },
    apply: |it, layout| layout.relate_pairs(it.steps(), |one, other| one.abs_diff(other) == it.number()),
    draw: |it, drawing| drawing.dot(&it.cells, PAPER, it.number(), USUAL),
    survives: Survives::TURNING,
};

/// Neighbours without a white or black dot between them do not differ by 1.
pub static NON_CONSECUTIVE: Kind = Kind {
    id: "non_consecutive",
    form: Form::EVERYWHERE,
    apply: |_, layout| {
        layout.relate_pairs(layout.neighbours_without(&[&DIFFERENCE, &RATIO]), |one, other| one.abs_diff(other) != 1);
    },
    draw: |_, _| {},
    survives: Survives::TURNING,
};
