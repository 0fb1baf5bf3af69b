//! One puzzle of a file, and the verdict on it.

use std::sync::Arc;

use engine::analysis::Analysis;
use engine::constraint::kinds;
use engine::{Budget, Cell, Credits, Digit, DigitSet, Grid, Layout, Mix, Setup, Variant};

use super::{Symbols, Unreadable};

/// One puzzle of a file, or the reason why it could not be read.
#[derive(Debug)]
pub struct Entry {
    /// The line on which the puzzle starts, numbering from 1.
    pub line: usize,
    /// The givens and the rules, or why they could not be read.
    pub setup: Result<Setup, Unreadable>,
    /// The characters with which the file writes its digits.
    pub symbols: Symbols,
    /// What the file says besides the puzzle, if it is a setter's.
    pub about: Option<Arc<About>>,
    /// The pencil marks of each cell, in reading order.
    pub(super) candidates: Option<Box<[DigitSet]>>,
    /// Whether the pencil marks hold even where the givens alone have one solution.
    pub(super) are_candidates_binding: bool,
    /// Something beside the puzzle that may be a rule. It is reported unless the puzzle is unique without it.
    pub(super) doubt: Option<Unreadable>,
}

/// What a setter's file says besides the puzzle.
#[derive(Clone, Debug, Default)]
pub struct About {
    /// The title and the author.
    pub credits: Credits,
    /// Whether a setter's file has rules in sentences, or drawings that belong to no known rule.
    pub may_lack_rules: bool,
    /// Whether the setter has covered the grid in fog, which changes no solution and is not kept.
    pub has_fog: bool,
}

impl About {
    pub(super) fn new(title: Option<&str>, author: Option<&str>) -> Self {
        Self { credits: Credits::new(title, author), ..Self::default() }
    }
}

impl From<Result<Setup, Unreadable>> for Entry {
    fn from(setup: Result<Setup, Unreadable>) -> Self {
        let (about, candidates, are_candidates_binding, doubt) = Default::default();
        Self { line: 1, setup, symbols: Symbols::Digits, about, candidates, are_candidates_binding, doubt }
    }
}

impl Entry {
    /// Checks that the puzzle has exactly one solution, and rates it if so. Fails if the entry could not be read.
    pub fn analyse(&self, budget: &mut Budget) -> Result<Analysis, Unreadable> {
        Ok(match self.prove_reading(budget, Setup::clone)? {
            Ok((setup, solution)) => setup.rated(solution, budget),
            Err(verdict) => self.setup.as_ref().map_err(Clone::clone)?.with_clash(verdict, budget),
        })
    }

    /// The puzzle's only solution, without a rating. The inner error says why there is not exactly one, and the outer
    /// one that the entry could not be read.
    pub fn prove(&self, budget: &mut Budget) -> Result<Result<Grid, Analysis>, Unreadable> {
        Ok(self.prove_reading(budget, |_| ())?.map(|((), solution)| solution))
    }

    /// The puzzle with its only solution. If its givens alone do not have exactly one, it is tried with its pencil
    /// marks as constraints and with its boxes turned upright. If that fails too, it is returned as read, with no
    /// solution.
    pub fn best_reading(&self, budget: &mut Budget) -> Result<(Setup, Option<Grid>), Unreadable> {
        match self.prove_reading(budget, Setup::clone)? {
            Ok((setup, solution)) => Ok((setup, Some(solution))),
            Err(_) => Ok((self.setup.clone()?, None)),
        }
    }

    /// The puzzle as read, for work that does not need one solution. Nothing then shows that a doubtful remark is no rule,
    /// so it fails the reading. Pencil marks that bind become constraints.
    pub fn as_draft(&self) -> Result<Setup, Unreadable> {
        let setup = self.doubt.clone().map_or(self.setup.clone(), Err)?;
        Ok(self.are_candidates_binding.then(|| self.with_candidates(&setup)).flatten().unwrap_or(setup))
    }

    /// Proves the puzzle as read, or else one of its other readings. `keep` picks what to return of the one that works.
    fn prove_reading<T>(
        &self,
        budget: &mut Budget,
        keep: impl Fn(&Setup) -> T,
    ) -> Result<Result<(T, Grid), Analysis>, Unreadable> {
        let setup = self.setup.as_ref().map_err(Clone::clone)?;
        let mut verdict = match setup.prove(budget) {
            Ok(solution) if self.allows(setup, &solution) => return Ok(Ok((keep(setup), solution))),
            Ok(_) => Analysis::NoSolution(None),
            Err(Analysis::TooComplex) => return Ok(Err(Analysis::TooComplex)),
            Err(verdict) => verdict,
        };
        if self.candidates.is_some() && matches!(verdict, Analysis::MultipleSolutions { .. }) {
            verdict = match self.with_candidates(setup).map(|marked| (marked.prove(budget), marked)) {
                Some((Ok(solution), marked)) => return Ok(Ok((keep(&marked), solution))),
                Some((Err(verdict), _)) => verdict,
                None => Analysis::NoSolution(None),
            };
        }
        let upright = self.with_upright_boxes(setup).and_then(|it| Some((keep(&it), it.prove(budget).ok()?)));
        upright.map_or_else(|| self.doubt.clone().map_or(Ok(Err(verdict)), Err), |proved| Ok(Ok(proved)))
    }

    fn allows(&self, setup: &Setup, solution: &Grid) -> bool {
        let marks = self.candidates.iter().flatten().filter(|_| self.are_candidates_binding);
        let mut open = Cell::all(solution.size()).zip(marks).filter(|&(cell, _)| setup.givens()[cell].is_none());
        open.all(|(cell, digits)| solution[cell].is_some_and(|digit| digits.contains(digit)))
    }

    /// The puzzle with its pencil marks as constraints. `None` if a cell has none left.
    fn with_candidates(&self, setup: &Setup) -> Option<Setup> {
        let marked = Cell::all(setup.givens().size()).zip(self.candidates.as_deref()?);
        let telling =
            marked.filter(|&(cell, &digits)| setup.givens()[cell].is_none() && digits != setup.layout().digits());
        let mut mix = Mix::of(setup);
        mix.constraints.extend(
            telling.map(|(cell, digits)| kinds::CANDIDATES.on([cell]).with_values(digits.iter().map(Digit::value))),
        );
        Some(mix.setup(setup.givens().clone()).ok()?.credited(setup.credits().clone()))
    }

    /// The classic puzzle with its boxes turned, such as 3×2 for 2×3. Not for a setter's file, which states its boxes.
    fn with_upright_boxes(&self, setup: &Setup) -> Option<Setup> {
        let is_open = setup.variant() == Variant::Classic && self.about.is_none();
        let (height, width) = setup.layout().box_shape().filter(|(height, width)| is_open && height != width)?;
        let regions = Some(Layout::of_boxes(width, height).box_numbers().into());
        Some(Mix { regions, ..Mix::default() }.setup(setup.givens().clone()).ok()?.credited(setup.credits().clone()))
    }
}
