//! Givens with their rules, before they are analysed.

use std::sync::Arc;

use super::shape::{self, Shape, ShapeError};
use super::{Grid, Layout, Puzzle, Variant};

/// Givens on a layout that their variant allows. [`analyse`](Self::analyse) finds out whether they are a puzzle.
#[derive(Clone, Debug)]
pub struct Setup {
    pub(super) variant: Variant,
    pub(super) layout: Arc<Layout>,
    pub(super) givens: Grid,
}

impl Setup {
    /// Checks that the variant comes in the size of the givens, and that `shape` is valid and is what the variant
    /// needs.
    pub fn new(variant: Variant, givens: Grid, shape: Option<Shape>) -> Result<Self, ShapeError> {
        Ok(Self::on(variant, shape::layout(variant, givens.size(), shape)?, givens))
    }

    pub(super) fn on(variant: Variant, layout: Arc<Layout>, givens: Grid) -> Self {
        Self { variant, layout, givens }
    }

    /// The name of the rules.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The rules.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The digits that are given.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The puzzle, without a rating, for a caller who already knows that `solution` is its only one.
    pub fn solved_by(self, solution: Grid) -> Puzzle {
        Puzzle::proven(self.variant, self.layout, self.givens, solution, None)
    }
}
