//! What makes a constraint well formed.

use std::ops::RangeInclusive;

use super::Constraint;
use crate::{Cell, CellSet};

/// This limit and the next keep a puzzle's code short enough for a link.
const MAX_CONSTRAINTS: usize = 600;
/// The limit on the cells and values of all constraints together.
const MAX_ITEMS: usize = 1500;

/// What a number may be on a grid of this size.
type Numbers = fn(u16) -> RangeInclusive<u16>;

/// Which fields of a constraint its kind uses, and what they may hold.
pub struct Form {
    /// How many cells it may have.
    pub cells: RangeInclusive<usize>,
    /// Whether its cells must hold different digits, so that there are no more of them than digits.
    pub differ: bool,
    /// Whether a line may come back to a cell.
    pub may_cross: bool,
    /// Whether its clue stands outside the grid, before its first cell.
    pub is_outside: bool,
    /// How many cells its head may have.
    pub head: RangeInclusive<usize>,
    /// The range of its value, if it takes one.
    pub value: Option<Numbers>,
    /// The value that it gets, for a size of grid, if it is given none.
    pub default_value: Option<fn(u16) -> u16>,
    /// How many values it may have, and the range of each.
    pub values: Option<(RangeInclusive<usize>, Numbers)>,
    /// Any further check, which runs once the other fields have passed theirs.
    pub check: fn(&Constraint, u8) -> Result<(), Fault>,
}

impl Form {
    pub const EVERYWHERE: Self = Self::of_cells(0..=0);
    pub const PAIR: Self = Self::of_cells(2..=2);
    pub const ANY_CELLS: Self = Self::of_cells(1..=Self::MAX_CELLS);
    /// A row or a column, with a clue before its first cell.
    pub const WHOLE_LINE: Self = Self { is_outside: true, check: check_whole_line, ..Self::different(1) };
    /// The most cells of one constraint, since their count is stored in one byte.
    pub const MAX_CELLS: usize = 255;

    pub const fn of_cells(cells: RangeInclusive<usize>) -> Self {
        Self {
            cells,
            differ: false,
            may_cross: false,
            is_outside: false,
            head: 0..=0,
            value: None,
            default_value: None,
            values: None,
            check: |_, _| Ok(()),
        }
    }

    pub const fn line(fewest: usize) -> Self {
        Self { may_cross: true, ..Self::of_cells(fewest..=Self::MAX_CELLS) }
    }

    pub const fn different(fewest: usize) -> Self {
        Self { differ: true, ..Self::of_cells(fewest..=Self::MAX_CELLS) }
    }
}

/// Says which of a puzzle's constraints is malformed, and how.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Constraint {index} (counting from 0), of type {kind}, {}.", .fault.cause)]
pub struct ConstraintError {
    /// The constraint's index in the list, from 0.
    pub index: usize,
    /// The id of its kind.
    pub kind: &'static str,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong with a constraint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The name of the field at fault, or empty if the fault is with the constraint as a whole.
    pub field: &'static str,
    /// The end of a sentence about the constraint, such as "needs a value".
    pub cause: String,
}

impl Fault {
    /// Fails with this field and cause unless `is_sound`.
    pub fn unless(is_sound: bool, field: &'static str, cause: impl FnOnce() -> String) -> Result<(), Self> {
        if is_sound { Ok(()) } else { Err(Self { field, cause: cause() }) }
    }
}

/// Checks the constraints for a grid of `size`. Returns them with default values filled in and duplicates dropped.
pub fn check_all(constraints: Vec<Constraint>, size: u8) -> Result<Vec<Constraint>, ConstraintError> {
    let (mut checked, mut items) = (Vec::<Constraint>::with_capacity(constraints.len()), 0);
    for (index, mut constraint) in constraints.into_iter().enumerate() {
        let Constraint { kind, cells, head, value, values } = &mut constraint;
        let kind = *kind;
        items += cells.len() + head.len() + values.len();
        *value = value.or(kind.form.default_value.map(|default| default(size.into())));
        let beyond =
            || format!("is past the limit of {MAX_CONSTRAINTS} constraints, with {MAX_ITEMS} cells and values in all");
        let within_limits = Fault::unless(index < MAX_CONSTRAINTS && items <= MAX_ITEMS, "", beyond);
        let is_second = constraint.cells.is_empty() && checked.iter().any(|it| it.kind == kind && *it != constraint);
        let once = Fault::unless(!is_second, "", || "comes a second time. Give all its values in one".into());
        let outcome = check(&constraint, size).and(within_limits).and(once);
        outcome.map_err(|fault| ConstraintError { index, kind: kind.id, fault })?;
        if !checked.contains(&constraint) {
            checked.push(constraint);
        }
    }
    Ok(checked)
}

fn check(constraint: &Constraint, size: u8) -> Result<(), Fault> {
    let Constraint { kind, cells, head, value, values } = constraint;
    let form = &kind.form;
    let most = if form.differ { size.into() } else { *form.cells.end() };
    check_count("cells", cells.len(), *form.cells.start()..=most)?;
    check_count("head", head.len(), form.head.clone())?;
    check_cells("cells", cells, size, form.may_cross)?;
    check_cells("head", head, size, false)?;
    match (form.value, value) {
        (Some(range), &Some(value)) => check_number("value", value, range(size.into()))?,
        (Some(_), None) => return Err(Fault { field: "value", cause: "needs a value".into() }),
        (None, _) => Fault::unless(value.is_none(), "value", || "takes no value".into())?,
    }
    check_count("values", values.len(), form.values.clone().map_or(0..=0, |(count, _)| count))?;
    if let Some((_, range)) = form.values {
        values.iter().try_for_each(|&value| check_number("values", value.into(), range(size.into())))?;
    }
    (form.check)(constraint, size)
}

fn check_whole_line(clue: &Constraint, size: u8) -> Result<(), Fault> {
    let runs = |(down, right)| {
        std::iter::successors(Some(clue.cells[0]), |cell| cell.moved(down, right, size)).eq(clue.cells.iter().copied())
    };
    let is_line = clue.cells.len() == usize::from(size) && [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter().any(runs);
    Fault::unless(is_line, "cells", || "needs all the cells of a row or a column, in order".into())
}

fn check_count(field: &'static str, count: usize, allowed: RangeInclusive<usize>) -> Result<(), Fault> {
    Fault::unless(allowed.contains(&count), field, || match allowed.into_inner() {
        (_, 0) => format!("takes no {field}"),
        (fewest, most) if fewest == most => format!("needs {most} items in {field}, not {count}"),
        (fewest, most) => format!("needs from {fewest} to {most} items in {field}, not {count}"),
    })
}

fn check_number(field: &'static str, number: u16, allowed: RangeInclusive<u16>) -> Result<(), Fault> {
    let cause = || format!("needs a number from {} to {} in {field}, not {number}", allowed.start(), allowed.end());
    Fault::unless(allowed.contains(&number), field, cause)
}

fn check_cells(field: &'static str, cells: &[Cell], size: u8, may_cross: bool) -> Result<(), Fault> {
    let mut seen = CellSet::EMPTY;
    for &cell in cells {
        Fault::unless(cell.row().max(cell.column()) < size, field, || "has a cell outside the grid".into())?;
        Fault::unless(!seen.contains(cell), field, || format!("has the cell {cell} twice"))?;
        seen = if may_cross { cell.into() } else { seen.with(cell) };
    }
    Ok(())
}
