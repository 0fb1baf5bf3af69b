//! The first cells of all regions hold different digits, and so do the second ones, and so on in reading order.

use crate::constraint::{Form, Kind, Survives};
use crate::{CellSet, Group, GroupKind};

/// The first cells of all regions hold different digits, and so do the second ones, and so on in reading order.
pub static DISJOINT_GROUPS: Kind = Kind {
    id: "disjoint_groups",
    form: Form::EVERYWHERE,
    apply: |_, layout| layout.groups(GroupKind::Disjoint, &disjoint_groups(layout.regions())),
    draw: |_, _| {},
    // Turning the grid changes the reading order within a region. Only with boxes is the change the same in all.
    survives: Survives { turning: |_, has_boxes| has_boxes, ..Survives::BOTH },
};

/// For each position within a region, the cells that have that position in their regions.
pub fn disjoint_groups(regions: &[Group]) -> Vec<CellSet> {
    (0..regions.len()).map(|slot| regions.iter().map(|region| region.members[slot]).collect()).collect()
}
