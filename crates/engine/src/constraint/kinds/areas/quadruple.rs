//! The digits in a circle are among the four cells around it. One that is there twice is in two of them.

use crate::constraint::drawing::{Drawing, Figure, INK, PAPER, Point};
use crate::constraint::{Constraint, Fault, Form, Kind, Survives};
use crate::relation::{Candidates, Detail, Reason, Relation, filled_if};
use crate::{Cell, CellSet, Digit, DigitSet, Grid};

/// The digits in a circle are among the four cells around it. A digit that is listed twice is in two of them.
pub static QUADRUPLE: Kind = Kind {
    id: "quadruple",
    form: Form { values: Some((1..=4, |size| 1..=size)), check, ..Form::of_cells(4..=4) },
    apply: |it, layout| {
        let times = |digit: Digit| (digit, it.values.iter().filter(|&&value| value == digit.value()).count());
        layout.relate(Quadruple { cells: it.cells.clone(), needed: it.digits().iter().map(times).collect() });
    },
    draw,
    survives: Survives::TURNING,
};

fn check(quadruple: &Constraint, _: u8) -> Result<(), Fault> {
    let touch =
        |one: &Cell, other: &Cell| one.row().abs_diff(other.row()).max(one.column().abs_diff(other.column())) < 2;
    let is_block = quadruple.cells.iter().all(|one| quadruple.cells.iter().all(|other| touch(one, other)));
    Fault::unless(is_block, "cells", || "needs four cells that meet at one corner".into())
}

fn draw(quadruple: &Constraint, drawing: &mut Drawing) {
    let centre = Point::amid(&quadruple.cells);
    drawing.above.push(Figure::Disc { centre, radius: 0.28, fill: PAPER, edge: Some(INK) });
    let (rows, height) = (quadruple.values.chunks(2), if drawing.size > 9 { 0.15 } else { 0.21 });
    let top = -0.11 * (rows.len() - 1) as f32;
    for (index, row) in rows.enumerate() {
        let text = row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
        drawing.label(centre + Point { x: 0.0, y: top + 0.22 * index as f32 }, text, height);
    }
}

#[derive(Debug)]
struct Quadruple {
    cells: Vec<Cell>,
    /// Each digit in the circle, and how often it is listed.
    needed: Vec<(Digit, usize)>,
}

impl Quadruple {
    /// Each digit that is not yet there often enough, how often it is missing, and its places in the open cells.
    fn missing(&self, candidates: &Candidates) -> impl Iterator<Item = (Digit, usize, CellSet)> {
        self.needed.iter().filter_map(move |&(digit, times)| {
            let places = self.cells.iter().copied().filter(|&cell| candidates.of(cell).contains(digit));
            let open: CellSet = places.clone().filter(|&cell| candidates.of(cell).has_several()).collect();
            let missing = times.saturating_sub(places.count() - open.len());
            (missing > 0).then_some((digit, missing, open))
        })
    }

    fn open(&self, candidates: &Candidates) -> CellSet {
        self.cells.iter().copied().filter(|&cell| candidates.of(cell).has_several()).collect()
    }

    /// For each missing digit that needs all its places: those places, and the reason that says so.
    fn forced(&self, candidates: &Candidates) -> impl Iterator<Item = (CellSet, Reason)> {
        self.missing(candidates).filter(|&(_, times, places)| places.len() == times).map(|(digit, _, places)| {
            let reason = Reason::new("quadruple.place").number("digit", digit.value().into());
            (places, reason.with("cells", Detail::Cells(places)))
        })
    }

    /// A reason that lists the missing digits, each as often as it is missing.
    fn shortage(&self, message: &'static str, candidates: &Candidates) -> Reason {
        let each = self.missing(candidates).flat_map(|(digit, times, _)| vec![digit.value().to_string(); times]);
        Reason::new(message).with("digits", Detail::Formulas(each.collect()))
    }
}

impl Relation for Quadruple {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, candidates: &mut Candidates) -> Option<DigitSet> {
        let open = self.open(candidates);
        let missing: smallvec::SmallVec<[_; 4]> = self.missing(candidates).collect();
        let digits: DigitSet = missing.iter().map(|&(digit, ..)| digit).collect();
        if open.len().checked_sub(missing.iter().map(|&(_, times, _)| times).sum())? == 0 {
            open.iter().try_for_each(|cell| candidates.keep(cell, digits))?;
        }
        for (digit, times, places) in missing {
            if places.len().checked_sub(times)? == 0 {
                places.iter().try_for_each(|cell| candidates.keep(cell, digit.into()))?;
            }
        }
        Some(digits)
    }

    /// It is broken if more digits are missing than cells are empty.
    fn broken(&self, grid: &Grid) -> CellSet {
        let holding = |digit| self.cells.iter().filter(|&&cell| grid[cell] == digit).count();
        let missing: usize = self.needed.iter().map(|&(digit, times)| times.saturating_sub(holding(Some(digit)))).sum();
        filled_if(missing > holding(None), &self.cells, grid)
    }

    fn why(&self, candidates: &Candidates, cell: Cell, _: DigitSet) -> Vec<Reason> {
        let forced = self.forced(candidates).find(|(places, _)| places.contains(cell));
        vec![forced.map_or_else(|| self.shortage("quadruple.full", candidates), |(_, reason)| reason)]
    }

    fn why_not(&self, candidates: &Candidates) -> Vec<Reason> {
        if let Some((digit, _, places)) = self.missing(candidates).find(|&(_, times, places)| places.len() < times) {
            let reason = Reason::new("quadruple.no-place").number("digit", digit.value().into());
            return vec![reason.number("places", places.len() as i32)];
        }
        let (missing, open) =
            (self.missing(candidates).map(|(_, times, _)| times).sum::<usize>(), self.open(candidates));
        if missing > open.len() {
            return vec![self.shortage("quadruple.too-many", candidates).number("open", open.len() as i32)];
        }
        let full = (missing == open.len()).then(|| self.shortage("quadruple.full", candidates));
        full.into_iter().chain(self.forced(candidates).map(|(_, reason)| reason)).collect()
    }
}
