//! An indexer in the Kth place of a group says where the digit K is: its digit N puts K into the Nth place.

use crate::constraint::drawing::{BLUE, Drawing, Figure, GREEN, PINK, Point};
use crate::constraint::{Builder, Constraint, Form, Kind, Survives};
use crate::relation::{Candidates, Detail, Reason, Relation};
use crate::{Cell, CellSet, Digit, DigitSet, Grid};

/// Each of the cells says in which row of its column the number of its own row stands.
pub static ROW_INDEXER: Kind = Kind {
    id: "row_indexer",
    form: Form::ANY_CELLS,
    apply: |it, layout| apply(it, layout, |layout, cell| line(layout, |row| Cell::new(row, cell.column()))),
    draw: |it, drawing| draw(it, drawing, ('R', -0.36), BLUE),
    survives: Survives::NEITHER,
};

/// Each of the cells says in which column of its row the number of its own column stands.
pub static COLUMN_INDEXER: Kind = Kind {
    id: "column_indexer",
    form: Form::ANY_CELLS,
    apply: |it, layout| apply(it, layout, |layout, cell| line(layout, |column| Cell::new(cell.row(), column))),
    draw: |it, drawing| draw(it, drawing, ('C', 0.36), PINK),
    survives: Survives::NEITHER,
};

/// Each of the cells says in which place of its box, in reading order, the number of its own place stands.
pub static BOX_INDEXER: Kind = Kind {
    id: "box_indexer",
    form: Form::ANY_CELLS,
    apply: |it, layout| apply(it, layout, region),
    draw: |it, drawing| draw(it, drawing, ('B', 0.0), GREEN),
    survives: Survives::NEITHER,
};

fn line(layout: &dyn Builder, cell_at: impl Fn(u8) -> Cell) -> Vec<Cell> {
    (0..layout.size()).map(cell_at).collect()
}

fn region(layout: &dyn Builder, cell: Cell) -> Vec<Cell> {
    layout.regions().iter().filter(|it| it.cells.contains(cell)).flat_map(|it| it.members.clone()).collect()
}

fn apply(constraint: &Constraint, layout: &mut dyn Builder, group_of: fn(&dyn Builder, Cell) -> Vec<Cell>) {
    for &cell in &constraint.cells {
        let places = group_of(layout, cell);
        let number = Digit::from_index(places.iter().position(|&place| place == cell).unwrap_or_default());
        let cells = [cell].into_iter().chain(places.iter().copied().filter(|&place| place != cell)).collect();
        layout.relate(Indexer { cells, places, number });
    }
}

/// Each kind has its letter at another place along the cell's lower edge, since a cell may be of all three.
fn draw(constraint: &Constraint, drawing: &mut Drawing, (letter, x): (char, f32), fill: &'static str) {
    for &cell in &constraint.cells {
        drawing.below.push(Figure::Square { centre: cell.into(), side: 0.94, fill });
        drawing.label(Point::from(cell) + Point { x, y: 0.38 }, letter, 0.18);
    }
}

#[derive(Debug)]
struct Indexer {
    /// The indexer, and then the other cells of its group.
    cells: Vec<Cell>,
    /// The group's cells in order.
    places: Vec<Cell>,
    /// The indexer's own place, which is the digit that it points at.
    number: Digit,
}

impl Relation for Indexer {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, candidates: &mut Candidates) -> Option<DigitSet> {
        let (indexer, number) = (self.cells[0], DigitSet::from(self.number));
        let has_room = |digit: &Digit| number.is_subset(candidates.of(self.places[digit.index()]));
        let possible: DigitSet = candidates.of(indexer).iter().filter(has_room).collect();
        candidates.keep(indexer, possible)?;
        for digit in DigitSet::up_to(self.places.len() as u8) - possible {
            candidates.remove(self.places[digit.index()], number)?;
        }
        possible.only().map_or(Some(()), |digit| candidates.keep(self.places[digit.index()], number))?;
        Some(DigitSet::EMPTY)
    }

    /// It is broken if the place that it points at holds another digit.
    fn broken(&self, grid: &Grid) -> CellSet {
        let place = grid[self.cells[0]].map(|digit| self.places[digit.index()]);
        let wrong = place.filter(|&place| grid[place].is_some_and(|digit| digit != self.number));
        wrong.into_iter().flat_map(|place| [self.cells[0], place]).collect()
    }

    fn why(&self, candidates: &Candidates, cell: Cell, lost: DigitSet) -> Vec<Reason> {
        let (indexer, own) = (self.cells[0], candidates.of(self.cells[0]));
        let reason = |message, digits: DigitSet| {
            let places = digits.iter().map(|digit| self.places[digit.index()].to_string()).collect();
            let reason = Reason::about(message, indexer, digits).number("number", self.number.value().into());
            reason.with("any-cell", Detail::AnyFormula(places))
        };
        let is_blocked = |digit: &Digit| !candidates.of(self.places[digit.index()]).contains(self.number);
        let blocked: DigitSet = own.iter().filter(is_blocked).collect();
        let place = self.places.iter().position(|&place| place == cell).unwrap_or_default();
        match (cell == indexer, Digit::from_index(place)) {
            (true, _) => vec![reason("indexer.blocked", lost)],
            (_, digit) if !own.contains(digit) => vec![reason("indexer.elsewhere", digit.into())],
            (_, digit) if blocked.is_empty() => vec![reason("indexer.points", digit.into())],
            (_, digit) => vec![reason("indexer.blocked", blocked), reason("indexer.points", digit.into())],
        }
    }

    fn why_not(&self, candidates: &Candidates) -> Vec<Reason> {
        let own = candidates.of(self.cells[0]);
        let holds_number = |cell: &&Cell| candidates.of(**cell) == self.number.into();
        let mut elsewhere = self.cells[1..].iter().filter(holds_number);
        match elsewhere.find(|&&cell| own.iter().all(|digit| self.places[digit.index()] != cell)) {
            Some(&cell) => self.why(candidates, cell, self.number.into()),
            None => self.why(candidates, self.cells[0], own),
        }
    }
}
