//! The digits in the diamonds at the line's ends differ by at least its value. They lock themselves, and all digits
//! between them, out of the line.

use crate::constraint::drawing::{BLUE, Drawing, Point};
use crate::constraint::marks::END_RADIUS;
use crate::constraint::{Constraint, Form, Kind, Survives};
use crate::relation::{Candidates, Detail, Reason, Relation, entries, filled_if};
use crate::{Cell, CellSet, Digit, DigitSet, Grid, SortByNumber};

/// The ends of the line differ by at least its value, and no inner digit lies between them or equals one.
pub static LOCKOUT: Kind = Kind {
    id: "lockout",
    form: Form { value: Some(|size| 1..=size - 1), default_value: Some(|size| size / 2), ..Form::line(2) },
    apply: |it, layout| layout.relate(Lockout { cells: it.cells.clone(), ends: it.ends(), gap: it.number().into() }),
    draw,
    survives: Survives::TURNING,
};

fn draw(line: &Constraint, drawing: &mut Drawing) {
    drawing.line_between_shapes(&line.cells, BLUE);
    for end in line.ends() {
        drawing.frame(end.into(), Point { x: END_RADIUS + 0.05, y: 0.0 }, 0.06, BLUE);
    }
    if !line.has_usual_value(drawing.size) {
        drawing.badge(&line.cells, line.number(), BLUE);
    }
}

#[derive(Debug)]
struct Lockout {
    cells: Vec<Cell>,
    ends: [Cell; 2],
    gap: i32,
}

/// The digits from one end to the other.
fn span(one: Digit, other: Digit) -> DigitSet {
    DigitSet::from_to(one.min(other).value().into(), one.max(other).value().into())
}

impl Lockout {
    fn inner(&self) -> &[Cell] {
        &self.cells[1..self.cells.len() - 1]
    }

    /// The candidates of the `end` that are far enough from the digit.
    fn partners(&self, digit: Digit, end: Cell, candidates: &Candidates) -> DigitSet {
        let value = i32::from(digit.value());
        candidates.of(end) - DigitSet::from_to(value - self.gap + 1, value + self.gap - 1)
    }

    /// An inner cell whose candidates these ends would all lock out.
    fn starved(&self, one: Digit, other: Digit, candidates: &Candidates) -> Option<Cell> {
        self.inner().iter().copied().find(|&cell| candidates.of(cell).is_subset(span(one, other)))
    }

    /// The digits that the two ends can hold together.
    fn pairs(&self, candidates: &Candidates) -> impl Iterator<Item = (Digit, Digit)> {
        let with_partners = move |one| self.partners(one, self.ends[1], candidates).iter().map(move |it| (one, it));
        let pairs = candidates.of(self.ends[0]).iter().flat_map(with_partners);
        pairs.filter(|&(one, other)| self.starved(one, other, candidates).is_none())
    }

    fn why_no_end(&self, candidates: &Candidates, cell: Cell, digit: Digit) -> Reason {
        let other = self.ends[usize::from(cell == self.ends[0])];
        let partners = self.partners(digit, other, candidates);
        let starved: CellSet = partners.iter().filter_map(|it| self.starved(digit, it, candidates)).collect();
        let message = if partners.is_empty() { "lockout.no-partner" } else { "lockout.starves" };
        let reason = Reason::about(message, cell, digit.into()).cell("other", other).number("gap", self.gap);
        let starved = Detail::AnyFormula(starved.iter().map(|it| it.to_string()).collect());
        reason.with("any-other", Detail::AnyDigit(partners)).with("any-cell", starved)
    }
}

impl Relation for Lockout {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, candidates: &mut Candidates) -> Option<DigitSet> {
        let (mut kept, mut locked) = ([DigitSet::EMPTY; 2], DigitSet::from_bits(u16::MAX));
        for (one, other) in self.pairs(candidates) {
            (kept, locked) = ([kept[0].with(one), kept[1].with(other)], locked & span(one, other));
        }
        candidates.spend(candidates.of(self.ends[0]).len() * candidates.of(self.ends[1]).len() * self.cells.len() / 8);
        self.ends.into_iter().zip(kept).try_for_each(|(end, digits)| candidates.keep(end, digits))?;
        self.inner().iter().try_for_each(|&cell| candidates.remove(cell, locked))?;
        Some(DigitSet::EMPTY)
    }

    /// It is broken if both ends are filled, and they are too close or lock out a digit on the line.
    fn broken(&self, grid: &Grid) -> CellSet {
        let [Some(one), Some(other)] = self.ends.map(|end| grid[end]) else { return CellSet::EMPTY };
        let (low, high) = (span(one, other).lowest(), span(one, other).highest());
        let locked = entries(self.inner(), grid).filter(|(_, value)| (low..=high).contains(value));
        let locked: CellSet = locked.map(|(cell, _)| cell).collect();
        locked | filled_if(high - low < self.gap || !locked.is_empty(), &self.ends, grid)
    }

    fn why(&self, candidates: &Candidates, cell: Cell, lost: DigitSet) -> Vec<Reason> {
        if self.ends.contains(&cell) {
            return lost.iter().map(|digit| self.why_no_end(candidates, cell, digit)).collect();
        }
        let mut spans: Vec<DigitSet> = self.pairs(candidates).map(|(one, other)| span(one, other)).collect();
        spans.sort_by_number(|span| span.bits().into());
        spans.dedup();
        let is_narrowest = |span: &&DigitSet| spans.iter().filter(|other| other.is_subset(**span)).count() == 1;
        let ways = spans.iter().filter(is_narrowest).map(|span| format!("{}–{}", span.lowest(), span.highest()));
        match spans.len() {
            0 => self.why_not(candidates),
            _ => vec![Reason::new("lockout.spans").digits(lost).with("any-way", Detail::AnyFormula(ways.collect()))],
        }
    }

    fn why_not(&self, candidates: &Candidates) -> Vec<Reason> {
        let end = self.ends[usize::from(candidates.of(self.ends[1]).len() < candidates.of(self.ends[0]).len())];
        self.why(candidates, end, candidates.of(end))
    }
}
