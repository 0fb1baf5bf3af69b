//! Groups: the rows, columns, boxes and other sets of cells in which no digit repeats.

use super::named::enum_with_ids;
use super::{Cell, CellSet, DigitSet};

enum_with_ids! {
    /// What sort of group a [`Group`] is.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum GroupKind {
        /// A rectangular box.
        Box => "box",
        /// A row.
        Row => "row",
        /// A column.
        Column => "column",
        /// One of the two long diagonals.
        Diagonal => "diagonal",
        /// An irregular region that takes the place of a box.
        Region => "region",
        /// One of a windoku's four extra boxes.
        Window => "window",
        /// The cells that have the same position in every region.
        Disjoint => "disjoint_group",
        /// Any other group that a puzzle declares.
        Extra => "extra_group",
        /// A killer cage, which need not hold every digit.
        Cage => "cage",
    }
}

impl GroupKind {
    /// Whether it is a box, or a region that takes the place of one.
    pub fn is_box(self) -> bool {
        matches!(self, Self::Box | Self::Region)
    }

    /// Whether it is a row or a column.
    pub fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }
}

/// An index into a layout's groups. The ids of its cages follow those of its groups.
pub type GroupId = usize;

/// Cells that hold every digit exactly once or, in a cage, at most once.
#[derive(Clone, Debug)]
pub struct Group {
    /// Its id within the layout.
    pub id: GroupId,
    /// What sort of group it is.
    pub kind: GroupKind,
    /// Its number among the groups of its kind, from 0.
    pub index: u8,
    /// Its cells.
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

/// A killer cage: cells whose digits differ and have a given sum.
#[derive(Clone, Debug)]
pub struct Cage {
    /// The cage's cells and id.
    pub group: Group,
    /// What its digits add up to.
    pub sum: u16,
    /// The index of the layout's constraint that made it.
    pub constraint: usize,
}
