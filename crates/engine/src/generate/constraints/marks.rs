//! The dots, signs and outside clues that are true of a full grid.

use crate::constraint::{Constraint, Kind, kinds};
use crate::{Cell, Grid, Group, Layout};

/// Every constraint of the kind that the solution obeys. Empty if the kind is a line.
pub fn all(kind: &'static Kind, layout: &Layout, solution: &Grid) -> Vec<Constraint> {
    let value = |cell: Cell| solution[cell].map_or(0, |digit| u16::from(digit.value()));
    let with_neighbours = |cell: Cell| cell.neighbours(layout.size()).map(move |other| [cell, other]);
    // The greater digit comes first.
    let pairs = layout.cells().iter().flat_map(with_neighbours).filter(|&[one, other]| value(one) > value(other));
    let marked = |holds: &dyn Fn(u16, u16) -> bool| {
        let fitting = pairs.clone().filter(|&[one, other]| holds(value(one), value(other)));
        fitting.map(|pair| kind.on(pair)).collect::<Vec<_>>()
    };
    let sandwich = |line: &Group| {
        let is_crust = |cell: &Cell| [1, layout.size().into()].contains(&value(*cell));
        let filling = line.members.split(is_crust).nth(1).unwrap_or_default();
        kind.on(line.members.clone()).with_value(filling.iter().copied().map(value).sum())
    };
    let summing = |sum| marked(&|high, low| high + low == sum).into_iter().map(move |mark| mark.with_value(sum));
    let is_in_box = |&[one, other]: &[Cell; 2]| layout.box_of(one).cells.contains(other);
    match kind {
        _ if kind == &kinds::DIFFERENCE => marked(&|high, low| high == low + 1),
        // A 1 beside a 2 has a white dot already.
        _ if kind == &kinds::RATIO => marked(&|high, low| high == 2 * low && low > 1),
        _ if kind == &kinds::NON_CONSECUTIVE => vec![kind.everywhere()],
        _ if kind == &kinds::NO_OTHER_RATIO => vec![kind.everywhere().with_values([2])],
        _ if kind == &kinds::SUM => summing(5).chain(summing(10)).collect(),
        _ if kind == &kinds::NO_OTHER_SUM => vec![kind.everywhere().with_values([5, 10])],
        _ if kind == &kinds::GREATER_THAN => pairs.clone().filter(is_in_box).map(|pair| kind.on(pair)).collect(),
        _ if kind == &kinds::SANDWICH => layout.rows().iter().chain(layout.columns()).map(sandwich).collect(),
        _ => Vec::new(),
    }
}
