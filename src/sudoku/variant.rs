//! The one place that says which variants and levels exist.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use super::{Cell, Difficulty, GroupKind, Layout, MAX_SIZE};

/// The numbers are stored, and are part of puzzle codes; never change one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Variant {
    Classic = 0,
    Diagonal = 1,
}

impl Variant {
    pub const ALL: &[Self] = &[Self::Classic, Self::Diagonal];
    pub const DEFAULT_SIZE: u8 = 9;

    pub fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Diagonal => "diagonal",
        }
    }

    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|&variant| variant as u8 == number)
    }

    /// Whether a game checks each entry against the solution unless the player says otherwise.
    pub fn is_strict_by_default(self) -> bool {
        self == Self::Classic
    }

    /// `None` if the variant does not come in this size.
    pub fn layout(self, size: u8) -> Option<&'static Arc<Layout>> {
        static CLASSIC: LazyLock<Arc<Layout>> = LazyLock::new(|| Arc::new(Layout::new((3, 3), [])));
        static DIAGONAL: LazyLock<Arc<Layout>> = LazyLock::new(|| {
            let falling = (0..9).map(|row| Cell::new(row, row)).collect();
            let rising = (0..9).map(|row| Cell::new(row, 8 - row)).collect();
            Arc::new(Layout::new((3, 3), [(GroupKind::Diagonal, falling), (GroupKind::Diagonal, rising)]))
        });
        match (self, size) {
            (Self::Classic, 9) => Some(&CLASSIC),
            (Self::Diagonal, 9) => Some(&DIAGONAL),
            _ => None,
        }
    }

    pub fn sizes(self) -> impl Iterator<Item = u8> {
        (1..=MAX_SIZE as u8).filter(move |&size| self.layout(size).is_some())
    }

    pub fn levels(self) -> impl Iterator<Item = &'static Level> {
        LEVELS.iter().filter(move |level| level.key.variant == self)
    }
}

/// Names a level, whether or not the generator makes puzzles for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LevelKey {
    pub variant: Variant,
    pub size: u8,
    pub difficulty: Difficulty,
}

impl LevelKey {
    pub fn level(self) -> Result<&'static Level, NoSuchLevel> {
        LEVELS.iter().find(|level| level.key == self).ok_or(NoSuchLevel(self))
    }
}

#[derive(Debug, thiserror::Error)]
pub struct NoSuchLevel(LevelKey);

/// Names the levels that the variant does have.
impl fmt::Display for NoSuchLevel {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let LevelKey { variant, size, difficulty } = self.0;
        let levels: Vec<LevelKey> = variant.levels().map(|level| level.key).collect();
        let of_one_size = |levels: &[LevelKey]| {
            let difficulties: Vec<&str> = levels.iter().map(|level| level.difficulty.id()).collect();
            format!("size {}: {}", levels[0].size, difficulties.join(", "))
        };
        let offered: Vec<String> = levels.chunk_by(|one, other| one.size == other.size).map(of_one_size).collect();
        let (variant, difficulty) = (variant.id(), difficulty.id());
        write!(formatter, "{variant} has no {difficulty} level at size {size}. It has {}.", offered.join("; "))
    }
}

/// What the generator promises for a level, besides the rating band of its difficulty.
#[derive(Debug)]
pub struct Level {
    pub key: LevelKey,
    pub clues: RangeInclusive<u8>,
    /// Whether the clues look the same after a half turn.
    pub symmetric: bool,
}

const fn nine(variant: Variant, difficulty: Difficulty, clues: RangeInclusive<u8>) -> Level {
    let symmetric = matches!(difficulty, Difficulty::Easy | Difficulty::Medium);
    Level { key: LevelKey { variant, size: 9, difficulty }, clues, symmetric }
}

pub static LEVELS: &[Level] = &[
    nine(Variant::Classic, Difficulty::Easy, 38..=38),
    nine(Variant::Classic, Difficulty::Medium, 30..=30),
    nine(Variant::Classic, Difficulty::Hard, 24..=24),
    nine(Variant::Classic, Difficulty::Expert, 20..=28),
    nine(Variant::Classic, Difficulty::Master, 20..=28),
    nine(Variant::Diagonal, Difficulty::Easy, 38..=38),
    nine(Variant::Diagonal, Difficulty::Medium, 30..=30),
    nine(Variant::Diagonal, Difficulty::Hard, 24..=24),
    nine(Variant::Diagonal, Difficulty::Expert, 22..=24),
    nine(Variant::Diagonal, Difficulty::Master, 22..=24),
];
