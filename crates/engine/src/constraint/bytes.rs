//! Constraints in codes and records. Each is the number of its kind and then, as far as its kind has them:
//!
//! | bytes | content |
//! |---|---|
//! | 1 + 1 each | the count of `cells`, unless it is fixed, and each with the row in the high four bits |
//! | 1 + 1 each | the count of `head`, unless it is fixed, and each cell |
//! | 1 + 1 each | the count of `values`, unless it is fixed, and each value |
//! | 1 or 2 | `value` as a varint |

use std::ops::RangeInclusive;

use super::{Constraint, kinds};
use crate::Cell;

/// Appends the constraints to `bytes`, in the form in which codes and records hold them.
pub fn to_bytes(constraints: &[Constraint], mut bytes: Vec<u8>) -> Vec<u8> {
    for Constraint { kind, cells, head, value, values } in constraints {
        bytes.extend(kinds::ALL.iter().position(|known| known == kind).map(|number| number as u8));
        let of_cells = |cells: &[Cell]| cells.iter().map(|cell| cell.index() as u8).collect();
        for (list, counts) in [of_cells(cells), of_cells(head), values.clone()].into_iter().zip(counts(kind)) {
            bytes.extend((counts.start() != counts.end()).then_some(list.len() as u8));
            bytes.extend(list);
        }
        bytes.extend(value.and_then(|value| postcard::to_stdvec(&value).ok()).unwrap_or_default());
    }
    bytes
}

/// Reads what [`to_bytes`] wrote. The constraints must still pass [`check_all`](super::check_all).
pub fn from_bytes(mut bytes: &[u8]) -> Option<Vec<Constraint>> {
    let mut constraints = Vec::new();
    while let Some(&number) = bytes.split_off_first() {
        let kind = *kinds::ALL.get(usize::from(number))?;
        let [cells, head, values] = counts(kind).map(|counts| {
            let is_fixed = counts.start() == counts.end();
            let count = if is_fixed { *counts.end() } else { (*bytes.split_off_first()?).into() };
            bytes.split_off(..count)
        });
        let [cells, head] = [cells?, head?].map(|list| list.iter().copied().map(Cell::from_index).collect());
        let mut constraint = Constraint { kind, cells, head, value: None, values: values?.into() };
        if kind.form.value.is_some() {
            let value;
            (value, bytes) = postcard::take_from_bytes(bytes).ok()?;
            constraint.value = Some(value);
        }
        constraints.push(constraint);
    }
    Some(constraints)
}

/// How many items the kind allows in `cells`, `head` and `values`.
fn counts(kind: &super::Kind) -> [RangeInclusive<usize>; 3] {
    let form = &kind.form;
    [form.cells.clone(), form.head.clone(), form.values.clone().map_or(0..=0, |(counts, _)| counts)]
}
