//! Puzzles that our own generator found ahead of time, because some techniques turn up once in many thousands.

use std::sync::{LazyLock, OnceLock};

use super::Exercise;
use crate::analysis::Analysis;
use crate::logic::{Position, Technique, coach};
use crate::{Budget, LEVELS, Level, Puzzle, Variant, code};

/// A puzzle, found ahead of time, whose coached solution uses a technique.
pub struct Seed {
    /// The technique that it uses.
    pub technique: Technique,
    /// The level of the puzzle.
    pub level: &'static Level,
    code: &'static str,
    puzzle: OnceLock<Option<Puzzle>>,
}

static SEEDS: LazyLock<Vec<Seed>> = LazyLock::new(|| rows(include_str!("seeds.txt")).filter_map(Seed::read).collect());

impl Seed {
    /// The technique's seeds. The first is of the level at which the technique is usually practised.
    pub fn all_of(technique: Technique) -> impl Iterator<Item = &'static Self> {
        SEEDS.iter().filter(move |seed| seed.technique == technique)
    }

    /// The puzzle, which is analysed on first use. `None` if its code is not that of a puzzle.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.get_or_init(|| puzzle_of(self.code)).as_ref()
    }

    fn read([technique, variant, difficulty, code]: [&'static str; 4]) -> Option<Self> {
        let is_named = |level: &&Level| (level.key.variant.id(), level.key.difficulty.id()) == (variant, difficulty);
        Some(Self {
            technique: Technique::ALL.iter().copied().find(|it| it.id() == technique)?,
            level: LEVELS.iter().filter(|level| level.key.size == Variant::DEFAULT_SIZE).find(is_named)?,
            code,
            puzzle: OnceLock::new(),
        })
    }
}

/// The fixed exercise that illustrates the technique's lesson. For a technique without seeds, an easier step applies in
/// that position too.
pub fn example(technique: Technique, budget: &mut Budget) -> Option<Exercise> {
    let [_, code, steps_before] = rows(include_str!("examples.txt")).find(|[id, _, _]| *id == technique.id())?;
    let puzzle = puzzle_of(code)?;
    let mut position = Position::new(puzzle.layout(), puzzle.givens());
    for _ in 0..steps_before.parse().ok()? {
        position.apply(&coach::next_step(&position, budget)?);
    }
    let next = Exercise::at(&puzzle, &position, coach::next_step(&position, budget)?);
    if next.deduction.step.technique == technique {
        return Some(next);
    }
    let deduction = coach::all_steps(&position, Some(technique), 1, budget).steps.pop()?;
    Some(Exercise { deduction, ..next })
}

fn rows<const WORDS: usize>(table: &'static str) -> impl Iterator<Item = [&'static str; WORDS]> {
    let words = |line: &'static str| line.split(' ').collect::<Vec<_>>().try_into().ok();
    table.lines().filter(|line| !line.starts_with('#')).filter_map(words)
}

fn puzzle_of(code: &str) -> Option<Puzzle> {
    match code::decode(code).ok()?.analyse(&mut Budget::for_request()) {
        Analysis::Unique(puzzle) => Some(*puzzle),
        _ => None,
    }
}
