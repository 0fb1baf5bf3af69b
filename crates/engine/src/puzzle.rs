use std::sync::Arc;

use super::{Difficulty, Grid, Layout, LevelKey, Rating, Relabelling, Setup, Variant};

/// Givens that have been proven to have exactly one solution.
#[derive(Clone, Debug)]
pub struct Puzzle {
    variant: Variant,
    layout: Arc<Layout>,
    /// The givens and the solution, behind a pointer because a game is moved about a lot.
    grids: Arc<[Grid; 2]>,
    rating: Option<Rating>,
}

impl Puzzle {
    /// The caller vouches for the proof: it has just made it, or reads back what it stored.
    pub fn proven(variant: Variant, layout: Arc<Layout>, givens: Grid, solution: Grid, rating: Option<Rating>) -> Self {
        Self { variant, layout, grids: Arc::new([givens, solution]), rating }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    pub fn givens(&self) -> &Grid {
        &self.grids[0]
    }

    pub fn solution(&self) -> &Grid {
        &self.grids[1]
    }

    /// `None` beyond the ladder of techniques.
    pub fn rating(&self) -> Option<Rating> {
        self.rating
    }

    pub fn clues(&self) -> usize {
        self.givens().filled().len()
    }

    pub fn level(&self) -> LevelKey {
        LevelKey { variant: self.variant, size: self.layout.size(), difficulty: Difficulty::of(self.rating) }
    }

    pub fn to_setup(&self) -> Setup {
        Setup::on(self.variant, Arc::clone(&self.layout), self.givens().clone())
    }

    /// For a puzzle with interchangeable digits. The rating carries over, because the logic solver then does not
    /// depend on the digits' names.
    pub fn relabelled(&self, relabelling: &Relabelling) -> Self {
        Self { grids: Arc::new(self.grids.each_ref().map(|grid| grid.relabelled(relabelling))), ..self.clone() }
    }
}
