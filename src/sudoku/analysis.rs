//! The verdict on givens that somebody brings.

use std::sync::Arc;

use super::search::{self, Solutions};
use super::{Budget, CellSet, Grid, Layout, OutOfBudget, Puzzle, Rating, Variant, logic};

/// Givens of a size that their variant comes in. Nothing else about them is known yet.
#[derive(Clone, Debug)]
pub struct Setup {
    variant: Variant,
    layout: &'static Arc<Layout>,
    givens: Grid,
}

#[derive(Debug)]
pub enum Analysis {
    Unique(Box<Puzzle>),
    MultipleSolutions {
        two: Box<[Grid; 2]>,
        /// Another variant whose rules leave these givens exactly one solution.
        unique_as: Option<Variant>,
    },
    NoSolution,
    ConflictingGivens(CellSet),
    TooComplex,
}

impl Analysis {
    pub fn id(&self) -> &'static str {
        match self {
            Self::Unique(_) => "unique",
            Self::MultipleSolutions { .. } => "multiple_solutions",
            Self::NoSolution => "no_solution",
            Self::ConflictingGivens(_) => "conflicting_givens",
            Self::TooComplex => "too_complex",
        }
    }
}

impl Setup {
    pub fn new(variant: Variant, givens: Grid) -> Option<Self> {
        Some(Self { variant, layout: variant.layout(givens.size())?, givens })
    }

    pub fn layout(&self) -> &Layout {
        self.layout
    }

    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    pub fn analyse(self, budget: &mut Budget) -> Analysis {
        let solution = match self.prove(budget) {
            Ok(solution) => solution,
            Err(verdict) => return verdict,
        };
        let rating = logic::rate(self.layout, &self.givens, Rating::HIGHEST, budget);
        Analysis::Unique(Box::new(Puzzle::proven(self.variant, Arc::clone(self.layout), self.givens, solution, rating)))
    }

    /// The only solution, or the verdict that says why there is no such thing.
    pub fn prove(&self, budget: &mut Budget) -> Result<Grid, Analysis> {
        let conflicts = self.layout.conflicts(&self.givens);
        if !conflicts.is_empty() {
            return Err(Analysis::ConflictingGivens(conflicts));
        }
        match search::solve(self.layout, &self.givens, budget) {
            Ok(Solutions::One(solution)) => Ok(*solution),
            Ok(Solutions::None) => Err(Analysis::NoSolution),
            Ok(Solutions::Several(two)) => Err(Analysis::MultipleSolutions { two, unique_as: self.unique_as(budget) }),
            Err(OutOfBudget) => Err(Analysis::TooComplex),
        }
    }

    fn unique_as(&self, budget: &mut Budget) -> Option<Variant> {
        Variant::ALL.iter().copied().filter(|&other| other != self.variant).find(|other| {
            let layout = other.layout(self.givens.size());
            layout.is_some_and(|layout| matches!(search::solve(layout, &self.givens, budget), Ok(Solutions::One(_))))
        })
    }
}
