//! The levels that the generator delivers.

use std::fmt;
use std::ops::RangeInclusive;

use super::Difficulty::{self, Easy, Expert, Hard, Master, Medium};
use super::Rating;
use super::Variant::{self, *};
use super::generate::Symmetry;

/// Names a level, whether or not the generator makes puzzles for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LevelKey {
    /// The rules.
    pub variant: Variant,
    /// The number of rows.
    pub size: u8,
    /// The band of ratings.
    pub difficulty: Difficulty,
}

impl LevelKey {
    /// The most givens that a generated puzzle of this variant and size has. A variant that is not generated counts as
    /// classic.
    pub fn most_clues(self) -> usize {
        let variant = if self.variant.is_generated() { self.variant } else { Variant::DEFAULT };
        let alike = variant.levels().filter(|level| level.key.size == self.size);
        alike.map(|level| usize::from(*level.clues.end())).max().unwrap_or(0)
    }

    /// Whether the same puzzle may well be made twice. The 4×4 level has about 12,000.
    pub fn has_few_puzzles(self) -> bool {
        self.size < 9
    }

    /// The generator's level with this key.
    pub fn level(self) -> Result<&'static Level, NoSuchLevel> {
        LEVELS.iter().find(|level| level.key == self).ok_or(NoSuchLevel(self))
    }
}

/// The generator makes no puzzles of this variant, size and difficulty.
#[derive(Debug, thiserror::Error)]
pub struct NoSuchLevel(LevelKey);

/// Names the levels that the variant does have.
impl fmt::Display for NoSuchLevel {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let LevelKey { variant, size, difficulty } = self.0;
        let levels: Vec<LevelKey> = variant.levels().map(|level| level.key).collect();
        if !variant.is_generated() {
            return write!(formatter, "{} puzzles are not generated. Play one by its code.", variant.id());
        }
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
    /// Its variant, size and difficulty.
    pub key: LevelKey,
    /// How many givens its puzzles have.
    pub clues: RangeInclusive<u8>,
    /// Whether puzzles are made before anybody has asked for one.
    pub is_common: bool,
    /// The ratings that most of its random puzzles have, if they would crowd out the rest of the band.
    pub(crate) crowd: Option<Crowd>,
}

/// Some ratings of which the generator keeps only a share.
#[derive(Debug)]
pub(crate) struct Crowd {
    pub ratings: RangeInclusive<Rating>,
    pub one_kept_in: u32,
}

impl Level {
    const fn thinned(self, tenths: RangeInclusive<u8>, one_kept_in: u32) -> Self {
        Self { crowd: Some(Crowd { ratings: Rating(*tenths.start())..=Rating(*tenths.end()), one_kept_in }), ..self }
    }

    /// The symmetry that its puzzles' givens have, unless another is asked for.
    pub fn symmetry(&self) -> Symmetry {
        if self.key.difficulty <= Medium { Symmetry::HalfTurn } else { Symmetry::None }
    }
}

const fn common(variant: Variant, difficulty: Difficulty, clues: RangeInclusive<u8>) -> Level {
    Level { is_common: true, ..rare(variant, 9, difficulty, clues) }
}

const fn rare(variant: Variant, size: u8, difficulty: Difficulty, clues: RangeInclusive<u8>) -> Level {
    Level { key: LevelKey { variant, size, difficulty }, clues, is_common: false, crowd: None }
}

