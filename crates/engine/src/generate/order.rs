//! What a caller can ask of new puzzles, and which wishes can be met.

use std::ops::RangeInclusive;

use super::{Misses, Symmetry};
use crate::constraint::{Kind, kinds};
use crate::{Cell, Difficulty, Level, LevelKey, Named, NoSuchLevel, Rating, Variant};

/// Extra clues that are allowed under a symmetry other than the level's own. Symmetric clues are removed in sets, which
/// makes the level's count harder to reach.
const CLUES_FOR_SYMMETRY: u8 = 4;
/// How many kinds of constraint an order can name. A puzzle with more would seldom need each.
const KINDS: RangeInclusive<usize> = 2..=4;

/// One of the kinds of constraint that the variant `mixed` is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MixedKind(usize);

impl MixedKind {
    fn kind(self) -> &'static Kind {
        kinds::MIXED[self.0]
    }
}

impl Named for MixedKind {
    const MEMBERS: &[Self] = &[Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    fn name(self) -> &'static str {
        self.kind().id
    }
}

const _: () = assert!(MixedKind::MEMBERS.len() == kinds::MIXED.len());

/// What a caller asks of a puzzle besides its level. Each field that is `None` takes the level's default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wishes {
    /// The symmetry of the givens.
    pub symmetry: Option<Symmetry>,
    /// The lowest acceptable rating.
    pub min_rating: Option<Rating>,
    /// The highest acceptable rating.
    pub max_rating: Option<Rating>,
    /// The most givens.
    pub max_clues: Option<u8>,
    /// The kinds of constraint that a `Mixed` puzzle has.
    pub kinds: Option<Vec<MixedKind>>,
}

/// A checked request for puzzles, as [`Wishes::settle`] makes it.
#[derive(Clone, Debug)]
pub struct Order {
    /// The variant, size and difficulty.
    pub level: &'static Level,
    /// The symmetry of the givens.
    pub symmetry: Symmetry,
    /// The acceptable ratings, which lie within the level's band.
    pub ratings: RangeInclusive<Rating>,
    /// The most givens.
    pub max_clues: u8,
    /// The kinds of constraint in a mix. If there are none, each puzzle draws its own.
    pub kinds: Vec<&'static Kind>,
}

/// Why no puzzle can be made as it was asked for.
#[derive(Debug, thiserror::Error)]
pub enum CannotMake {
    /// The generator has no such level.
    #[error(transparent)]
    Level(#[from] NoSuchLevel),
    /// The lowest acceptable rating is above the highest.
    #[error("min_rating is above max_rating. Swap them.")]
    NoRatings,
    /// None of the acceptable ratings is in the band of a level that was asked for.
    #[error("No {} puzzle of size {} is made with such a rating. {}", .0.variant.id(), .0.size, bands(.0))]
    Ratings(LevelKey),
    /// Kinds of constraint were named for a variant whose kinds are fixed.
    #[error("kinds goes only with the variant mixed, and not with {}.", .0.id())]
    KindsAreFixed(Variant),
    /// The kinds of constraint are too few or too many.
    #[error("kinds must name {} to {} different kinds. For one alone, ask for its own variant.", KINDS.start(), KINDS.end())]
    Kinds,
    /// The generator tried for as long as it may, and found none.
    #[error("{0}")]
    NotFound(Box<Misses>),
}

fn bands(key: &LevelKey) -> String {
    let band = |level: &Level| {
        let (id, band) = (level.key.difficulty.id(), level.key.difficulty.band());
        format!("{id} is rated {} to {}", band.start(), band.end())
    };
    let all: Vec<String> = key.variant.levels().filter(|level| level.key.size == key.size).map(band).collect();
    format!("The difficulty {}.", all.join(", "))
}

/// The named kinds in the variant's own order, so that their order in a request changes no puzzle.
fn checked_kinds(variant: Variant, named: &[MixedKind]) -> Result<Vec<&'static Kind>, CannotMake> {
    if variant != Variant::Mixed {
        return Err(CannotMake::KindsAreFixed(variant));
    }
    let mut kinds = variant.kinds();
    kinds.retain(|&kind| named.iter().any(|it| it.kind() == kind));
    if KINDS.contains(&kinds.len()) { Ok(kinds) } else { Err(CannotMake::Kinds) }
}

