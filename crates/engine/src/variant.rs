//! The one place that says which variants exist and what their rules are.

use std::sync::{Arc, OnceLock};

use super::constraint::{Constraint, Kind, kinds};
use super::named::enum_with_ids;
use super::shape::ShapeKind;
use super::{LEVELS, Layout, Level};

/// Each size with the rows and columns of its boxes.
const SIZES: [(u8, (u8, u8)); 5] = [(4, (2, 2)), (6, (2, 3)), (9, (3, 3)), (12, (3, 4)), (16, (4, 4))];

enum_with_ids! {
    /// A named set of rules. The numbers of the members are stored in records and puzzle codes, so never change one.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Variant {
        /// Rows, columns and boxes.
        Classic = 0 => "classic",
        /// The two long diagonals also hold every digit.
        Diagonal = 1 => "diagonal",
        /// Four extra boxes also hold every digit.
        Windoku = 2 => "windoku",
        /// Cells that are a knight's move apart differ.
        AntiKnight = 3 => "anti_knight",
        /// Irregular regions take the place of the boxes.
        Jigsaw = 4 => "jigsaw",
        /// The digits in each cage differ and have a given sum.
        Killer = 5 => "killer",
        /// Digits rise along thermometers.
        Thermo = 6 => "thermo",
        /// The digits along an arrow add up to its circle.
        Arrow = 7 => "arrow",
        /// Dots mark the neighbours that are consecutive, or of which one is twice the other.
        Kropki = 8 => "kropki",
        /// Letters mark the neighbours that add up to 5 or 10.
        Xv = 9 => "xv",
        /// Neighbours on a line differ by at least 5.
        Whispers = 10 => "whispers",
        /// Each line holds a run of consecutive digits, in any order.
        Renban = 11 => "renban",
        /// Clues outside the grid give the sum of the digits between the 1 and the 9.
        Sandwich = 12 => "sandwich",
        /// Signs say which of two neighbours is greater.
        GreaterThan = 13 => "greater_than",
        /// Several kinds of line, mark and clue in one puzzle.
        Mixed = 14 => "mixed",
        /// Any rules that no other variant has. It is never generated.
        Custom = 15 => "custom",
    }
}

impl Variant {
    /// The variant of a request that names none.
    pub const DEFAULT: Self = Self::Classic;
    /// The size of a request that names none.
    pub const DEFAULT_SIZE: u8 = 9;

    /// The variant with this stored number.
    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|&variant| variant as u8 == number)
    }

    /// Whether a game checks each entry against the solution unless the player says otherwise.
    pub fn is_strict_by_default(self) -> bool {
        self == Self::Classic
    }

    /// Which rules differ from puzzle to puzzle. `None` if only the givens do.
    pub fn own_shape(self) -> Option<ShapeKind> {
        match self {
            Self::Jigsaw => Some(ShapeKind::Regions),
            Self::Killer => Some(ShapeKind::Cages),
            Self::Classic | Self::Diagonal | Self::Windoku | Self::AntiKnight => None,
            _ => Some(ShapeKind::Constraints),
        }
    }

    /// Whether each of its puzzles brings its own constraints. Such puzzles need version 2 of the code format.
    pub fn has_own_constraints(self) -> bool {
        self.own_shape() == Some(ShapeKind::Constraints)
    }

    /// Whether its puzzles differ in their kinds of constraint, so that each must state its own.
    pub fn has_open_rules(self) -> bool {
        matches!(self, Self::Mixed | Self::Custom)
    }

    /// The kinds that its puzzles' own constraints may be of.
    pub fn kinds(self) -> Vec<&'static Kind> {
        use kinds::*;
        match self {
            Self::Classic | Self::Diagonal | Self::Windoku | Self::AntiKnight | Self::Jigsaw | Self::Killer => vec![],
            Self::Thermo => vec![&THERMOMETER],
            Self::Arrow => vec![&ARROW],
            Self::Kropki => vec![&DIFFERENCE, &RATIO, &NON_CONSECUTIVE, &NO_OTHER_RATIO],
            Self::Xv => vec![&SUM, &NO_OTHER_SUM],
            Self::Whispers => vec![&WHISPER],
            Self::Renban => vec![&RENBAN],
            Self::Sandwich => vec![&SANDWICH],
            Self::GreaterThan => vec![&GREATER_THAN],
            Self::Mixed => MIXED.to_vec(),
            Self::Custom => ALL.to_vec(),
        }
    }

    /// The layout before a puzzle's own shape. `None` if the variant does not come in this size.
    pub fn layout(self, size: u8) -> Option<&'static Arc<Layout>> {
        static BUILT: [[OnceLock<Arc<Layout>>; SIZES.len()]; Variant::ALL.len()] =
            [const { [const { OnceLock::new() }; SIZES.len()] }; Variant::ALL.len()];
        let place = SIZES
            .iter()
            .position(|&(known, _)| known == size && (size == 9 || matches!(self, Self::Classic | Self::Custom)))?;
        let (height, width) = SIZES[place].1;
        let build = || Arc::new(Layout::of_boxes(height, width).with_constraints(self.constraints(size)));
        Some(BUILT[self as usize][place].get_or_init(build))
    }

    /// The constraints that every puzzle of the variant has.
    pub(super) fn constraints(self, size: u8) -> Vec<Constraint> {
        match self {
            Self::Diagonal => kinds::diagonals(size).map(|cells| kinds::EXTRA_GROUP.on(cells)).into(),
            Self::Windoku => kinds::windows().map(|cells| kinds::EXTRA_GROUP.on(cells)).into(),
            Self::AntiKnight => vec![kinds::ANTI_KNIGHT.everywhere()],
            _ => Vec::new(),
        }
    }

    /// The sizes that it comes in, from the smallest.
    pub fn sizes(self) -> impl Iterator<Item = u8> {
        SIZES.into_iter().map(|(size, _)| size).filter(move |&size| self.layout(size).is_some())
    }

    /// Whether the generator makes puzzles of it.
    pub fn is_generated(self) -> bool {
        self.levels().next().is_some()
    }

    /// The levels at which the generator makes puzzles of it.
    pub fn levels(self) -> impl Iterator<Item = &'static Level> {
        LEVELS.iter().filter(move |level| level.key.variant == self)
    }
}
