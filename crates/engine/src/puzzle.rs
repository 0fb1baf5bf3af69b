//! A puzzle: givens with their rules, their only solution and their rating.

use std::sync::Arc;

use super::{Credits, Difficulty, Grid, Layout, LevelKey, Rating, Relabelling, Setup, Variant};

/// Givens that have been proven to have exactly one solution.
#[derive(Clone, Debug)]
pub struct Puzzle {
    variant: Variant,
    layout: Arc<Layout>,
    /// The givens and the solution. They are behind a pointer to keep a puzzle cheap to move and clone.
    grids: Arc<[Grid; 2]>,
    rating: Option<Rating>,
    credits: Credits,
}

impl Puzzle {
    /// Builds a puzzle without checking it. The caller must have proven the solution unique, or be reading a stored
    /// puzzle.
    pub fn proven(variant: Variant, layout: Arc<Layout>, givens: Grid, solution: Grid, rating: Option<Rating>) -> Self {
        Self { variant, layout, grids: Arc::new([givens, solution]), rating, credits: Credits::default() }
    }

    /// The same puzzle with this title and author.
    pub fn credited(self, credits: Credits) -> Self {
        Self { credits, ..self }
    }

    /// Its title and author.
    pub fn credits(&self) -> &Credits {
        &self.credits
    }

    /// The name of its rules.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Its rules.
    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    /// The digits that it starts with.
    pub fn givens(&self) -> &Grid {
        &self.grids[0]
    }

    /// Its only solution.
    pub fn solution(&self) -> &Grid {
        &self.grids[1]
    }

    /// The rating of its hardest step, or `None` if it is too hard to rate.
    pub fn rating(&self) -> Option<Rating> {
        self.rating
    }

    /// The number of givens.
    pub fn clues(&self) -> usize {
        self.givens().count_filled()
    }

    /// Its variant, size and difficulty.
    pub fn level(&self) -> LevelKey {
        LevelKey { variant: self.variant, size: self.layout.size(), difficulty: Difficulty::of(self.rating) }
    }

    /// Its rules and givens, without the solution and rating.
    pub fn to_setup(&self) -> Setup {
        Setup::on(self.variant, Arc::clone(&self.layout), self.givens().clone()).credited(self.credits.clone())
    }

    /// The puzzle with its digits renamed, which is valid only if they are interchangeable. The rating carries over,
    /// because it then does not depend on the digits' names.
    pub fn relabelled(&self, relabelling: &Relabelling) -> Self {
        Self { grids: Arc::new(self.grids.each_ref().map(|grid| grid.relabelled(relabelling))), ..self.clone() }
    }
}
