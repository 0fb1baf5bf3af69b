//! The links of a chain that runs through constraints.

use crate::logic::Candidate;
use crate::{Cell, CellSet, Digit, DigitSet, GroupId};

/// One thing that follows from a supposition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    /// The candidate is the last one in its cell.
    LastDigit(Candidate),
    /// The candidate is the last place for its digit in the group.
    LastPlace(Candidate, GroupId),
    /// A relation takes candidates from a cell.
    Ruled {
        /// The relation's index among those that the layout's network states.
        relation: usize,
        /// The cell.
        cell: Cell,
        /// The candidates that it loses.
        lost: DigitSet,
    },
    /// A group has a digit in one of a few places, so the cells that see them all lose it.
    Confined {
        /// The digit.
        digit: Digit,
        /// The group.
        group: GroupId,
        /// The digit's places in the group.
        places: CellSet,
        /// The cells that lose the digit.
        losers: CellSet,
    },
    /// A relation needs a digit in one of a few places, so the cells that see them all lose it.
    Needed {
        /// The digit.
        digit: Digit,
        /// The relation's index among those that the layout's network states.
        relation: usize,
        /// The digit's places among the relation's cells.
        places: CellSet,
        /// The cells that lose the digit.
        losers: CellSet,
    },
    /// Two cells that see each other have the same two candidates, so the cells that see both lose those.
    Pair {
        /// The two digits.
        digits: DigitSet,
        /// The two cells.
        cells: CellSet,
        /// The cells that lose the digits.
        losers: CellSet,
    },
}

impl Consequence {
    /// The digits that it eliminates, and the cells that lose them. Both are empty if it places a digit.
    pub fn loss(self) -> (DigitSet, CellSet) {
        match self {
            Self::LastDigit(_) | Self::LastPlace(..) => (DigitSet::EMPTY, CellSet::EMPTY),
            Self::Ruled { cell, lost, .. } => (lost, cell.into()),
            Self::Confined { digit, losers, .. } | Self::Needed { digit, losers, .. } => (digit.into(), losers),
            Self::Pair { digits, losers, .. } => (digits, losers),
        }
    }

    /// The candidate that it places, if it places one.
    pub fn single(self) -> Option<Candidate> {
        if let Self::LastDigit(single) | Self::LastPlace(single, _) = self { Some(single) } else { None }
    }
}

/// The contradiction that a supposition ends in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    /// The cell has no candidate left.
    NoDigit(Cell),
    /// The digit has no place left in the group.
    NoPlace(Digit, GroupId),
    /// A relation can no longer hold.
    Broken {
        /// The relation's index among those that the layout's network states.
        relation: usize,
    },
}
