//! The digits along the line lie strictly between those in the circles at its ends.

use crate::constraint::drawing::ORANGE;
use crate::constraint::{Form, Kind, Survives};
use crate::relation::{Candidates, Reason, Relation, entries};
use crate::{Cell, CellSet, DigitSet, Grid};

/// The digits along the line lie strictly between those in the circles at its ends.
pub static BETWEEN: Kind = Kind {
    id: "between",
    form: Form::line(3),
    apply: |it, layout| layout.relate(Between(it.cells.clone())),
    draw: |it, drawing| drawing.line_between_circles(&it.cells, ORANGE),
    survives: Survives::TURNING,
};

#[derive(Debug)]
struct Between(Vec<Cell>);

impl Between {
    fn ends(&self) -> [Cell; 2] {
        [self.0[0], self.0[self.0.len() - 1]]
    }

    fn inner(&self) -> &[Cell] {
        &self.0[1..self.0.len() - 1]
    }

    /// What the `low` end, the inner cells and the `high` end may hold if the ends are that way round.
    fn rising(&self, low: Cell, high: Cell, candidates: &Candidates) -> Option<[DigitSet; 3]> {
        let inside = DigitSet::from_to(candidates.of(low).lowest() + 1, candidates.of(high).highest() - 1);
        let (mut below, mut above) = (i32::MAX, 0);
        for &cell in self.inner() {
            let digits = Some(candidates.of(cell) & inside).filter(|digits| !digits.is_empty())?;
            (below, above) = (below.min(digits.highest()), above.max(digits.lowest()));
        }
        Some([DigitSet::from_to(1, below - 1), inside, DigitSet::from_to(above + 1, i32::MAX)])
    }

    /// What is left for the inner cells if the ends are that way round, or which of them has nothing left.
    fn if_rising(&self, lower: Cell, upper: Cell, candidates: &Candidates) -> Reason {
        let (low, high) = (candidates.of(lower).lowest(), candidates.of(upper).highest());
        let inside = DigitSet::from_to(low + 1, high - 1);
        let reason = match self.inner().iter().find(|&&cell| (candidates.of(cell) & inside).is_empty()) {
            _ if inside.is_empty() => Reason::new("between.no-gap"),
            Some(&cell) => Reason::new("between.stuck").cell("cell", cell),
            None => Reason::new("between.leaves").digits(inside),
        };
        reason.cell("lower", lower).cell("upper", upper).number("low", low).number("high", high)
    }
}

impl Relation for Between {
    fn cells(&self) -> &[Cell] {
        &self.0
    }

    fn narrow(&self, candidates: &mut Candidates) -> Option<DigitSet> {
        let [first, last] = self.ends();
        let [one, other] = [(first, last), (last, first)].map(|(low, high)| self.rising(low, high, candidates));
        let (one, other) = (one.unwrap_or_default(), other.unwrap_or_default());
        candidates.keep(first, one[0] | other[2])?;
        candidates.keep(last, one[2] | other[0])?;
        self.inner().iter().try_for_each(|&cell| candidates.keep(cell, one[1] | other[1]))?;
        Some(DigitSet::EMPTY)
    }

    /// It is broken if both ends are filled and a digit on the line is not between them.
    fn broken(&self, grid: &Grid) -> CellSet {
        let [Some(one), Some(other)] = self.ends().map(|end| grid[end].map(|digit| i32::from(digit.value()))) else {
            return CellSet::EMPTY;
        };
        let outside = entries(self.inner(), grid).filter(|&(_, it)| it <= one.min(other) || it >= one.max(other));
        outside.flat_map(|(cell, _)| self.ends().into_iter().chain([cell])).collect()
    }

    fn why(&self, candidates: &Candidates, cell: Cell, lost: DigitSet) -> Vec<Reason> {
        if let Some(supposed) = candidates.supposing(cell, lost).filter(|_| self.ends().contains(&cell)) {
            // Naming the cell keeps a case from being taken for the same as one of the other end's.
            let cases = self.why_not(&supposed).into_iter().map(|case| case.cell("tried", cell));
            return [Reason::about("between.try", cell, lost)].into_iter().chain(cases).collect();
        }
        let of_ends = candidates.among(&self.ends());
        let (low, high) = (of_ends.lowest(), of_ends.highest());
        if (lost & DigitSet::from_to(low + 1, high - 1)).is_empty() {
            return vec![Reason::new("between.range").number("low", low).number("high", high)];
        }
        self.why_not(candidates)
    }

    fn why_not(&self, candidates: &Candidates) -> Vec<Reason> {
        let [first, last] = self.ends();
        vec![self.if_rising(first, last, candidates), self.if_rising(last, first, candidates)]
    }
}
