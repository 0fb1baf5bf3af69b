//! Almost locked sets: n cells of a group that have n + 1 digits between them. Such a set lacks exactly one of its digits,
//! so if it loses one, it holds all the others. A cell with two candidates is the smallest.

pub mod aligned_pairs;
pub mod blossom;
pub mod chains;
pub mod sue_de_coq;

use crate::logic::{CellsInGroup, Ground, Inference, Position};
use crate::{Budget, CellSet, Digit, DigitSet, MAX_SIZE, SortByNumber};

/// Sets of more cells than this are too hard to see for a hint.
pub const LARGEST_TAUGHT: usize = 4;

/// The largest set in a full listing: any size on a grid of up to nine rows. A larger grid has too many sets for that.
pub fn largest_listed(position: &Position<'_>) -> usize {
    if position.layout().size() <= 9 { 8 } else { LARGEST_TAUGHT }
}

/// The sets of up to `largest` cells, the smallest first.
pub fn all(position: &Position<'_>, largest: usize, budget: &mut Budget) -> Vec<CellsInGroup> {
    let (mut sets, layout) = (Vec::new(), position.layout());
    for group in layout.groups() {
        let mut tries = 0;
        each_choice(position, position.empty_cells() & group.cells, largest, largest + 1, &mut |cells, digits| {
            tries += 2;
            // A set that lies in two groups is listed only for the first.
            if digits.len() == cells.len() + 1 && layout.groups_around(cells).next().is_some_and(|it| it.id == group.id)
            {
                sets.push(CellsInGroup { group: group.id, cells, digits });
            }
        });
        if budget.spend(tries).is_err() {
            break;
        }
    }
    sets.sort_by_number(|set| set.digits.len());
    sets
}

/// Visits each choice of up to `most_cells` of the `cells` that has up to `most_digits` between them.
fn each_choice(
    position: &Position<'_>,
    cells: CellSet,
    most_cells: usize,
    most_digits: usize,
    visit: &mut impl FnMut(CellSet, DigitSet),
) {
    let mut pending = vec![(cells, CellSet::EMPTY, DigitSet::EMPTY, 1)];
    while let Some((mut available, chosen, digits, count)) = pending.pop() {
        while let Some(cell) = available.first() {
            available.remove(cell);
            let wider = digits | position.candidates(cell);
            if wider.len() <= most_digits {
                visit(chosen.with(cell), wider);
                pending.extend((count < most_cells).then_some((available, chosen.with(cell), wider, count + 1)));
            }
        }
    }
}

impl CellsInGroup {
    /// The strong link through an almost locked set: if it lacks the digit `off`, it holds the digit `on`.
    pub fn inference(self, position: &Position<'_>, off: Digit, on: Digit) -> Inference {
        let ground = if self.cells.has_several() { Ground::Set(self) } else { Ground::Cell };
        Inference { off: position.end(off, self.cells), on: position.end(on, self.cells), ground }
    }
}

/// A set with, for each of its digits, the places that see all of the digit's places in it.
struct SetWithPeers {
    set: CellsInGroup,
    sees: [CellSet; MAX_SIZE],
    /// The digits for which there are such places.
    open: DigitSet,
}

impl SetWithPeers {
    /// The sets in which at least two digits can affect a cell outside.
    fn all(position: &Position<'_>, largest: usize, budget: &mut Budget) -> Vec<Self> {
        let outlook = |set: CellsInGroup| {
            let mut sees = [CellSet::EMPTY; MAX_SIZE];
            for digit in set.digits {
                sees[digit.index()] = position.places_seeing(digit, position.places(digit) & set.cells);
            }
            let open: DigitSet = set.digits.iter().filter(|digit| !sees[digit.index()].is_empty()).collect();
            (open.len() >= 2).then_some(Self { set, sees, open })
        };
        all(position, largest, budget).into_iter().filter_map(outlook).collect()
    }

    fn sees(&self, digit: Digit) -> CellSet {
        self.sees[digit.index()]
    }
}
