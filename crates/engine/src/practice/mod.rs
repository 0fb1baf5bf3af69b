//! Finds puzzles whose coached solution uses a technique, and the position in which it does.

mod seeds;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

pub use self::seeds::{Seed, example};
use super::logic::{Deduction, Family, Position, Step, Technique, coach};
use super::shape::ShapeKind;
use super::{Budget, Difficulty, Level, LevelKey, NoSuchLevel, Puzzle, Variant, generate};

/// How long to search for a new puzzle before falling back on a disguised seed: about 30 ms.
const STEPS_BEFORE_A_SEED: u64 = 3_000_000;
/// What each try is charged for filling its grid, since that has a budget of its own.
const STEPS_OF_A_TRY: u64 = 20_000;
/// How many rearranged copies of a seed are tried. In a copy the coach may prefer another step, and so never use the
/// technique.
const MAX_REARRANGEMENTS: usize = 8;

/// A position of a puzzle, and the step to find in it.
#[derive(Clone, Debug)]
pub struct Exercise {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The step to find, with the position before it.
    pub deduction: Deduction,
}

/// What to practise: a technique, in puzzles of one level.
#[derive(Clone, Copy, Debug)]
pub struct Topic {
    /// The technique.
    pub technique: Technique,
    /// The level of the puzzles.
    pub level: &'static Level,
}

/// Why there is no exercise for a technique.
#[derive(Debug, thiserror::Error)]
pub enum NoPractice {
    /// The technique is so rare that no known puzzle needs it.
    #[error("{} is too rare to have puzzles or practice. The list of techniques says which have `practice`.", .0.id())]
    Technique(Technique),
    /// The generator has no such level.
    #[error(transparent)]
    Level(NoSuchLevel),
    /// No puzzle of the level was found that uses the technique.
    #[error(
        "No {} {} puzzle of size {} that uses {} was found. Leave variant, size and difficulty out, and one is chosen.",
        .level.difficulty.id(), .level.variant.id(), .level.size, .technique.id(),
    )]
    AtLevel {
        /// The technique that was asked for.
        technique: Technique,
        /// The level that was asked for.
        level: LevelKey,
    },
}

impl Topic {
    /// The technique at its usual level, which is that of its first seed.
    pub fn of(technique: Technique) -> Result<Self, NoPractice> {
        let seed = Seed::all_of(technique).next().ok_or(NoPractice::Technique(technique))?;
        Ok(Self { technique, level: seed.level })
    }

    /// The technique at a chosen level. What is `None` comes from its usual level, or is the hardest difficulty that
    /// the variant has if that is easier.
    pub fn at(
        technique: Technique,
        variant: Option<Variant>,
        size: Option<u8>,
        difficulty: Option<Difficulty>,
    ) -> Result<Self, NoPractice> {
        let usual = Self::of(technique)?.level.key;
        let (variant, size) = (variant.unwrap_or(usual.variant), size.unwrap_or(usual.size));
        let offered = variant.levels().filter(|level| level.key.size == size).map(|level| level.key.difficulty);
        let nearest = offered.max().map_or(usual.difficulty, |hardest| hardest.min(usual.difficulty));
        let key = LevelKey { variant, size, difficulty: difficulty.unwrap_or(nearest) };
        let topic = Self { technique, level: key.level().map_err(NoPractice::Level)? };
        let lacks_cages = technique.family() == Family::Cages && variant.own_shape() != Some(ShapeKind::Cages);
        let lacks_constraints = technique.family() == Family::Constraints && !variant.has_own_constraints();
        let is_too_hard = technique.min_rating() > *key.difficulty.band().end() && topic.seeds().is_empty();
        if lacks_cages || lacks_constraints || is_too_hard { Err(topic.not_found()) } else { Ok(topic) }
    }

    /// The error to report when [`find`](Self::find) finds nothing.
    pub fn not_found(self) -> NoPractice {
        NoPractice::AtLevel { technique: self.technique, level: self.level.key }
    }

    /// Finds an exercise: in a new puzzle if one turns up soon, and otherwise in a disguised seed. Without seeds for
    /// the topic, it tries new puzzles until the budget ends.
    pub fn find(self, rng: &mut impl Rng, budget: &mut Budget) -> Option<Exercise> {
        let Some(seed) = self.seeds().choose(rng).and_then(|seed| seed.puzzle()) else {
            return self.search(rng, budget);
        };
        budget.part(STEPS_BEFORE_A_SEED.min(budget.remaining()), |budget| self.search(rng, budget)).or_else(|| {
            let mut moved = (0..MAX_REARRANGEMENTS).filter_map(|_| generate::rearranged(seed, rng));
            let exercise = moved.find_map(|puzzle| self.exercise_in(&puzzle, budget));
            Some(exercise.or_else(|| self.exercise_in(seed, budget))?.relabelled(rng.random::<u32>().into()))
        })
    }

    fn seeds(self) -> Vec<&'static Seed> {
        Seed::all_of(self.technique).filter(|seed| seed.level.key == self.level.key).collect()
    }

    fn search(self, rng: &mut impl Rng, budget: &mut Budget) -> Option<Exercise> {
        let order = generate::Order::usual(self.level);
        loop {
            budget.spend(STEPS_OF_A_TRY).ok()?;
            let puzzle = budget.part(generate::MOST_STEPS_OF_A_TRY, |budget| order.attempt(rng, budget));
            let puzzle = puzzle.filter(|puzzle| order.allows_clues_of(puzzle));
            if let Some(exercise) = puzzle.and_then(|puzzle| self.exercise_in(&puzzle, budget)) {
                return Some(exercise);
            }
        }
    }

    /// The first position of the coached solution in which the technique is next.
    pub fn exercise_in(self, puzzle: &Puzzle, budget: &mut Budget) -> Option<Exercise> {
        budget.part(Budget::for_request().remaining(), |budget| {
            let mut position = Position::new(puzzle.layout(), puzzle.givens());
            loop {
                let step = coach::next_step(&position, budget)?;
                if step.technique == self.technique {
                    return Some(Exercise::at(puzzle, &position, step));
                }
                position.apply(&step);
            }
        })
    }
}

impl Exercise {
    fn at(puzzle: &Puzzle, position: &Position<'_>, step: Step) -> Self {
        Self { puzzle: puzzle.clone(), deduction: Deduction::new(step, position) }
    }

    /// The exercise with its digits renamed as `number` chooses, or a plain copy if they are not interchangeable.
    pub fn relabelled(&self, number: u64) -> Self {
        generate::renaming(self.puzzle.layout(), number).map_or_else(
            || self.clone(),
            |names| Self { puzzle: self.puzzle.relabelled(&names), deduction: self.deduction.relabelled(&names) },
        )
    }
}
