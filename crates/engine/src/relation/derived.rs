//! What follows from the stated relations, for the search. Most of it is the rule of 45: whole groups have a known total,
//! and taking other sums away from that may leave few cells.

use std::collections::HashSet;

use super::{Stated, Sum};
use crate::{Cell, CellSet, Group, Layout, SortByNumber};

/// A derived sum of more cells than this costs more than it helps, unless they all lie in one group.
const MAX_CELLS: usize = 5;
/// How many stated sums are considered, to bound the work. Real puzzles have far fewer.
const MAX_SUMS: usize = 128;

/// Each cell's peers, with those of every cell that must hold the same digit.
pub fn peers(layout: &Layout, stated: &[Stated]) -> Box<[CellSet; Cell::COUNT]> {
    let mut peers = Box::new(*layout.all_peers());
    for class in CellSet::joined(stated.iter().filter(|it| it.relation.is_equality()).map(|it| it.cells)) {
        let seen = class.iter().fold(CellSet::EMPTY, |all, cell| all | peers[cell.index()]) - class;
        class.iter().for_each(|cell| peers[cell.index()] |= seen);
        seen.iter().for_each(|cell| peers[cell.index()] |= class);
    }
    peers
}

/// The sums that follow from the `stated` ones and the groups, the shortest first.
pub fn sums(layout: &Layout, stated: &[Stated]) -> Vec<Sum> {
    let known = stated.iter().filter_map(|it| Some((it.relation.as_sum()?, it.cells)));
    let mut known: Vec<(&Sum, CellSet)> = known.take(MAX_SUMS).collect();
    if known.is_empty() {
        return Vec::new();
    }
    known.sort_by_number(|(_, cells)| Cell::COUNT - cells.len());
    let (mut found, mut seen) = (Vec::new(), known.iter().map(|&(_, cells)| cells).collect::<HashSet<_>>());
    for (area, count) in areas(layout) {
        let mut rest = Remainder::of(area, count * layout.group_sum());
        for is_inside in [true, false] {
            let near = known.iter().filter(|(_, cells)| cells.intersects(area) && cells.is_subset(area) == is_inside);
            let taken = near.filter(|(sum, _)| rest.take(sum)).count();
            let is_short = rest.cells.len() <= MAX_CELLS || count == 1 && is_inside;
            if taken > 0 && is_short && seen.insert(rest.cells) {
                found.push(rest.to_sum());
            }
        }
        // Subtracting the sums that cover the rest of the area may leave a short sum of cells outside it.
        let inside = rest.cells & area;
        let mut covering = known.iter().filter(|(_, cells)| cells.intersects(inside));
        if covering.try_for_each(|(sum, _)| rest.force_subtract(sum)).is_some() && seen.insert(rest.cells) {
            found.push(rest.to_sum());
        }
    }
    let differences = known.iter().filter_map(|&(sum, cells)| difference(sum, cells, &known));
    found.extend(differences.filter(|rest| seen.insert(rest.cells)).map(|rest| rest.to_sum()));
    found.sort_by_number(|sum| sum.factors().count());
    found
}

/// The shortest sum that is left when one of the others is taken from this one, as with arrows that run together.
fn difference(sum: &Sum, cells: CellSet, others: &[(&Sum, CellSet)]) -> Option<Remainder> {
    let without = |&(other, _): &(&Sum, CellSet)| {
        let mut rest = Remainder::of(CellSet::EMPTY, 0);
        rest.subtract(sum, -1);
        rest.take(other).then_some(rest)
    };
    let overlapping = others.iter().filter(|&&(_, other)| other != cells && (other & cells).has_several());
    overlapping.filter_map(without).min_by_key(|rest| rest.cells.len())
}

/// Each group, runs of rows and of columns, and neighbouring boxes. Each comes with its number of groups.
fn areas(layout: &Layout) -> Vec<(CellSet, i32)> {
    let joined = |groups: &[Group]| (groups.iter().fold(CellSet::EMPTY, |all, it| all | it.cells), groups.len() as i32);
    let mut areas: Vec<_> = layout.groups().chunks(1).map(joined).collect();
    for length in 2..=usize::from(layout.size()) {
        areas.extend(layout.rows().windows(length).chain(layout.columns().windows(length)).map(joined));
    }
    for (index, one) in layout.boxes().iter().enumerate() {
        let around: CellSet = one.cells.iter().flat_map(|cell| cell.neighbours(layout.size())).collect();
        let neighbours = layout.boxes()[..index].iter().filter(|other| other.cells.intersects(around));
        areas.extend(neighbours.map(|other| (one.cells | other.cells, 2)));
    }
    areas
}

/// What is left of an area's sum.
struct Remainder {
    factors: [i16; Cell::COUNT],
    /// The cells whose factor is not 0.
    cells: CellSet,
    total: i32,
}

impl Remainder {
    fn of(area: CellSet, total: i32) -> Self {
        let mut factors = [0; Cell::COUNT];
        area.iter().for_each(|cell| factors[cell.index()] = 1);
        Self { factors, cells: area, total }
    }

    /// Subtracts or adds the sum, if either makes the factors smaller in total. Returns whether it did.
    fn take(&mut self, sum: &Sum) -> bool {
        let growth = |sign: i32| -> i32 {
            let own = |cell: Cell| i32::from(self.factors[cell.index()]);
            sum.factors().map(|(cell, factor)| (own(cell) - sign * factor).abs() - own(cell).abs()).sum()
        };
        [1, -1].into_iter().find(|&sign| growth(sign) < 0).map(|sign| self.subtract(sum, sign)).is_some()
    }

    /// Subtracts a plain sum even if that adds cells. `None` if it has a factor other than 1, or leaves too many cells.
    fn force_subtract(&mut self, sum: &Sum) -> Option<()> {
        sum.factors().all(|(_, factor)| factor == 1).then(|| self.subtract(sum, 1))?;
        (self.cells.len() <= MAX_CELLS).then_some(())
    }

    fn subtract(&mut self, sum: &Sum, sign: i32) {
        for (cell, factor) in sum.factors() {
            self.factors[cell.index()] -= (sign * factor) as i16;
            if self.factors[cell.index()] == 0 { self.cells.remove(cell) } else { self.cells.insert(cell) }
        }
        self.total -= sign * sum.total();
    }

    fn to_sum(&self) -> Sum {
        Sum::new(self.cells.iter().map(|cell| (cell, self.factors[cell.index()].into())), self.total)
    }
}
