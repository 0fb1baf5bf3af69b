//! Constraints, such as thermometers and arrows, as requests and answers write them.

use engine::constraint::{Constraint, Kind, kinds};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::cells::{CellBody, OwnCell, cells, refuse};
use crate::checked::{Checked, NameOf};
use crate::problem::Result;

/// A rule on some cells. Each type has only the fields that it needs, and `docs/constraints.md` lists them.
#[derive(Serialize, ToSchema)]
#[schema(as = Constraint)]
pub struct ConstraintBody {
    /// The kind of constraint, such as `thermometer`, `arrow` or `ratio`. The list will grow.
    r#type: &'static str,
    /// The cells that the rule applies to, in order if they form a line. Left out if the rule covers the whole grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<CellBody>>,
    /// The rule's number, such as a sum, a difference or a ratio. Left out if the constraint has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<u16>,
    /// The rule's list of numbers, such as the digits of a `quadruple`. Left out if the constraint has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<Vec<u8>>,
    /// The cells of an arrow's circle, whose digits spell the arrow's sum. Only an `arrow` has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    head: Option<Vec<CellBody>>,
}

impl From<&Constraint> for ConstraintBody {
    fn from(constraint: &Constraint) -> Self {
        Self {
            r#type: constraint.kind.id,
            cells: unless_empty(cells(constraint.cells.iter().copied())),
            value: constraint.value,
            values: unless_empty(constraint.values.clone()),
            head: unless_empty(cells(constraint.head.iter().copied())),
        }
    }
}

pub(crate) fn unless_empty<T>(items: Vec<T>) -> Option<Vec<T>> {
    Some(items).filter(|items| !items.is_empty())
}

/// A rule on some cells. Each type takes only the fields that it needs, and `docs/constraints.md` lists them.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct OwnConstraint {
    /// The kind of constraint, which decides the other fields that it takes.
    #[schema(inline)]
    r#type: KindName,
    /// The cells that the rule applies to. Give those of a line in order.
    cells: Option<Vec<OwnCell>>,
    /// The rule's number, such as the total of a `cage`. It is optional for `whisper`, `difference` and `ratio`.
    value: Option<i64>,
    /// The digits of a `quadruple` or `candidates`, or the numbers that `no_other_ratio` or `no_other_sum` forbids.
    values: Option<Vec<i64>>,
    /// The one to three cells of an arrow's circle, whose digits spell the arrow's sum. Only an `arrow` takes them.
    head: Option<Vec<OwnCell>>,
}

/// A group of cells whose digits differ. An item of a puzzle's `extra_groups` can be sent back unchanged.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct OwnGroup {
    /// The kind of group. It is ignored, and accepted so that a puzzle's groups can be sent back unchanged.
    #[serde(rename = "type")]
    _type: Option<String>,
    /// The group's number. It is ignored, and accepted so that a puzzle's groups can be sent back unchanged.
    #[serde(rename = "index")]
    _index: Option<i64>,
    /// The cells whose digits must differ.
    cells: Vec<OwnCell>,
}

/// A distance at which cells must hold different digits. It is a knight's move (1 and 2, or 2 and 1) or a king's
/// diagonal move (1 and 1).
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct OwnLeap {
    /// How many rows apart the two cells are, which is 1 or 2.
    rows: i64,
    /// How many columns apart the two cells are, which is 1 or 2.
    columns: i64,
}

type KindName = Checked<NameOf<&'static Kind>>;

impl OwnConstraint {
    /// Checks only that the cells are in the grid and the numbers fit their types. The constraint's kind checks the
    /// rest.
    pub(super) fn read(&self, size: u8) -> Result<Constraint> {
        fn fitted<T: TryFrom<i64>>(field: &str, number: i64) -> Result<T> {
            number.try_into().map_err(|_| refuse(field, format!("No constraint takes the number {number}.")))
        }
        Ok(Constraint {
            kind: self.r#type.0,
            cells: OwnCell::all("/cells", self.cells.as_deref().unwrap_or_default(), size)?,
            head: OwnCell::all("/head", self.head.as_deref().unwrap_or_default(), size)?,
            value: self.value.map(|value| fitted("/value", value)).transpose()?,
            values: self.values.iter().flatten().map(|&value| fitted("/values", value)).collect::<Result<_, _>>()?,
        })
    }
}

impl OwnGroup {
    pub(super) fn read(&self, size: u8) -> Result<Constraint> {
        Ok(kinds::EXTRA_GROUP.on(OwnCell::all("/cells", &self.cells, size)?))
    }
}

impl OwnLeap {
    pub(super) fn read(&self) -> Result<Constraint> {
        let unknown =
            || refuse("", "A leap is a knight's, of 1 row and 2 columns or the reverse, or a king's, of 1 and 1.");
        kinds::of_leap(self.rows, self.columns).map(Kind::everywhere).ok_or_else(unknown)
    }
}
