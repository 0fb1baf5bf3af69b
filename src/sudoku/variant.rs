//! The one place that says which variants exist and what their rules are.

use std::sync::{Arc, OnceLock};

use super::shape::ShapeKind;
use super::{Cell, CellSet, GroupKind, LEVELS, Layout, Level};

/// Each size with the rows and columns of its boxes.
const SIZES: [(u8, (u8, u8)); 5] = [(4, (2, 2)), (6, (2, 3)), (9, (3, 3)), (12, (3, 4)), (16, (4, 4))];

/// The numbers are stored, and are part of puzzle codes; never change one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Variant {
    Classic = 0,
    Diagonal = 1,
    Windoku = 2,
    AntiKnight = 3,
    Jigsaw = 4,
    Killer = 5,
}

impl Variant {
    pub const ALL: &[Self] =
        &[Self::Classic, Self::Diagonal, Self::Windoku, Self::AntiKnight, Self::Jigsaw, Self::Killer];
    pub const DEFAULT: Self = Self::Classic;
    pub const DEFAULT_SIZE: u8 = 9;

    pub fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::AntiKnight => "anti_knight",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
        }
    }

    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|&variant| variant as u8 == number)
    }

    /// Whether a game checks each entry against the solution unless the player says otherwise.
    pub fn is_strict_by_default(self) -> bool {
        self == Self::Classic
    }

    /// What differs from puzzle to puzzle, besides the givens.
    pub fn own_shape(self) -> Option<ShapeKind> {
        match self {
            Self::Jigsaw => Some(ShapeKind::Regions),
            Self::Killer => Some(ShapeKind::Cages),
            _ => None,
        }
    }

    /// The layout before a puzzle's own shape. `None` if the variant does not come in this size.
    pub fn layout(self, size: u8) -> Option<&'static Arc<Layout>> {
        static BUILT: [[OnceLock<Arc<Layout>>; SIZES.len()]; Variant::ALL.len()] =
            [const { [const { OnceLock::new() }; SIZES.len()] }; Variant::ALL.len()];
        let place = SIZES.iter().position(|&(known, _)| known == size && (size == 9 || self == Self::Classic))?;
        let (height, width) = SIZES[place].1;
        Some(BUILT[self as usize][place].get_or_init(|| Arc::new(self.add_rules(Layout::of_boxes(height, width)))))
    }

    fn add_rules(self, plain: Layout) -> Layout {
        let cells_where = |test: &dyn Fn(u8, u8) -> bool| {
            Cell::all(9).filter(|cell| test(cell.row(), cell.column())).collect::<CellSet>()
        };
        let window = |(top, left)| {
            cells_where(&|row, column| (top..top + 3).contains(&row) && (left..left + 3).contains(&column))
        };
        match self {
            Self::Classic | Self::Jigsaw | Self::Killer => plain,
            Self::Diagonal => plain.with_groups(
                GroupKind::Diagonal,
                [cells_where(&|row, column| row == column), cells_where(&|row, column| row + column == 8)],
            ),
            Self::Windoku => plain.with_groups(GroupKind::Window, [(1, 1), (1, 5), (5, 1), (5, 5)].map(window)),
            Self::AntiKnight => plain.with_leaps(&[(1, 2), (2, 1)]),
        }
    }

    pub fn sizes(self) -> impl Iterator<Item = u8> {
        SIZES.into_iter().map(|(size, _)| size).filter(move |&size| self.layout(size).is_some())
    }

    pub fn levels(self) -> impl Iterator<Item = &'static Level> {
        LEVELS.iter().filter(move |level| level.key.variant == self)
    }
}
