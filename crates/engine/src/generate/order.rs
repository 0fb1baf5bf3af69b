//! Generates puzzles to a caller's wishes: a level, a symmetry and a range of ratings.

use std::collections::{BTreeSet, HashSet};
use std::fmt;
use std::ops::RangeInclusive;

use rand::Rng;

use super::Symmetry;
use crate::{Budget, Difficulty, Level, LevelKey, NoSuchLevel, Puzzle, Rating, Variant, code};

/// Extra clues that are allowed under a symmetry other than the level's own. Symmetric clues are removed in sets, which
/// makes the level's count harder to reach.
const CLUES_FOR_SYMMETRY: u8 = 4;
/// What each try is charged for filling its grid, since that has a budget of its own.
const STEPS_OF_A_TRY: u64 = 10_000;
/// After this much work without a fitting puzzle, the order is taken to be impossible.
const STEPS_FOR_A_PUZZLE: u64 = 600_000_000;

/// What a caller asks of a puzzle besides its level. Each field that is `None` takes the level's default.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wishes {
    /// The symmetry of the givens.
    pub symmetry: Option<Symmetry>,
    /// The lowest acceptable rating.
    pub min_rating: Option<Rating>,
    /// The highest acceptable rating.
    pub max_rating: Option<Rating>,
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

impl Wishes {
    /// Whether nothing is asked for.
    pub fn is_empty(self) -> bool {
        self.symmetry.is_none() && self.min_rating.is_none() && self.max_rating.is_none()
    }

    /// These wishes, with the gaps filled from `other`.
    pub fn or(self, other: Self) -> Self {
        Self {
            symmetry: self.symmetry.or(other.symmetry),
            min_rating: self.min_rating.or(other.min_rating),
            max_rating: self.max_rating.or(other.max_rating),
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
        let (variant, size) = (variant.unwrap_or(Variant::DEFAULT), size.unwrap_or(Variant::DEFAULT_SIZE));
        let asked = LevelKey { variant, size, difficulty: difficulty.unwrap_or(Difficulty::Easy) }.level()?;
        let order = |level: &'static Level| {
            let band = level.key.difficulty.band();
            let ratings = lowest.max(*band.start())..=highest.min(*band.end());
            Order { symmetry: self.symmetry.unwrap_or(level.symmetry()), ratings, level }
        };
        let is_allowed = |it: &&Level| it.key == asked.key || difficulty.is_none() && it.key.size == size;
        let mut orders = variant.levels().filter(is_allowed).map(order);
        orders.find(|order| !order.ratings.is_empty()).ok_or(CannotMake::Ratings(asked.key))
    }
}

impl Order {
    /// Whether any puzzle of the level will do.
    pub fn is_usual(&self) -> bool {
        self.symmetry == self.level.symmetry() && self.ratings == self.level.key.difficulty.band()
    }

    /// Tries once to make a puzzle of the level and symmetry. Its rating may lie outside `ratings`.
    pub fn attempt(&self, rng: &mut impl Rng, budget: &mut Budget) -> Option<Puzzle> {
        let has_own_symmetry = ![Symmetry::None, self.level.symmetry()].contains(&self.symmetry);
        let most = self.level.clues.end() + if has_own_symmetry { CLUES_FOR_SYMMETRY } else { 0 };
        super::attempt_with(self.level, self.symmetry, most, rng, budget)
    }
}

/// A search for puzzles that fit an [`Order`]. It counts the work since the last find, so that it can give up and say
/// why.
#[derive(Clone, Debug)]
pub struct Misses {
    order: Order,
    steps: u64,
    /// The ratings of the puzzles that were rejected only for their rating.
    ratings: BTreeSet<Rating>,
}

impl Misses {
    /// Starts a search.
    pub fn new(order: Order) -> Self {
        Self { order, steps: 0, ratings: BTreeSet::new() }
    }

    /// Tries once, with bounded work. `Ok(None)` is a miss, and the error comes after too many misses in a row.
    pub fn try_once(&mut self, rng: &mut impl Rng, budget: &mut Budget) -> Result<Option<Puzzle>, CannotMake> {
        let most = Budget::for_generating().remaining();
        let (puzzle, left) = budget.part(most, |budget| (self.order.attempt(rng, budget), budget.remaining()));
        self.steps += STEPS_OF_A_TRY + most - left;
        match puzzle.as_ref().and_then(Puzzle::rating) {
            Some(rating) if self.order.ratings.contains(&rating) => {
                self.steps = 0;
                return Ok(puzzle);
            }
            other => self.ratings.extend(other),
        }
        if self.steps > STEPS_FOR_A_PUZZLE { Err(CannotMake::NotFound(self.clone().into())) } else { Ok(None) }
    }

    /// Tries until a puzzle fits, or too many tries have missed.
    pub fn find(mut self, rng: &mut impl Rng) -> Result<Puzzle, CannotMake> {
        loop {
            if let Some(puzzle) = self.try_once(rng, &mut Budget::for_generating())? {
                return Ok(puzzle);
            }
        }
    }
}

impl fmt::Display for Misses {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Order { level, symmetry, ratings } = &self.order;
        let (variant, size, difficulty) = (level.key.variant.id(), level.key.size, level.key.difficulty.id());
        let (symmetry, lowest, highest) = (symmetry.id(), ratings.start(), ratings.end());
        write!(out, "No {difficulty} {variant} puzzle of size {size} with the symmetry {symmetry} and a rating from ")?;
        write!(out, "{lowest} to {highest} was found in the work allowed. ")?;
        let made: Vec<String> = self.ratings.iter().map(Rating::to_string).collect();
        match made.is_empty() {
            true => write!(out, "This level can be made with the symmetry {}.", level.symmetry().id()),
            false => write!(out, "These ratings can be made: {}.", made.join(", ")),
        }
    }
}

/// Remembers which puzzles a collection holds, so that it gets none twice.
#[derive(Default)]
pub struct Collected {
    codes: HashSet<String>,
    repeats: u32,
}

/// The generator keeps repeating itself, after finding this many different puzzles.
#[derive(Debug, thiserror::Error)]
#[error("Only {0} different puzzles of this level were found. Ask for fewer, or for a larger size.")]
pub struct NoMorePuzzles(usize);

impl Collected {
    const MAX_REPEATS: u32 = 200;

    /// Records the puzzle and says whether it is new. Fails after too many repeats in a row.
    pub fn insert(&mut self, puzzle: &Puzzle) -> Result<bool, NoMorePuzzles> {
        let is_new = self.codes.insert(code::bare(puzzle));
        self.repeats = if is_new { 0 } else { self.repeats + 1 };
        if self.repeats > Self::MAX_REPEATS { Err(NoMorePuzzles(self.codes.len())) } else { Ok(is_new) }
    }
}
