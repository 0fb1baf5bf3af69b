use std::sync::Arc;

use super::shape::{self, Shape, ShapeError};
use super::{Grid, Layout, Variant};

/// Givens on a layout that their variant allows. Nothing else about them is known yet.
#[derive(Clone, Debug)]
pub struct Setup {
    pub(super) variant: Variant,
    pub(super) layout: Arc<Layout>,
    pub(super) givens: Grid,
}

impl Setup {
    pub fn new(variant: Variant, givens: Grid, shape: Option<Shape>) -> Result<Self, ShapeError> {
        Ok(Self::on(variant, shape::layout(variant, givens.size(), shape)?, givens))
    }

    pub(super) fn on(variant: Variant, layout: Arc<Layout>, givens: Grid) -> Self {
        Self { variant, layout, givens }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn givens(&self) -> &Grid {
        &self.givens
    }
}
