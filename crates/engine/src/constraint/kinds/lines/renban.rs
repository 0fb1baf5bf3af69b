//! The line holds a run of consecutive digits, in any order.

use crate::constraint::drawing::{PINK, Texture};
use crate::constraint::{Form, Kind, Survives};
use crate::relation::{Candidates, Detail, Reason, Relation, entries, filled_if};
use crate::{Cell, CellSet, DigitSet, Grid};

/// The line holds a run of consecutive digits, in any order.
pub static RENBAN: Kind = Kind {
    id: "renban",
    form: Form::different(2),
    apply: |it, layout| {
        layout.differ(it.cell_set());
        layout.relate(Renban(it.cells.clone()));
    },
    draw: |it, drawing| drawing.band(&it.cells, 0.24, PINK, Texture::Hollow),
    survives: Survives::TURNING,
};

#[derive(Debug)]
struct Renban(Vec<Cell>);

impl Renban {
    /// The runs that are still possible: each digit is a candidate of some cell, and each cell has a candidate in the
    /// run.
    fn runs(&self, candidates: &Candidates) -> impl Iterator<Item = DigitSet> {
        let (available, length) = (candidates.among(&self.0), self.0.len() as i32);
        let runs = (1..=available.highest() - length + 1).map(move |low| DigitSet::from_to(low, low + length - 1));
        runs.filter(move |&run| {
            run.is_subset(available) && self.0.iter().all(|&it| !(candidates.of(it) & run).is_empty())
        })
    }
}

impl Relation for Renban {
    fn cells(&self) -> &[Cell] {
        &self.0
    }

    fn narrow(&self, candidates: &mut Candidates) -> Option<DigitSet> {
        let runs = self.runs(candidates).map(|run| (run, run));
        let (possible, certain) = runs.reduce(|(any, all), (run, _)| (any | run, all & run))?;
        self.0.iter().try_for_each(|&cell| candidates.keep(cell, possible))?;
        let settled = self.0.iter().filter_map(|&cell| candidates.of(cell).only());
        Some(certain - settled.collect())
    }

    /// It is broken if two digits are too far apart for one run.
    fn broken(&self, grid: &Grid) -> CellSet {
        let values = entries(&self.0, grid).map(|(_, value)| value);
        let span = values.clone().max().zip(values.min()).map_or(0, |(highest, lowest)| highest - lowest);
        filled_if(span >= self.0.len() as i32, &self.0, grid)
    }

    fn why(&self, candidates: &Candidates, _: Cell, _: DigitSet) -> Vec<Reason> {
        if self.runs(candidates).next().is_none() {
            return vec![Reason::new("renban.no-run").number("length", self.0.len() as i32)];
        }
        let runs = self.runs(candidates).map(|run| format!("{}–{}", run.lowest(), run.highest()));
        vec![Reason::new("renban.runs").with("any-way", Detail::AnyFormula(runs.collect()))]
    }
}
