//! Flags that tell a grid's givens from a player's entries, on each cell or in a grid of their own.

use engine::{Cell, Variant};

use super::{Node, Role, Value};
use crate::text::found::{Content, Found};
use crate::text::{Unreadable, cells};

/// What a flag of this name says about its cell when it is set.
pub fn marks_given(key: &str) -> Option<bool> {
    match key.strip_prefix("is").unwrap_or(key) {
        "given" | "fixed" | "readonly" | "locked" | "prefilled" | "clue" | "initial" | "original" | "disabled"
        | "visible" => Some(true),
        "editable" | "hidden" => Some(false),
        _ => None,
    }
}

pub fn is_mask(key: &str, value: &Value) -> bool {
    // No grid of digits has so many ones.
    let has_many = |flags: Vec<bool>| flags.iter().filter(|&&flag| flag).count() > flags.len().isqrt();
    (key == "mask" || marks_given(key).is_some()) && flags(value).is_some_and(has_many)
}

fn flags(value: &Value) -> Option<Vec<bool>> {
    fn in_rows(value: &Value) -> Option<Vec<bool>> {
        match value {
            Value::Flag(flag) => Some(vec![*flag]),
            Value::Number(number) => [0.0, 1.0].contains(number).then(|| vec![*number > 0.0]),
            Value::Text(text) => text.chars().map(|symbol| symbol.to_digit(2).map(|bit| bit == 1)).collect(),
            Value::List(items) => {
                Some(items.iter().map(|item| in_rows(&item.value)).collect::<Option<Vec<_>>>()?.concat())
            }
            _ => None,
        }
    }
    in_rows(value).filter(|flags| cells::size_for(flags.len()).is_some())
}

/// Empties the cells of a record's only grid that its mask does not call givens.
pub fn apply(fields: &[Node], found: &mut [Found]) {
    let ([found], Some(mask)) = (found, fields.iter().find(|field| field.role() == Role::Mask)) else { return };
    let (flags, is_full) = (flags(&mask.value).unwrap_or_default(), found.is_full());
    let size = cells::size_for(flags.len()).unwrap_or(Variant::DEFAULT_SIZE);
    match (mask.name.as_ref().and_then(|name| marks_given(name.key())), &mut found.content) {
        (Some(given), Content::Cells(cells)) if cells.givens.size() == size => {
            Cell::all(size)
                .zip(flags)
                .filter(|&(_, flag)| flag != given)
                .for_each(|(cell, _)| cells.givens[cell] = None);
        }
        // The name `mask` does not say whether it shows or hides.
        _ if is_full => found.content = Unreadable::Field(mask.quoted_name()).into(),
        _ => {}
    }
}