impl Wishes {
    /// Whether nothing is asked for.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// These wishes, with the gaps filled from `other`.
    pub fn or(self, other: Self) -> Self {
        Self {
            symmetry: self.symmetry.or(other.symmetry),
            min_rating: self.min_rating.or(other.min_rating),
            max_rating: self.max_rating.or(other.max_rating),
            max_clues: self.max_clues.or(other.max_clues),
            kinds: self.kinds.or(other.kinds),
        }
    }

    /// Checks the wishes and fills in defaults. Without a difficulty, it takes the easiest that has an acceptable
    /// rating.
    pub fn settle(
        self,
        variant: Option<Variant>,
        size: Option<u8>,
        difficulty: Option<Difficulty>,
    ) -> Result<Order, CannotMake> {
        let (lowest, highest) = (self.min_rating.unwrap_or(Rating(0)), self.max_rating.unwrap_or(Rating(u8::MAX)));
        if lowest > highest {
            return Err(CannotMake::NoRatings);
        }
        let implied = if self.kinds.is_some() { Variant::Mixed } else { Variant::DEFAULT };
        let (variant, size) = (variant.unwrap_or(implied), size.unwrap_or(Variant::DEFAULT_SIZE));
        let kinds = self.kinds.map(|named| checked_kinds(variant, &named)).transpose()?.unwrap_or_default();
        let asked = LevelKey { variant, size, difficulty: difficulty.unwrap_or(Difficulty::Easy) }.level()?;
        let order = |level: &'static Level| {
            let band = level.key.difficulty.band();
            let ratings = lowest.max(*band.start())..=highest.min(*band.end());
            let symmetry = self.symmetry.unwrap_or(level.symmetry());
            let order = Order { symmetry, ratings, kinds: kinds.clone(), ..Order::usual(level) };
            Order { max_clues: order.most_clues_of_level().min(self.max_clues.unwrap_or(u8::MAX)), ..order }
        };
        let is_allowed = |it: &&Level| it.key == asked.key || difficulty.is_none() && it.key.size == size;
        let mut orders = variant.levels().filter(is_allowed).map(order);
        orders.find(|order| !order.ratings.is_empty()).ok_or(CannotMake::Ratings(asked.key))
    }
}

impl Order {
    /// An order for any puzzle of the level.
    pub fn usual(level: &'static Level) -> Self {
        let (symmetry, ratings) = (level.symmetry(), level.key.difficulty.band());
        Self { level, symmetry, ratings, max_clues: *level.clues.end(), kinds: Vec::new() }
    }

    /// Whether any puzzle of the level will do.
    pub fn is_usual(&self) -> bool {
        let Self { symmetry, ratings, max_clues, kinds, .. } = Self::usual(self.level);
        self.symmetry == symmetry && self.ratings == ratings && self.max_clues == max_clues && self.kinds == kinds
    }

    /// The most givens that the level has under the order's symmetry.
    pub(super) fn most_clues_of_level(&self) -> u8 {
        let has_own_symmetry = ![Symmetry::None, self.level.symmetry()].contains(&self.symmetry);
        self.level.clues.end() + if has_own_symmetry { CLUES_FOR_SYMMETRY } else { 0 }
    }

    /// Where taking givens away stops. They go in symmetric sets, so it may stop a little above this.
    pub(super) fn fewest_clues(&self) -> u8 {
        let usual = *self.level.clues.start();
        let largest_set = self.symmetry.orbit(Cell::new(0, 1), self.level.key.size).len() as u8;
        if self.max_clues == self.most_clues_of_level() {
            usual
        } else {
            usual.min(self.max_clues.saturating_sub(largest_set - 1))
        }
    }
}
