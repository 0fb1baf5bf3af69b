//! One puzzle of a file, and the verdict on it.

use std::sync::Arc;

use engine::analysis::Analysis;
use engine::constraint::kinds;
use engine::{Budget, Cell, Digit, DigitSet, Grid, Layout, Mix, Setup, Variant};

use super::{Symbols, Unreadable};

/// A title or an author's name is cut to this many characters.
const LONGEST_CREDIT: usize = 200;

/// One puzzle of a file, or the reason why it could not be read.
#[derive(Debug)]
pub struct Entry {
    /// The line on which the puzzle starts, numbering from 1.
    pub line: usize,
    /// The givens and the rules, or why they could not be read.
    pub setup: Result<Setup, Unreadable>,
    /// The characters with which the file writes its digits.
    pub symbols: Symbols,
    /// The title and the author, if the format has a place for them.
    pub about: Option<Arc<About>>,
    /// The pencil marks of each cell, in reading order.
    pub(super) candidates: Option<Box<[DigitSet]>>,
}

/// What a setter's file says besides the puzzle.
#[derive(Debug)]
pub struct About {
    /// The puzzle's title.
    pub title: Option<String>,
    /// The name of the puzzle's setter.
    pub author: Option<String>,
    /// Whether the file has drawings that belong to no known rule. They may stand for rules that are given only in
    /// prose.
    pub has_drawings: bool,
}

impl About {
    /// No title, no author and no drawings.
    pub const NOTHING: Self = Self { title: None, author: None, has_drawings: false };

    pub(super) fn new(title: Option<&str>, author: Option<&str>) -> Self {
        let turns_text = |symbol| matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let safe = |it: char| if it.is_control() || turns_text(it) { ' ' } else { it };
        let plain = |text: &str| text.trim().chars().take(LONGEST_CREDIT).map(safe).collect::<String>();
        let [title, author] = [title, author].map(|text| text.map(plain).filter(|text| !text.is_empty()));
        Self { title, author, has_drawings: false }
    }
}

impl From<Result<Setup, Unreadable>> for Entry {
    fn from(setup: Result<Setup, Unreadable>) -> Self {
        Self { line: 1, setup, symbols: Symbols::Digits, about: None, candidates: None }
    }
}

impl Entry {
    /// Checks that the puzzle has exactly one solution, and rates it if so. Fails if the entry could not be read.
    pub fn analyse(&self, budget: &mut Budget) -> Result<Analysis, Unreadable> {
        Ok(match self.prove_reading(budget, Setup::clone)? {
            Ok((setup, solution)) => setup.rated(solution, budget),
            Err(verdict) => verdict,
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

    /// Proves the puzzle as read, or else one of its other readings. `keep` picks what to return of the one that works.
    fn prove_reading<T>(
        &self,
        budget: &mut Budget,
        keep: impl Fn(&Setup) -> T,
    ) -> Result<Result<(T, Grid), Analysis>, Unreadable> {
        let setup = self.setup.as_ref().map_err(Clone::clone)?;
        Ok(match setup.prove(budget) {
            Ok(solution) => Ok((keep(setup), solution)),
            Err(Analysis::TooComplex) => Err(Analysis::TooComplex),
            Err(verdict) => {
                let mut others = [self.with_candidates(setup), self.with_upright_boxes(setup)].into_iter().flatten();
                others.find_map(|other| Some((keep(&other), other.prove(budget).ok()?))).ok_or(verdict)
            }
        })
    }

    /// The puzzle with its pencil marks as constraints.
    fn with_candidates(&self, setup: &Setup) -> Option<Setup> {
        let marked = Cell::all(setup.givens().size()).zip(self.candidates.as_deref()?);
        let telling =
            marked.filter(|&(cell, &digits)| setup.givens()[cell].is_none() && digits != setup.layout().digits());
        let mut mix = Mix::of(setup);
        mix.constraints.extend(
            telling.map(|(cell, digits)| kinds::CANDIDATES.on([cell]).with_values(digits.iter().map(Digit::value))),
        );
        mix.setup(setup.givens().clone()).ok()
    }

    /// The classic puzzle with its boxes turned, such as 3×2 for 2×3. Not for a setter's file, which states its boxes.
    fn with_upright_boxes(&self, setup: &Setup) -> Option<Setup> {
        let is_open = setup.variant() == Variant::Classic && self.about.is_none();
        let (height, width) = setup.layout().box_shape().filter(|(height, width)| is_open && height != width)?;
        let regions = Some(Layout::of_boxes(width, height).box_numbers().into());
        Mix { regions, ..Mix::default() }.setup(setup.givens().clone()).ok()
    }
}
