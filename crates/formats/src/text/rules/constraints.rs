//! Constraints and leaps as Ninefold's own API writes them.

use engine::Cell;
use engine::constraint::{Constraint, Kind, kinds};

use crate::text::Unreadable;
use crate::text::node::{Node, Value};

/// `None` if the item does not have the type of a constraint.
pub fn read(item: &Node) -> Option<Result<Constraint, Unreadable>> {
    let kind = Kind::named(item.field(&["type"])?.text()?)?;
    let Value::Record(fields) = &item.value else { return None };
    let cell = |cell: &Node| {
        let line = |name| u8::try_from(cell.field(&[name])?.whole_number()?).ok().filter(|&line| line < 16);
        Some(Cell::new(line("row")?, line("column")?))
    };
    let with_field = |constraint: Constraint, field: &Node| {
        let cells = || field.items()?.iter().map(cell).collect::<Option<Vec<_>>>();
        Some(match field.name.as_ref()?.key() {
            "type" => constraint,
            "cells" => Constraint { cells: cells()?, ..constraint },
            "head" => constraint.with_head(cells()?),
            "value" => constraint.with_value(field.whole_number()?.try_into().ok()?),
            "values" => {
                let values = field.items()?.iter().map(|value| value.whole_number()?.try_into().ok());
                constraint.with_values(values.collect::<Option<Vec<u8>>>()?)
            }
            _ => return None,
        })
    };
    Some(fields.iter().try_fold(kind.everywhere(), with_field).ok_or_else(|| Unreadable::Rule(kind.id.into())))
}

pub fn leaps(field: &Node) -> Result<Vec<Constraint>, Unreadable> {
    let leap = |item: &Node| {
        let apart = |name| item.field(&[name])?.whole_number()?.try_into().ok();
        kinds::of_leap(apart("rows")?, apart("columns")?).map(Kind::everywhere)
    };
    field.claim_where(&|field| field.is_named(&["rows", "columns"]));
    let leaps = field.items().and_then(|items| items.iter().map(leap).collect());
    leaps.ok_or_else(|| Unreadable::Rule(field.quoted_name()))
}
