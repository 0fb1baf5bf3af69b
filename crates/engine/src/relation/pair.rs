//! Relations between two cells, as a table of the digits that go together.

use super::{Candidates, Detail, Reason, Relation, filled_if};
use crate::{Cell, CellSet, Digit, DigitSet, Grid, Layout, MAX_SIZE};

/// An explanation lists the other cell's candidates only if there are at most this many.
const MAX_LISTED: usize = 4;

/// Any relation between two cells.
#[derive(Clone, Debug)]
pub struct Pair {
    cells: [Cell; 2],
    /// For each digit of the first cell, those that the second may have.
    partners: [DigitSet; MAX_SIZE],
}

impl Pair {
    /// A relation for each of the `pairs`, which allows the two digits for which `holds` is true.
    pub fn each(
        size: u8,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        holds: impl Fn(u16, u16) -> bool,
    ) -> impl Iterator<Item = Self> {
        let (digits, mut partners) = (DigitSet::up_to(size), [DigitSet::EMPTY; MAX_SIZE]);
        for first in digits {
            let fits = |second: &Digit| holds(first.value().into(), second.value().into());
            partners[first.index()] = digits.iter().filter(fits).collect();
        }
        pairs.into_iter().map(move |cells| Self { cells, partners })
    }
}

impl Relation for Pair {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, candidates: &mut Candidates) -> Option<DigitSet> {
        let ([first, second], mut kept) = (self.cells, [DigitSet::EMPTY; 2]);
        let (mut in_every_way, others) = (DigitSet::from_bits(u16::MAX), candidates.of(second));
        for digit in candidates.of(first) {
            let partners = self.partners[digit.index()] & others;
            if !partners.is_empty() {
                kept = [kept[0].with(digit), kept[1] | partners];
                in_every_way = in_every_way & if partners.has_several() { digit.into() } else { partners.with(digit) };
            }
        }
        candidates.keep(first, kept[0])?;
        candidates.keep(second, kept[1])?;
        Some(if kept[0].has_several() && kept[1].has_several() { in_every_way } else { DigitSet::EMPTY })
    }

    fn broken(&self, grid: &Grid) -> CellSet {
        let digits = grid[self.cells[0]].zip(grid[self.cells[1]]);
        let is_broken = digits.is_some_and(|(first, second)| !self.partners[first.index()].contains(second));
        filled_if(is_broken, &self.cells, grid)
    }

    fn why(&self, candidates: &Candidates, cell: Cell, lost: DigitSet) -> Vec<Reason> {
        let other = self.cells[usize::from(cell == self.cells[0])];
        let message = if candidates.of(other).len() > MAX_LISTED { "pair.no-partner" } else { "pair.partner" };
        let reason = Reason::about(message, cell, lost).cell("other", other);
        vec![reason.with("any-other", Detail::AnyDigit(candidates.of(other)))]
    }

    fn is_equality(&self) -> bool {
        self.partners.iter().enumerate().all(|(index, digits)| digits.is_subset(Digit::from_index(index).into()))
    }

    fn learn_peers(&mut self, layout: &Layout) {
        if layout.peers(self.cells[0]).contains(self.cells[1]) {
            layout.digits().iter().for_each(|it| self.partners[it.index()] = self.partners[it.index()].without(it));
        }
    }
}