/// Every level that the generator makes. Each range of clues is one at which a good share of random puzzles has the
/// level's difficulty.
pub static LEVELS: &[Level] = &[
    common(Classic, Easy, 38..=38),
    common(Classic, Medium, 30..=30).thinned(15..=15, 3),
    common(Classic, Hard, 24..=24),
    common(Classic, Expert, 20..=28),
    common(Classic, Master, 20..=28).thinned(71..=73, 6),
    rare(Classic, 4, Easy, 6..=6),
    rare(Classic, 6, Easy, 16..=16),
    rare(Classic, 6, Medium, 10..=12),
    rare(Classic, 12, Easy, 76..=76),
    rare(Classic, 12, Medium, 62..=62),
    rare(Classic, 12, Hard, 52..=56),
    rare(Classic, 16, Easy, 144..=144),
    rare(Classic, 16, Medium, 120..=120),
    rare(Classic, 16, Hard, 106..=110),
    common(Diagonal, Easy, 38..=38),
    common(Diagonal, Medium, 30..=30).thinned(15..=15, 4),
    common(Diagonal, Hard, 24..=24),
    common(Diagonal, Expert, 22..=24),
    common(Diagonal, Master, 22..=24),
    rare(Windoku, 9, Easy, 34..=34),
    rare(Windoku, 9, Medium, 28..=28).thinned(15..=15, 6),
    rare(Windoku, 9, Hard, 22..=22).thinned(29..=29, 4),
    rare(Windoku, 9, Expert, 20..=22),
    rare(AntiKnight, 9, Easy, 30..=30),
    rare(AntiKnight, 9, Medium, 22..=22),
    rare(AntiKnight, 9, Hard, 18..=18),
    rare(AntiKnight, 9, Expert, 16..=18),
    rare(Jigsaw, 9, Easy, 38..=38),
    rare(Jigsaw, 9, Medium, 30..=30).thinned(15..=15, 3),
    rare(Jigsaw, 9, Hard, 24..=24),
    rare(Jigsaw, 9, Expert, 22..=24),
    rare(Killer, 9, Easy, 26..=26),
    rare(Killer, 9, Medium, 14..=14),
    rare(Killer, 9, Hard, 0..=0),
    rare(Killer, 9, Expert, 0..=0),
    rare(Thermo, 9, Easy, 28..=28),
    rare(Thermo, 9, Medium, 18..=18),
    rare(Thermo, 9, Hard, 0..=10),
    rare(Thermo, 9, Expert, 0..=6),
    rare(Arrow, 9, Easy, 28..=28),
    rare(Arrow, 9, Medium, 22..=22),
    rare(Arrow, 9, Hard, 0..=10),
    rare(Arrow, 9, Expert, 0..=6),
    rare(Kropki, 9, Easy, 10..=10),
    rare(Kropki, 9, Medium, 6..=6),
    rare(Kropki, 9, Hard, 0..=4).thinned(26..=29, 6),
    rare(Kropki, 9, Expert, 0..=4),
    rare(Xv, 9, Easy, 20..=20),
    rare(Xv, 9, Medium, 12..=12),
    rare(Xv, 9, Hard, 0..=6).thinned(26..=29, 6),
    rare(Xv, 9, Expert, 0..=6),
    rare(Whispers, 9, Easy, 28..=28),
    rare(Whispers, 9, Medium, 20..=20),
    rare(Whispers, 9, Hard, 0..=10),
    rare(Whispers, 9, Expert, 0..=6),
    rare(Renban, 9, Easy, 28..=28),
    rare(Renban, 9, Medium, 24..=24),
    rare(Renban, 9, Hard, 0..=10),
    rare(Renban, 9, Expert, 0..=6),
    rare(Sandwich, 9, Easy, 30..=30),
    rare(Sandwich, 9, Medium, 20..=20),
    rare(Sandwich, 9, Hard, 0..=8),
    rare(Sandwich, 9, Expert, 0..=8),
    rare(GreaterThan, 9, Easy, 24..=24),
    rare(GreaterThan, 9, Medium, 20..=20),
    rare(GreaterThan, 9, Hard, 0..=6).thinned(26..=26, 4),
    rare(GreaterThan, 9, Expert, 0..=6).thinned(45..=45, 2),
    rare(Mixed, 9, Easy, 26..=26),
    rare(Mixed, 9, Medium, 20..=20),
    rare(Mixed, 9, Hard, 0..=10),
    rare(Mixed, 9, Expert, 0..=6),
];
