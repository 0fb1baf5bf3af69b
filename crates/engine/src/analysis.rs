//! Decides whether givens make a puzzle: whether they have exactly one solution.

use super::examine::Clash;
use super::search::{self, Solutions};
use super::{Budget, CellSet, Grid, OutOfBudget, Puzzle, Rating, Setup, Variant, logic};

/// What analysing a [`Setup`] found.
#[derive(Debug)]
pub enum Analysis {
    /// The givens have exactly one solution, so they are a puzzle.
    Unique(Box<Puzzle>),
    /// The givens have more than one solution.
    MultipleSolutions {
        /// Two of the solutions.
        two: Box<[Grid; 2]>,
        /// Another variant whose rules leave these givens exactly one solution.
        unique_as: Option<Variant>,
    },
    /// The givens break no rule outright, but cannot be completed. What clashes is there if it was looked for and found.
    NoSolution(Option<Box<Clash>>),
    /// The givens in these cells break a rule.
    ConflictingGivens(CellSet),
    /// The budget ran out before the search could tell.
    TooComplex,
}

impl Analysis {
    /// The verdict's name in the API.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Unique(_) => "unique",
            Self::MultipleSolutions { .. } => "multiple_solutions",
            Self::NoSolution(_) => "no_solution",
            Self::ConflictingGivens(_) => "conflicting_givens",
            Self::TooComplex => "too_complex",
        }
    }
}

impl Setup {
    /// Searches for solutions and, if there is exactly one, rates the puzzle.
    pub fn analyse(self, budget: &mut Budget) -> Analysis {
        match self.prove(budget) {
            Ok(solution) => self.rated(solution, budget),
            Err(verdict) => self.with_clash(verdict, budget),
        }
    }

    /// Adds what clashes to a verdict of no solution, if a small part of the budget finds it.
    pub fn with_clash(&self, verdict: Analysis, budget: &mut Budget) -> Analysis {
        let Analysis::NoSolution(None) = verdict else { return verdict };
        let clash = budget.part(budget.remaining() / 4, |budget| self.clash(budget));
        Analysis::NoSolution(clash.ok().flatten().map(Box::new))
    }

    /// Rates the givens and makes them a puzzle. The caller must have proven that `solution` is their only one.
    pub fn rated(self, solution: Grid, budget: &mut Budget) -> Analysis {
        let rating = logic::rate(&self.layout, &self.givens, Rating::HIGHEST, budget);
        let puzzle = Puzzle::proven(self.variant, self.layout, self.givens, solution, rating);
        Analysis::Unique(Box::new(puzzle.credited(self.credits)))
    }

    /// The only solution, or the verdict that says why there is no such thing.
    pub fn prove(&self, budget: &mut Budget) -> Result<Grid, Analysis> {
        let conflicts = self.layout.conflicts(&self.givens);
        if !conflicts.is_empty() {
            return Err(Analysis::ConflictingGivens(conflicts));
        }
        match search::solve(&self.layout, &self.givens, budget) {
            Ok(Solutions::One(solution)) => Ok(*solution),
            Ok(Solutions::None) => Err(Analysis::NoSolution(None)),
            Ok(Solutions::Several(two)) => Err(Analysis::MultipleSolutions { two, unique_as: self.unique_as(budget) }),
            Err(OutOfBudget) => Err(Analysis::TooComplex),
        }
    }

    /// Another variant whose rules leave these givens exactly one solution.
    pub fn unique_as(&self, budget: &mut Budget) -> Option<Variant> {
        let is_fixed = |variant: Variant| variant.own_shape().is_none();
        let may_fit = |&other: &Variant| other != self.variant && is_fixed(other) && is_fixed(self.variant);
        let mut is_unique = |layout| matches!(search::solve(layout, &self.givens, budget), Ok(Solutions::One(_)));
        let mut others = Variant::ALL.iter().copied().filter(may_fit);
        others.find(|other| other.layout(self.givens.size()).is_some_and(|layout| is_unique(layout)))
    }
}
