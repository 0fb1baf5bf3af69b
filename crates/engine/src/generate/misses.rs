//! Tries again and again to fill an order, and gives up where that is hopeless.

use std::collections::{BTreeSet, HashSet};
use std::fmt;

use rand::Rng;

use super::{CannotMake, MOST_STEPS_OF_A_TRY, Order};
use crate::{Budget, Puzzle, Rating, code};

/// What each try is charged for filling its grid, since that has a budget of its own.
const STEPS_OF_A_TRY: u64 = 10_000;
/// After this much work without a fitting puzzle, the order is taken to be impossible.
const STEPS_FOR_A_PUZZLE: u64 = 600_000_000;

/// A search for puzzles that fit an [`Order`]. It counts the work since the last find, so that it can give up and say
/// why.
#[derive(Clone, Debug)]
pub struct Misses {
    order: Order,
    steps: u64,
    /// The ratings of the puzzles that were rejected only for their rating.
    ratings: BTreeSet<Rating>,
    /// The fewest givens that a puzzle of the level has had.
    fewest_clues: Option<usize>,
}

impl Misses {
    /// Starts a search.
    pub fn new(order: Order) -> Self {
        Self { order, steps: 0, ratings: BTreeSet::new(), fewest_clues: None }
    }

    /// Tries once, with bounded work. `Ok(None)` is a miss, and the error comes after too many misses in a row.
    pub fn try_once(&mut self, rng: &mut impl Rng, budget: &mut Budget) -> Result<Option<Puzzle>, CannotMake> {
        let attempt = |budget: &mut Budget| (self.order.attempt(rng, budget), budget.remaining());
        let (puzzle, left) = budget.part(MOST_STEPS_OF_A_TRY, attempt);
        self.steps += STEPS_OF_A_TRY + MOST_STEPS_OF_A_TRY - left;
        if let Some(puzzle) = puzzle {
            if self.order.keeps(&puzzle, rng) {
                self.steps = 0;
                return Ok(Some(puzzle));
            }
            self.ratings.extend(puzzle.rating().filter(|_| puzzle.clues() <= self.order.max_clues.into()));
            self.fewest_clues = Some(self.fewest_clues.unwrap_or(usize::MAX).min(puzzle.clues()));
        }
        // A few clues below a level's own come at once, and many fewer never do.
        let is_below_level = self.order.max_clues < *self.order.level.clues.start();
        if self.steps > STEPS_FOR_A_PUZZLE / if is_below_level { 8 } else { 1 } {
            Err(CannotMake::NotFound(self.clone().into()))
        } else {
            Ok(None)
        }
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
        let Order { level, symmetry, ratings, max_clues, kinds } = &self.order;
        let (variant, size, difficulty) = (level.key.variant.id(), level.key.size, level.key.difficulty.id());
        let (lowest, highest) = (ratings.start(), ratings.end());
        write!(out, "No {difficulty} {variant} puzzle of size {size} with the symmetry {}, ", symmetry.id())?;
        write!(
            out,
            "at most {max_clues} clues and a rating from {lowest} to {highest} was found in the work allowed. "
        )?;
        let made: Vec<String> = self.ratings.iter().map(Rating::to_string).collect();
        match self.fewest_clues {
            _ if !made.is_empty() => write!(out, "These ratings can be made: {}.", made.join(", ")),
            Some(fewest) => write!(out, "The fewest clues that one had were {fewest}."),
            None if !kinds.is_empty() => write!(out, "Name fewer kinds, or others."),
            None => write!(
                out,
                "This level can be made with the symmetry {}, and {} clues.",
                level.symmetry().id(),
                level.clues.end()
            ),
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
