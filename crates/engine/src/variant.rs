//! The one place that says which variants exist and what their rules are.

use std::sync::{Arc, OnceLock};

use super::constraint::{Constraint, Kind, kinds};
use super::named::enum_with_ids;
use super::shape::ShapeKind;
use super::{LEVELS, Layout, Level};

/// Each size with the rows and columns of its boxes.
const SIZES: [(u8, (u8, u8)); 5] = [(4, (2, 2)), (6, (2, 3)), (9, (3, 3)), (12, (3, 4)), (16, (4, 4))];

enum_with_ids! {
    /// The numbers are stored, and are part of puzzle codes; never change one.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Variant {
        Classic = 0 => "classic",
        Diagonal = 1 => "diagonal",
        Windoku = 2 => "windoku",
        AntiKnight = 3 => "anti_knight",
        Jigsaw = 4 => "jigsaw",
        Killer = 5 => "killer",
        Thermo = 6 => "thermo",
        Arrow = 7 => "arrow",
        Kropki = 8 => "kropki",
        Xv = 9 => "xv",
        Whispers = 10 => "whispers",
        Renban = 11 => "renban",
        Sandwich = 12 => "sandwich",
        GreaterThan = 13 => "greater_than",
        Mixed = 14 => "mixed",
        /// Any rules that no other variant has. It is never generated.
        Custom = 15 => "custom",
    }
}

impl Variant {
    pub const DEFAULT: Self = Self::Classic;
    pub const DEFAULT_SIZE: u8 = 9;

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
            Self::Classic | Self::Diagonal | Self::Windoku | Self::AntiKnight => None,
            _ => Some(ShapeKind::Constraints),
        }
    }

    /// Whether its puzzles bring constraints, which takes the second format of codes and records.
    pub fn has_own_constraints(self) -> bool {
        self.own_shape() == Some(ShapeKind::Constraints)
    }

    /// Whether its puzzles differ in their kinds of constraint, so that each must state its own.
    pub fn has_open_rules(self) -> bool {
        matches!(self, Self::Mixed | Self::Custom)
    }

    /// The variant whose rules a puzzle has besides those that it states.
    pub fn stating_rules_of(self, layout: &Layout) -> Self {
        match self.has_open_rules() {
            true if layout.box_shape().is_none() => Self::Jigsaw,
            true => Self::Classic,
            false => self,
        }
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
            Self::Mixed => vec![&THERMOMETER, &ARROW, &WHISPER, &RENBAN, &DIFFERENCE, &RATIO, &SUM, &SANDWICH],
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

    /// Those that all its puzzles have.
    pub(super) fn constraints(self, size: u8) -> Vec<Constraint> {
        match self {
            Self::Diagonal => kinds::diagonals(size).map(|cells| kinds::EXTRA_GROUP.on(cells)).into(),
            Self::Windoku => kinds::windows().map(|cells| kinds::EXTRA_GROUP.on(cells)).into(),
            Self::AntiKnight => vec![kinds::ANTI_KNIGHT.everywhere()],
            _ => Vec::new(),
        }
    }

    pub fn sizes(self) -> impl Iterator<Item = u8> {
        SIZES.into_iter().map(|(size, _)| size).filter(move |&size| self.layout(size).is_some())
    }

    pub fn is_generated(self) -> bool {
        self.levels().next().is_some()
    }

    pub fn levels(self) -> impl Iterator<Item = &'static Level> {
        LEVELS.iter().filter(move |level| level.key.variant == self)
    }
}
