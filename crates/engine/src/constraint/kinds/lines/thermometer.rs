//! The digits rise from the bulb, which is the first cell.

use crate::constraint::drawing::{Figure, GREY};
use crate::constraint::{Form, Kind, Survives};
use crate::relation::{Candidates, Detail, Reason, Relation};
use crate::{Cell, CellSet, DigitSet, Grid};

/// The digits rise from the bulb, which is the first cell.
pub static THERMOMETER: Kind = Kind {
    id: "thermometer",
    form: Form::different(2),
    apply: |it, layout| layout.relate(Thermometer { cells: it.cells.clone(), size: layout.size().into() }),
    draw: |it, drawing| {
        drawing.line(&it.cells, 0.28, GREY);
        drawing.below.push(Figure::Disc { centre: it.cells[0].into(), radius: 0.35, fill: GREY, edge: None });
    },
    survives: Survives::TURNING,
};

#[derive(Debug)]
struct Thermometer {
    cells: Vec<Cell>,
    size: i32,
}

impl Thermometer {
    /// Where the lowest digits that rise from the bulb run out, if they do.
    fn dead_end(&self, candidates: &Candidates) -> Option<Reason> {
        let (mut below, mut bounds) = (0, Vec::new());
        for &cell in &self.cells {
            let higher = candidates.of(cell) & DigitSet::from_to(below + 1, self.size);
            if higher.is_empty() {
                return Some(
                    Reason::new("thermometer.stuck").with("bounds", Detail::Formulas(bounds)).cell("cell", cell),
                );
            }
            below = higher.lowest();
            bounds.push(format!("{cell}≥{below}"));
        }
        None
    }
}

impl Relation for Thermometer {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, candidates: &mut Candidates) -> Option<DigitSet> {
        let (mut below, mut above) = (0, self.size + 1);
        for &cell in &self.cells {
            candidates.keep(cell, DigitSet::from_to(below + 1, self.size))?;
            below = candidates.of(cell).lowest();
        }
        for &cell in self.cells.iter().rev() {
            candidates.keep(cell, DigitSet::from_to(1, above - 1))?;
            above = candidates.of(cell).highest();
        }
        Some(DigitSet::EMPTY)
    }

    /// A digit breaks it if it leaves too few digits for the cells before it, after it, or between it and another
    /// digit.
    fn broken(&self, grid: &Grid) -> CellSet {
        let excess = |(place, &cell): (i32, &Cell)| Some((cell, i32::from(grid[cell]?.value()) - place));
        let entries: Vec<(Cell, i32)> = (1..).zip(&self.cells).filter_map(excess).collect();
        let is_broken = |index: usize, own: i32| {
            !(0..=self.size - self.cells.len() as i32).contains(&own)
                || entries[..index].iter().any(|&(_, earlier)| earlier > own)
                || entries[index..].iter().any(|&(_, later)| later < own)
        };
        entries.iter().enumerate().filter(|&(index, &(_, own))| is_broken(index, own)).map(|(_, it)| it.0).collect()
    }

    fn why(&self, candidates: &Candidates, cell: Cell, lost: DigitSet) -> Vec<Reason> {
        if let Some(stuck) = self.dead_end(candidates) {
            return vec![stuck];
        }
        let place = self.cells.iter().position(|&own| own == cell).unwrap_or_default();
        let (before, after) = (&self.cells[..place], &self.cells[place + 1..]);
        let within = |cell: &Cell, low, high| candidates.of(*cell) & DigitSet::from_to(low, high);
        let (mut below, mut above) = (0, self.size + 1);
        let rise = |cell: &Cell| {
            below = within(cell, below + 1, self.size).lowest();
            format!("{cell}≥{below}")
        };
        let fall = |cell: &Cell| {
            above = within(cell, 1, above - 1).highest();
            format!("{cell}≤{above}")
        };
        let (rising, falling) = (before.iter().map(rise).collect(), after.iter().rev().map(fall).collect());
        let reason = |message, bounds, bound: i32| {
            Reason::new(message).with("bounds", Detail::Formulas(bounds)).cell("cell", cell).number("bound", bound)
        };
        let too_low = before.last().filter(|_| lost.lowest() <= below).map(|_| match below == place as i32 {
            true => Reason::new("thermometer.place").cell("cell", cell).number("place", below + 1),
            false => reason("thermometer.rising", rising, below + 1),
        });
        let too_high = after.first().filter(|_| lost.highest() >= above).map(|_| {
            let (count, bound) = (after.len() as i32, above - 1);
            match bound + count == self.size {
                true => {
                    Reason::new("thermometer.room").cell("cell", cell).number("after", count).number("bound", bound)
                }
                false => reason("thermometer.falling", falling, bound),
            }
        });
        too_low.into_iter().chain(too_high).collect()
    }
}
