//! In a row or a column, the digits between the lowest and the highest add up to the clue. Those two are the crusts.
//! The first cell is next to the clue.

use crate::constraint::drawing::{Drawing, Point};
use crate::constraint::{Constraint, Fault, Form, Kind, Survives};
use crate::relation::{Candidates, Detail, Reason, Relation, entries, filled_if};
use crate::{Cell, CellSet, DigitSet, Grid, MAX_SIZE, sums};

/// An explanation lists the possible fillings only if there are at most this many.
const MAX_LISTED: usize = 6;

/// In a row or column, the digits between the lowest and the highest add up to the clue beside the first cell.
pub static SANDWICH: Kind = Kind {
    id: "sandwich",
    form: Form { value: Some(|size| 0..=size * (size - 1) / 2 - 1), check, ..Form::different(1) },
    apply: |it, layout| layout.relate(Sandwich::new(it)),
    draw,
    survives: Survives::TURNING,
};

fn check(clue: &Constraint, size: u8) -> Result<(), Fault> {
    let runs = |(down, right)| {
        std::iter::successors(Some(clue.cells[0]), |cell| cell.moved(down, right, size)).eq(clue.cells.iter().copied())
    };
    let is_line = clue.cells.len() == usize::from(size) && [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter().any(runs);
    Fault::unless(is_line, "cells", || "needs all the cells of a row or a column, in order".into())
}

fn draw(clue: &Constraint, drawing: &mut Drawing) {
    let (reach, height) = if drawing.is_crowded(clue) { (0.72, 0.3) } else { (0.85, 0.42) };
    drawing.label(Point::from(clue.cells[0]) - Point::way(clue.cells[0], clue.cells[1]) * reach, clue.number(), height);
}

#[derive(Debug)]
struct Sandwich {
    cells: Vec<Cell>,
    sum: i32,
    crusts: [DigitSet; 2],
    /// The digits that are not crusts.
    middle: DigitSet,
}

impl Sandwich {
    fn new(clue: &Constraint) -> Self {
        let size = clue.cells.len() as i32;
        let crusts = [1, size].map(|digit| DigitSet::from_to(digit, digit));
        Self { cells: clue.cells.clone(), sum: clue.number().into(), crusts, middle: DigitSet::from_to(2, size - 1) }
    }

    /// Calls `see` for each possible sandwich, with the positions and digits of its crusts and the digits between them.
    /// Returns the work done, in steps.
    fn visit(&self, candidates: &Candidates, mut see: impl FnMut([(usize, DigitSet); 2], DigitSet)) -> usize {
        let (size, [low, high], mut steps) = (self.cells.len(), self.crusts, 0);
        let digits: smallvec::SmallVec<[DigitSet; MAX_SIZE]> = self.cells.iter().map(|&it| candidates.of(it)).collect();
        let can_take = |cells: &[DigitSet], set: DigitSet| cells.iter().all(|&own| !(own & set).is_empty());
        let other_crust = |own: DigitSet| {
            let of = |one: DigitSet, other| if one.is_subset(own) { other } else { DigitSet::EMPTY };
            of(low, high) | of(high, low)
        };
        for first in (0..size).filter(|&first| !other_crust(digits[first]).is_empty()) {
            let mut inside = DigitSet::EMPTY;
            for last in first + 1..size {
                let ends = digits[last] & other_crust(digits[first]);
                if !ends.is_empty() {
                    let fillings = sums::combinations(size as u8 - 1, last - first - 1, self.sum);
                    steps += 1 + fillings.len();
                    for &filling in fillings.iter().filter(|filling| filling.is_subset(inside)) {
                        let rest = self.middle - filling;
                        if can_take(&digits[first + 1..last], filling)
                            && can_take(&digits[..first], rest)
                            && can_take(&digits[last + 1..], rest)
                        {
                            see([(first, other_crust(ends)), (last, ends)], filling);
                            steps += 1;
                        }
                    }
                }
                inside |= digits[last] & self.middle;
            }
        }
        steps
    }
}

impl Relation for Sandwich {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, candidates: &mut Candidates) -> Option<DigitSet> {
        let mut kept = [DigitSet::EMPTY; MAX_SIZE];
        let steps = self.visit(candidates, |[(first, opening), (last, closing)], filling| {
            for (place, kept) in kept.iter_mut().enumerate() {
                *kept |= match place {
                    _ if place == first => opening,
                    _ if place == last => closing,
                    _ if first < place && place < last => filling,
                    _ => self.middle - filling,
                };
            }
        });
        candidates.spend(steps);
        self.cells.iter().zip(kept).try_for_each(|(&cell, digits)| candidates.keep(cell, digits))?;
        Some(DigitSet::EMPTY)
    }

    /// It is broken if both crusts are placed, and the digits between them exceed the sum or are complete and miss it.
    fn broken(&self, grid: &Grid) -> CellSet {
        let places = self.crusts.map(|crust| self.cells.iter().position(|&cell| grid[cell] == crust.first()));
        let [Some(low), Some(high)] = places else { return CellSet::EMPTY };
        let whole = &self.cells[low.min(high)..=low.max(high)];
        let inside = &whole[1..whole.len() - 1];
        let (count, sum) = entries(inside, grid).fold((0, 0), |(count, sum), (_, value)| (count + 1, sum + value));
        filled_if(sum > self.sum || count == inside.len() && sum != self.sum, whole, grid)
    }

    fn explains_failure(&self) -> bool {
        true
    }

    fn why(&self, candidates: &Candidates, cell: Cell, lost: DigitSet) -> Vec<Reason> {
        let (mut fillings, mut crusts) = (Vec::new(), CellSet::EMPTY);
        self.visit(candidates, |places, filling| {
            fillings.extend((!fillings.contains(&filling)).then_some(filling));
            places.iter().for_each(|&(place, _)| crusts.insert(self.cells[place]));
        });
        let added = |set: &DigitSet| set.iter().map(|digit| digit.value().to_string()).collect::<Vec<_>>().join("+");
        let listed = Detail::AnyFormula(fillings.iter().map(added).collect());
        let first = match fillings[..] {
            [] => return vec![Reason::new("sandwich.no-way").number("size", self.cells.len() as i32)],
            [DigitSet::EMPTY] => Reason::new("sandwich.empty").number("size", self.cells.len() as i32),
            _ if fillings.len() <= MAX_LISTED => Reason::new("sandwich.fillings").with("any-way", listed),
            _ => {
                let lengths = fillings.iter().map(|filling| filling.len() as i32);
                let [fewest, most] = [lengths.clone().min(), lengths.max()].map(Option::unwrap_or_default);
                Reason::new("sandwich.lengths").number("fewest", fewest).number("most", most)
            }
        };
        let last = Reason::about("sandwich.no-room", cell, lost).number("size", self.cells.len() as i32);
        let places = Reason::new("sandwich.crusts").with("cells", Detail::Cells(crusts));
        let places = places.number("size", self.cells.len() as i32);
        if crusts.len() <= 4 { vec![first, places, last] } else { vec![first, last] }
    }

    fn is_arithmetic(&self) -> bool {
        true
    }
}
