use super::named::enum_with_ids;
use super::{Cell, CellSet, DigitSet};

enum_with_ids! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum GroupKind {
        Box => "box",
        Row => "row",
        Column => "column",
        Diagonal => "diagonal",
        Region => "region",
        Window => "window",
        /// The cells at one place in every region.
        Disjoint => "disjoint_group",
        /// Any other that a puzzle has.
        Extra => "extra_group",
        Cage => "cage",
    }
}

impl GroupKind {
    /// A box, or the region that takes its place.
    pub fn is_box(self) -> bool {
        matches!(self, Self::Box | Self::Region)
    }

    pub fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }
}

/// A group's place in its layout's list. The cages are numbered on from there.
pub type GroupId = usize;

/// Cells that hold every digit exactly once or, in a cage, at most once.
#[derive(Clone, Debug)]
pub struct Group {
    pub id: GroupId,
    pub kind: GroupKind,
    /// Counts from 0 within the kind.
    pub index: u8,
    pub cells: CellSet,
    /// The same cells in reading order. A cell's place in this list is its slot.
    pub members: Vec<Cell>,
    /// For an extra group, the index of the layout's constraint that made it.
    pub(crate) constraint: Option<u16>,
}

impl Group {
    /// The cells at the slots whose bits are set.
    pub fn cells_at(&self, slots: u16) -> CellSet {
        // A set of slots is a set of small numbers, as a set of digits is.
        DigitSet::from_bits(slots).iter().map(|slot| self.members[slot.index()]).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Cage {
    pub group: Group,
    pub sum: u16,
    /// Its place among the layout's constraints.
    pub constraint: usize,
}
