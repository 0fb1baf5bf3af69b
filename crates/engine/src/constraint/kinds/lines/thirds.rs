//! The digits fall into three classes, and any three cells in a row on the line hold one of each. So every third cell is
//! of the same class.

use crate::constraint::drawing::{PEACH, TEAL};
use crate::constraint::{Builder, Constraint, Form, Kind, Survives};
use crate::relation::{Candidates, Detail, Reason, Relation};
use crate::{Cell, CellSet, DigitSet, Grid};

/// The ways to give a class to the first, the second and the third cell.
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// Any three cells in a row on the line hold a low, a middle and a high digit.
pub static ENTROPIC: Kind = Kind {
    id: "entropic",
    form: Form::line(2),
    apply: |it, layout| {
        let [low, high] = entropic_bounds(layout.size());
        apply(it, layout, |value| u8::from(value > low) + u8::from(value >= high));
    },
    draw: |it, drawing| drawing.lettered_line(&it.cells, 'E', PEACH),
    survives: Survives::TURNING,
};

/// Any three cells in a row on the line leave three different remainders when divided by 3.
pub static MODULAR: Kind = Kind {
    id: "modular",
    form: Form::line(2),
    apply: |it, layout| apply(it, layout, |value| value % 3),
    draw: |it, drawing| drawing.lettered_line(&it.cells, 'M', TEAL),
    survives: Survives::TURNING,
};

/// The last of the low digits and the first of the high ones. There are as many of each, and about a third of all.
pub fn entropic_bounds(size: u8) -> [u8; 2] {
    let count = (size + 1) / 3;
    [count, size + 1 - count]
}

fn apply(line: &Constraint, layout: &mut dyn Builder, class_of: impl Fn(u8) -> u8) {
    let digits = DigitSet::up_to(layout.size());
    let classes = [0, 1, 2].map(|class| digits.iter().filter(|digit| class_of(digit.value()) == class).collect());
    layout.relate(Thirds { cells: line.cells.clone(), classes });
}

#[derive(Debug)]
struct Thirds {
    cells: Vec<Cell>,
    classes: [DigitSet; 3],
}

impl Thirds {
    /// Among every third cell from `start`, one that has no candidate in the class.
    fn lacking(&self, start: usize, class: DigitSet, candidates: &Candidates) -> Option<Cell> {
        self.cells.iter().copied().skip(start).step_by(3).find(|&cell| (candidates.of(cell) & class).is_empty())
    }
}

impl Relation for Thirds {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, candidates: &mut Candidates) -> Option<DigitSet> {
        let fits = [0, 1, 2].map(|start| self.classes.map(|class| self.lacking(start, class, candidates).is_none()));
        let mut kept = [DigitSet::EMPTY; 3];
        for order in ORDERS.iter().filter(|order| (0..3).all(|start| fits[start][order[start]])) {
            (0..3).for_each(|start| kept[start] |= self.classes[order[start]]);
        }
        candidates.spend(self.cells.len());
        self.cells.iter().zip(kept.iter().cycle()).try_for_each(|(&cell, &digits)| candidates.keep(cell, digits))?;
        Some(DigitSet::EMPTY)
    }

    /// Two digits of one class break it if at most one cell lies between them.
    fn broken(&self, grid: &Grid) -> CellSet {
        let class = |cell: Cell| grid[cell].map(|digit| self.classes.map(|class| class.contains(digit)));
        let near = [1, 2].into_iter().flat_map(|apart| self.cells.iter().zip(self.cells.iter().skip(apart)));
        let alike = near.filter(|&(&one, &other)| class(one).is_some() && class(one) == class(other));
        alike.flat_map(|(&one, &other)| [one, other]).collect()
    }

    fn why(&self, candidates: &Candidates, cell: Cell, lost: DigitSet) -> Vec<Reason> {
        let start = self.cells.iter().position(|&own| own == cell).unwrap_or_default() % 3;
        let of_class = |number: usize| {
            let [own, one, other] = [0, 1, 2].map(|later| self.classes[(number + later) % 3]);
            let reason = match self.lacking(start, own, candidates) {
                Some(lacking) => Reason::new("thirds.alike").cell("other", lacking).with("class", Detail::NoDigit(own)),
                None => {
                    Reason::new("thirds.others").with("one", Detail::AnyDigit(one)).with("two", Detail::AnyDigit(other))
                }
            };
            (!(own & lost).is_empty()).then(|| reason.digits(own & lost))
        };
        (0..3).filter_map(of_class).map(|reason| reason.cell("cell", cell)).collect()
    }
}
