//! In a row or a column, the first X digits add up to the clue, where X is the first. That cell is next to the clue.

use crate::constraint::drawing::{DARK_GREY, Figure};
use crate::constraint::{Form, Kind, Survives};
use crate::relation::{Candidates, Detail, Reason, Relation, entries, filled_if};
use crate::{Cell, CellSet, Digit, DigitSet, Grid, MAX_SIZE, sums};

/// An explanation lists the ways to make the sum only if there are at most this many.
const MAX_LISTED: usize = 6;

/// In a row or column, the first X digits add up to the clue beside the first cell, whose digit is X.
pub static X_SUM: Kind = Kind {
    id: "x_sum",
    form: Form { value: Some(|size| 1..=size * (size + 1) / 2), ..Form::WHOLE_LINE },
    apply: |it, layout| layout.relate(XSum { cells: it.cells.clone(), sum: it.number().into() }),
    draw: |it, drawing| {
        let (centre, height) = drawing.clue_beside(it);
        drawing.below.push(Figure::Disc { centre, radius: 0.8 * height, fill: "none", edge: Some(DARK_GREY) });
    },
    survives: Survives::TURNING,
};

#[derive(Debug)]
struct XSum {
    cells: Vec<Cell>,
    sum: i32,
}

impl XSum {
    fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.cells.len() as u8)
    }

    /// The sets of digits that complete the sum after this first one, whatever the candidates are.
    fn fillings(&self, first: Digit) -> impl Iterator<Item = DigitSet> {
        let all = sums::combinations(self.cells.len() as u8, first.index(), self.sum - i32::from(first.value()));
        all.iter().copied().filter(move |filling| !filling.contains(first))
    }

    /// Those of the fillings that fit into the cells of the sum, and whose other digits fit into the cells after it.
    fn fitting(&self, first: Digit, candidates: &Candidates) -> impl Iterator<Item = DigitSet> {
        let (inside, outside) = self.cells[1..].split_at(first.index());
        let fit = |cells: &[Cell], digits: DigitSet| {
            digits.is_subset(candidates.among(cells))
                && cells.iter().all(|&it| !(candidates.of(it) & digits).is_empty())
        };
        self.fillings(first).filter(move |&it| fit(inside, it) && fit(outside, self.digits() - it.with(first)))
    }

    /// What this first digit means for the cell at `place`, or why it cannot be the first.
    fn case(&self, first: Digit, place: usize, lost: DigitSet, candidates: &Candidates) -> Reason {
        let written = |filling: DigitSet| {
            [first].into_iter().chain(filling).map(|it| it.value().to_string()).collect::<Vec<_>>().join("+")
        };
        let ways: Vec<String> = self.fitting(first, candidates).map(written).collect();
        let reason = match (ways.len(), place <= first.index()) {
            (0, _) => Reason::new("x-sum.no-fit"),
            (count, is_inside) => {
                let reason = Reason::new(if is_inside { "x-sum.inside" } else { "x-sum.outside" }).digits(lost);
                let listed = if count <= MAX_LISTED { ways } else { Vec::new() };
                reason.number("listed", listed.len() as i32).with("any-way", Detail::AnyFormula(listed))
            }
        };
        reason.cell("first", self.cells[0]).number("length", first.value().into()).number("sum", self.sum)
    }
}

impl Relation for XSum {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, candidates: &mut Candidates) -> Option<DigitSet> {
        let mut kept = [DigitSet::EMPTY; MAX_SIZE];
        for first in candidates.of(self.cells[0]) {
            candidates.spend(2 + 2 * self.fillings(first).count());
            let both = self.fitting(first, candidates).map(|it| (it, it));
            if let Some((in_any, in_all)) = both.reduce(|(any, all), (it, _)| (any | it, all & it)) {
                kept[0] = kept[0].with(first);
                let (inside, outside) = kept[1..].split_at_mut(first.index());
                inside.iter_mut().for_each(|kept| *kept |= in_any);
                outside.iter_mut().for_each(|kept| *kept |= self.digits() - in_all.with(first));
            }
        }
        self.cells.iter().zip(kept).try_for_each(|(&cell, digits)| candidates.keep(cell, digits))?;
        Some(DigitSet::EMPTY)
    }

    /// It is broken if the first digit is there, and the digits that it counts exceed the sum or are complete and miss it.
    fn broken(&self, grid: &Grid) -> CellSet {
        let Some(first) = grid[self.cells[0]] else { return CellSet::EMPTY };
        let inside = &self.cells[..=first.index()];
        let (count, sum) = entries(inside, grid).fold((0, 0), |(count, sum), (_, value)| (count + 1, sum + value));
        filled_if(sum > self.sum || count == inside.len() && sum != self.sum, inside, grid)
    }

    fn why(&self, candidates: &Candidates, cell: Cell, lost: DigitSet) -> Vec<Reason> {
        let place = self.cells.iter().position(|&own| own == cell).unwrap_or_default();
        let firsts = if place == 0 { lost } else { candidates.of(self.cells[0]) };
        let hopeless: DigitSet = firsts.iter().filter(|&it| self.fillings(it).next().is_none()).collect();
        let never = Reason::about("x-sum.no-way", self.cells[0], hopeless).number("sum", self.sum);
        let cases = (firsts - hopeless).iter().map(|first| self.case(first, place, lost, candidates));
        (!hopeless.is_empty()).then_some(never).into_iter().chain(cases).collect()
    }

    fn why_not(&self, candidates: &Candidates) -> Vec<Reason> {
        self.why(candidates, self.cells[0], candidates.of(self.cells[0]))
    }

    fn is_arithmetic(&self) -> bool {
        true
    }
}
