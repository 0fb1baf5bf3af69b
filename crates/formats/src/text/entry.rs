//! One puzzle of a file, and the verdict on it.

use std::sync::Arc;

use engine::analysis::Analysis;
use engine::constraint::kinds;
use engine::{Budget, Cell, Digit, DigitSet, Grid, Layout, Mix, Setup, Variant};

use super::{Symbols, Unreadable};

/// Of a title or a name, in characters.
const LONGEST_CREDIT: usize = 200;

#[derive(Debug)]
pub struct Entry {
    /// Where the puzzle starts, counting from 1.
    pub line: usize,
    pub setup: Result<Setup, Unreadable>,
    pub symbols: Symbols,
    pub about: Option<Arc<About>>,
    /// The pencil marks of each cell, in reading order.
    pub(super) candidates: Option<Box<[DigitSet]>>,
}

/// What a setter's file says besides the puzzle.
#[derive(Debug)]
pub struct About {
    pub title: Option<String>,
    pub author: Option<String>,
    /// They may stand for rules that are given only in prose.
    pub has_drawings: bool,
}

impl About {
    pub const NOTHING: Self = Self { title: None, author: None, has_drawings: false };

    pub(super) fn new(title: Option<&str>, author: Option<&str>) -> Self {
        let turns_text = |symbol| matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let plain = |text: &str| -> String {
            text.trim()
                .chars()
                .take(LONGEST_CREDIT)
                .map(|it| if it.is_control() || turns_text(it) { ' ' } else { it })
                .collect()
        };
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
    pub fn analyse(&self, budget: &mut Budget) -> Result<Analysis, Unreadable> {
        Ok(match self.prove_reading(budget, Setup::clone)? {
            Ok((setup, solution)) => setup.rated(solution, budget),
            Err(verdict) => verdict,
        })
    }

    /// The only solution, or the verdict that says why there is no such thing.
    pub fn prove(&self, budget: &mut Budget) -> Result<Result<Grid, Analysis>, Unreadable> {
        Ok(self.prove_reading(budget, |_| ())?.map(|((), solution)| solution))
    }

    /// The reading that has one solution, with that solution, or else the plain one.
    pub fn best_reading(&self, budget: &mut Budget) -> Result<(Setup, Option<Grid>), Unreadable> {
        match self.prove_reading(budget, Setup::clone)? {
            Ok((setup, solution)) => Ok((setup, Some(solution))),
            Err(_) => Ok((self.setup.clone()?, None)),
        }
    }

    /// Where the plain reading makes no puzzle, another may. Gives what `keep` takes of the one that does.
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

    /// A setter's file says what its boxes are.
    fn with_upright_boxes(&self, setup: &Setup) -> Option<Setup> {
        let is_open = setup.variant() == Variant::Classic && self.about.is_none();
        let (height, width) = setup.layout().box_shape().filter(|(height, width)| is_open && height != width)?;
        let regions = Some(Layout::of_boxes(width, height).box_numbers().into());
        Mix { regions, ..Mix::default() }.setup(setup.givens().clone()).ok()
    }
}
