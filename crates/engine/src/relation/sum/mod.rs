//! Digits, each times a factor, that make a total. An arrow's circle has a factor below zero.

mod bounds;
mod exact;
mod words;

use smallvec::SmallVec;

use super::{Candidates, Reason, Relation, filled_if};
use crate::{Cell, CellSet, DigitSet, Grid, Layout, sums};

/// The relation that some cells' digits, each times a factor, add up to a total.
#[derive(Clone, Debug)]
pub struct Sum {
    cells: Vec<Cell>,
    /// The terms, with those of each clique next to each other.
    terms: Vec<Term>,
    total: i32,
}

#[derive(Clone, Copy, Debug)]
struct Term {
    cell: Cell,
    factor: i32,
    /// The cells of a clique have one factor and all see each other, so their digits differ.
    clique: u8,
    peers: CellSet,
}

/// A term whose cell has several candidates.
#[derive(Clone, Copy)]
struct Open<'a> {
    term: &'a Term,
    digits: DigitSet,
}

type OpenTerms<'a> = SmallVec<[Open<'a>; 16]>;

impl Sum {
    /// A sum of cells with these factors. If a cell is listed several times, its factors add up.
    pub fn new(factors: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Self {
        let mut terms: Vec<Term> = Vec::new();
        for (cell, factor) in factors {
            match terms.iter_mut().find(|term| term.cell == cell) {
                Some(term) => term.factor += factor,
                None => terms.push(Term { cell, factor, clique: terms.len() as u8, peers: CellSet::EMPTY }),
            }
        }
        let cells = terms.iter().map(|term| term.cell).collect();
        terms.retain(|term| term.factor != 0);
        Self { cells, terms, total }
    }

    /// A plain sum, in which each cell has the factor 1.
    pub fn of_cells(cells: &[Cell], total: u16) -> Self {
        Self::new(cells.iter().map(|&cell| (cell, 1)), total.into())
    }

    /// Each cell whose factor is not 0, with that factor.
    pub fn factors(&self) -> impl Iterator<Item = (Cell, i32)> {
        self.terms.iter().map(|term| (term.cell, term.factor))
    }

    /// What the terms must add up to.
    pub fn total(&self) -> i32 {
        self.total
    }

    /// Puts the unsolved terms into `open`, and returns what they must add up to.
    #[inline]
    fn remainder<'a>(&'a self, candidates: &Candidates, open: &mut OpenTerms<'a>) -> i32 {
        let mut rest = self.total;
        for term in &self.terms {
            let digits = candidates.of(term.cell);
            if digits.has_several() {
                open.push(Open { term, digits });
            } else {
                rest -= term.factor * digits.lowest();
            }
        }
        rest
    }
}

/// For cells that all differ: removes the candidates that are in no combination for the sum, and returns the digits
/// that are in every one.
fn by_combinations(open: &mut [Open<'_>], sum: i32, candidates: &mut Candidates) -> Option<DigitSet> {
    let available = open.iter().fold(DigitSet::EMPTY, |all, it| all | it.digits);
    let (mut possible, mut certain) = (DigitSet::EMPTY, available);
    let combinations = sums::combinations(available.highest() as u8, open.len(), sum);
    candidates.spend(combinations.len() / 2);
    for &digits in combinations {
        // Without an early exit there is no branch to mispredict, which makes this loop faster.
        let fits = open.iter().fold(digits.is_subset(available), |fits, it| fits & !(it.digits & digits).is_empty());
        (possible, certain) =
            std::hint::select_unpredictable(fits, (possible | digits, certain & digits), (possible, certain));
    }
    for it in open {
        it.digits = it.digits & possible;
        candidates.keep(it.term.cell, possible)?;
    }
    Some(certain)
}

impl Relation for Sum {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, candidates: &mut Candidates) -> Option<DigitSet> {
        let (mut open, mut certain) = (OpenTerms::new(), DigitSet::EMPTY);
        let rest = self.remainder(candidates, &mut open);
        if let [Open { term: first, .. }, .., Open { term: last, .. }] = open[..]
            && first.clique == last.clique
            && first.factor.abs() == 1
        {
            certain = by_combinations(&mut open, rest * first.factor, candidates)?;
            if open.len() > exact::MAX_CELLS {
                return Some(certain);
            }
        }
        if open.len() > exact::MAX_CELLS {
            bounds::narrow(&open, rest, candidates)?;
        } else {
            exact::narrow(&open, rest, candidates)?;
        }
        Some(certain)
    }

    /// It is broken if the sum so far is off, and no empty cell could move it towards the total.
    fn broken(&self, grid: &Grid) -> CellSet {
        let (mut rest, mut may_rise, mut may_fall) = (self.total, false, false);
        for (cell, factor) in self.factors() {
            match grid[cell] {
                Some(digit) => rest -= factor * i32::from(digit.value()),
                None if factor > 0 => may_rise = true,
                None => may_fall = true,
            }
        }
        filled_if(rest > 0 && !may_rise || rest < 0 && !may_fall, &self.cells, grid)
    }

    fn why(&self, candidates: &Candidates, cell: Cell, lost: DigitSet) -> Vec<Reason> {
        words::why(self, candidates, cell, lost)
    }

    fn learn_peers(&mut self, layout: &Layout) {
        let mut left = std::mem::take(&mut self.terms);
        for clique in 0..=u8::MAX {
            let Some(&Term { cell, factor, .. }) = left.first() else { return };
            let alike: CellSet = left.iter().filter(|term| term.factor == factor).map(|term| term.cell).collect();
            // Start the clique from the group that holds the most cells with this factor.
            let shares = layout.groups_of(cell).map(|group| group.cells & alike);
            let mut members = shares.max_by_key(|cells| cells.len()).unwrap_or(cell.into());
            if alike.iter().all(|one| alike.without(one).is_subset(layout.peers(one))) {
                members = alike;
            }
            for other in alike - members {
                if members.is_subset(layout.peers(other)) {
                    members.insert(other);
                }
            }
            let taken = left.extract_if(.., |term| members.contains(term.cell));
            self.terms.extend(taken.map(|term| Term { clique, peers: layout.peers(term.cell), ..term }));
        }
    }

    fn is_arithmetic(&self) -> bool {
        true
    }

    fn as_sum(&self) -> Option<&Sum> {
        Some(self)
    }
}
