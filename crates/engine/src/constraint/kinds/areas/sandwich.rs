//! In a row or a column, the digits between the lowest and the highest add up to the clue. Those two are the crusts.
//! The first cell is next to the clue.

use crate::constraint::{Constraint, Form, Kind, Survives};
use crate::relation::{Candidates, Detail, Reason, Relation, entries, filled_if};
use crate::{Cell, CellSet, DigitSet, Grid, MAX_SIZE, sums};

/// An explanation lists fillings, or places for the crusts, only if there are at most this many.
const MAX_LISTED: usize = 6;

/// In a row or column, the digits between the lowest and the highest add up to the clue beside the first cell.
pub static SANDWICH: Kind = Kind {
    id: "sandwich",
    form: Form { value: Some(|size| 0..=size * (size - 1) / 2 - 1), ..Form::WHOLE_LINE },
    apply: |it, layout| layout.relate(Sandwich::new(it)),
    draw: |it, drawing| _ = drawing.clue_beside(it),
    survives: Survives::TURNING,
};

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

    fn why(&self, candidates: &Candidates, cell: Cell, lost: DigitSet) -> Vec<Reason> {
        let mut reasons = Vec::new();
        if let Some(as_crust) = candidates.supposing(cell, lost - self.middle) {
            reasons =
                self.failures(&as_crust, Some(cell), self.reason("sandwich.no-partner").digits(lost - self.middle));
        }
        if !(lost & self.middle).is_empty() {
            reasons.extend(self.why_no_filling(candidates, cell, lost & self.middle));
        }
        reasons
    }

    fn why_not(&self, candidates: &Candidates) -> Vec<Reason> {
        self.failures(candidates, None, self.reason("sandwich.no-places"))
    }

    fn is_arithmetic(&self) -> bool {
        true
    }
}

/// The explanations.
impl Sandwich {
    fn reason(&self, message: &'static str) -> Reason {
        Reason::new(message).number("size", self.cells.len() as i32).number("sum", self.sum)
    }

    /// The sets of so many digits that make the sum, whatever the candidates are.
    fn fillings(&self, length: usize) -> impl Iterator<Item = DigitSet> {
        let all = sums::combinations(self.cells.len() as u8 - 1, length, self.sum);
        all.iter().copied().filter(|filling| filling.is_subset(self.middle))
    }

    /// How many cells the sum takes, and why each pair of places for the crusts at such a distance fails. With a
    /// cell that is `tried` as a crust, only the pairs that include it. `if_none` is said where there is no such pair.
    fn failures(&self, candidates: &Candidates, tried: Option<Cell>, if_none: Reason) -> Vec<Reason> {
        let (size, [low, high]) = (self.cells.len(), self.crusts);
        let lengths: Vec<usize> = (0..size - 1).filter(|&length| self.fillings(length).next().is_some()).collect();
        let can_hold = |place: usize, crust: DigitSet| {
            let placed = self.cells.iter().position(|&cell| candidates.of(cell) == crust && Some(cell) != tried);
            crust.is_subset(candidates.of(self.cells[place])) && placed.is_none_or(|placed| placed == place)
        };
        let pairs = (0..size).flat_map(|first| lengths.iter().map(move |length| (first, first + length + 1)));
        let pairs: Vec<(usize, usize)> = pairs
            .filter(|&(first, last)| {
                last < size && tried.is_none_or(|it| it == self.cells[first] || it == self.cells[last])
            })
            .filter(|&(one, other)| {
                can_hold(one, low) && can_hold(other, high) || can_hold(one, high) && can_hold(other, low)
            })
            .collect();
        let distance = match lengths[..] {
            [] => return vec![self.reason("sandwich.no-way")],
            [0] => self.reason("sandwich.empty"),
            [length] => self.reason("sandwich.length").number("length", length as i32),
            [fewest, .., most] => {
                self.reason("sandwich.lengths").number("fewest", fewest as i32).number("most", most as i32)
            }
        };
        let failures = match pairs.len() {
            0 => vec![if_none],
            1..=MAX_LISTED => pairs.iter().map(|&(first, last)| self.failure(candidates, first, last)).collect(),
            _ => vec![self.reason("sandwich.no-way")],
        };
        [vec![distance], failures].concat()
    }

    /// Why the crusts cannot stand at these two places.
    fn failure(&self, candidates: &Candidates, first: usize, last: usize) -> Reason {
        let (inside, of) = (&self.cells[first + 1..last], |cell: &Cell| candidates.of(*cell));
        let fits = |filling: &DigitSet| {
            filling.is_subset(candidates.among(inside)) && inside.iter().all(|cell| !(of(cell) & *filling).is_empty())
        };
        let fillings: Vec<DigitSet> = self.fillings(inside.len()).filter(fits).collect();
        let is_starved = |cell: &&Cell| fillings.iter().any(|&filling| (of(cell) & self.middle).is_subset(filling));
        let starved =
            self.cells[..first].iter().chain(&self.cells[last + 1..]).filter(is_starved).map(Cell::to_string).collect();
        let reason = match fillings.len() {
            0 => self.reason("sandwich.misses").with("left", Detail::left_in(inside.iter().copied(), candidates)),
            _ => self.reason("sandwich.starves").with("any-cell", Detail::AnyFormula(starved)),
        };
        reason.cell("first", self.cells[first]).cell("last", self.cells[last])
    }

    /// Why the cell can hold these digits neither between the crusts nor outside them.
    fn why_no_filling(&self, candidates: &Candidates, cell: Cell, lost: DigitSet) -> Vec<Reason> {
        let (mut crusts, mut inside, mut outside) = (Vec::new(), Vec::new(), Vec::new());
        self.visit(candidates, |[(first, _), (last, _)], filling| {
            add_new(&mut crusts, format!("{}…{}", self.cells[first], self.cells[last]));
            if self.cells[first + 1..last].contains(&cell) {
                add_new(&mut inside, filling);
            } else if !self.cells[first..=last].contains(&cell) {
                add_new(&mut outside, filling);
            }
        });
        let added = |set: &DigitSet| set.iter().map(|digit| digit.value().to_string()).collect::<Vec<_>>().join("+");
        let with_ways = |[listed, counted]: [&'static str; 2], fillings: &[DigitSet]| match fillings.len() {
            0 => None,
            1..=MAX_LISTED => {
                Some(self.reason(listed).with("any-way", Detail::AnyFormula(fillings.iter().map(added).collect())))
            }
            _ => Some(self.reason(counted)),
        };
        let is_short = crusts.len() <= MAX_LISTED;
        let places = is_short.then(|| self.reason("sandwich.crusts").with("any-way", Detail::AnyFormula(crusts)));
        let cases = [
            with_ways(["sandwich.inside", "sandwich.inside-many"], &inside),
            with_ways(["sandwich.outside", "sandwich.outside-many"], &outside),
            (inside.is_empty() && outside.is_empty()).then(|| self.reason("sandwich.is-crust")),
        ];
        places.into_iter().chain(cases.into_iter().flatten().map(|reason| reason.digits(lost))).collect()
    }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
