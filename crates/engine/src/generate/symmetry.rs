use crate::named::enum_with_ids;
use crate::{Cell, CellSet};

enum_with_ids! {
    /// A movement of the grid after which the same cells are given.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Symmetry {
        /// A rotation by 180°.
        HalfTurn => "half_turn",
        /// A rotation by 90°.
        QuarterTurn => "quarter_turn",
        /// Left and right trade places.
        Mirror => "mirror",
        /// Rows and columns trade places.
        Diagonal => "diagonal",
        /// The givens need follow no pattern.
        None => "none",
    }
}

impl Symmetry {
    /// The cell and all that it is moved to. They are given together or not at all.
    pub(super) fn orbit(self, cell: Cell, size: u8) -> CellSet {
        let last = size - 1;
        let moved = |cell: Cell| match self {
            Self::HalfTurn => Cell::new(last - cell.row(), last - cell.column()),
            Self::QuarterTurn => Cell::new(cell.column(), last - cell.row()),
            Self::Mirror => Cell::new(cell.row(), last - cell.column()),
            Self::Diagonal => Cell::new(cell.column(), cell.row()),
            Self::None => cell,
        };
        std::iter::successors(Some(cell), |&from| Some(moved(from)).filter(|&to| to != cell)).collect()
    }
}
