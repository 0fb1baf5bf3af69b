//! The links of a chain that runs through constraints. A `relation` is one of those that the layout's network states.

use crate::logic::Candidate;
use crate::{Cell, CellSet, Digit, DigitSet, GroupId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    LastDigit(Candidate),
    LastPlace(Candidate, GroupId),
    Ruled {
        relation: usize,
        cell: Cell,
        lost: DigitSet,
    },
    /// The group has the digit in one of these `places`, all of which the `losers` see.
    Confined {
        digit: Digit,
        group: GroupId,
        places: CellSet,
        losers: CellSet,
    },
    /// The same for a digit that a relation cannot do without.
    Needed {
        digit: Digit,
        relation: usize,
        places: CellSet,
        losers: CellSet,
    },
    /// Two cells that see each other use up their two digits.
    Pair {
        digits: DigitSet,
        cells: CellSet,
        losers: CellSet,
    },
}

impl Consequence {
    /// Unless it is a single: the digits that it takes, and from which cells.
    pub fn loss(self) -> (DigitSet, CellSet) {
        match self {
            Self::LastDigit(_) | Self::LastPlace(..) => (DigitSet::EMPTY, CellSet::EMPTY),
            Self::Ruled { cell, lost, .. } => (lost, cell.into()),
            Self::Confined { digit, losers, .. } | Self::Needed { digit, losers, .. } => (digit.into(), losers),
            Self::Pair { digits, losers, .. } => (digits, losers),
        }
    }

    pub fn single(self) -> Option<Candidate> {
        if let Self::LastDigit(single) | Self::LastPlace(single, _) = self { Some(single) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    NoDigit(Cell),
    NoPlace(Digit, GroupId),
    Broken { relation: usize },
}
