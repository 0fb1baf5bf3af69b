//! Givens with their rules, before they are analysed.

use std::sync::Arc;

use super::constraint::Constraint;
use super::shape::{self, Shape, ShapeError};
use super::{Credits, Grid, Layout, Puzzle, Variant};

/// Givens on a layout that their variant allows. [`analyse`](Self::analyse) finds out whether they are a puzzle.
#[derive(Clone, Debug)]
pub struct Setup {
    pub(super) variant: Variant,
    pub(super) layout: Arc<Layout>,
    pub(super) givens: Grid,
    pub(super) credits: Credits,
    /// The constraints that a request or a file listed, in its order. The layout's are sorted, and have no duplicates.
    pub(super) as_listed: Vec<Constraint>,
}

impl Setup {
    /// Checks that the variant comes in the size of the givens, and that `shape` is valid and is what the variant
    /// needs.
    pub fn new(variant: Variant, givens: Grid, shape: Option<Shape>) -> Result<Self, ShapeError> {
        Ok(Self::on(variant, shape::layout(variant, givens.size(), shape)?, givens))
    }

    pub(super) fn on(variant: Variant, layout: Arc<Layout>, givens: Grid) -> Self {
        Self { variant, layout, givens, credits: Credits::default(), as_listed: Vec::new() }
    }

    /// The same setup with this title and author.
    pub fn credited(self, credits: Credits) -> Self {
        Self { credits, ..self }
    }

    /// Its title and author.
    pub fn credits(&self) -> &Credits {
        &self.credits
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
        Puzzle::proven(self.variant, self.layout, self.givens, solution, None).credited(self.credits)
    }
}
