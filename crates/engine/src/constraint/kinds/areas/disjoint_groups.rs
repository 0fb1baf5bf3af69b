//! The first cells of all regions hold different digits, and so do the second ones, and so on in reading order.

use crate::constraint::{Form, Kind, Survives};
use crate::{CellSet, Group, GroupKind};

pub static DISJOINT_GROUPS: Kind = Kind {
    id: "disjoint_groups",
    form: Form::EVERYWHERE,
    apply: |_, layout| layout.groups(GroupKind::Disjoint, &disjoint_groups(layout.regions())),
    draw: |_, _| {},
    // Turning changes the reading order, which only boxes all suffer alike.
    survives: Survives { turning: |_, has_boxes| has_boxes, ..Survives::BOTH },
};

pub fn disjoint_groups(regions: &[Group]) -> Vec<CellSet> {
    (0..regions.len()).map(|slot| regions.iter().map(|region| region.members[slot]).collect()).collect()
}
