//! Flags that tell a grid's givens from a player's entries, on each cell or in a grid of their own.

use engine::{Cell, Variant};

use crate::text::Unreadable;
use crate::text::cells::{self, Content};
use crate::text::found::Found;
use crate::text::name::{Role, marks_given};
use crate::text::node::{Node, flags};

/// Empties the cells of a record's only grid that its mask does not call givens.
pub fn apply(fields: &[Node], found: &mut [Found]) {
    let ([found], Some(mask)) = (found, fields.iter().find(|field| field.role() == Role::Mask)) else { return };
    mask.claim();
    let (flags, is_full) = (flags(&mask.value).unwrap_or_default(), found.is_full());
    let size = cells::size_for(flags.len()).unwrap_or(Variant::DEFAULT_SIZE);
    match (mask.name.as_ref().and_then(|name| marks_given(name.key())), &mut found.content) {
        (Some(given), Content::Cells(cells)) if cells.givens.size() == size => {
            Cell::all(size)
                .zip(flags)
                .filter(|&(_, flag)| flag != given)
                .for_each(|(cell, _)| cells.givens[cell] = None);
        }
        // A field named `mask` may mark the shown cells or the hidden ones, so a full grid is refused.
        _ if is_full => found.content = Unreadable::Field(mask.quoted_name()).into(),
        _ => {}
    }
}
