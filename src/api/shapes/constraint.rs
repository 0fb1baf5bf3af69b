use engine::constraint::{Constraint, Kind, kinds};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::puzzle::{CellBody, cells};
use super::setup::{OwnCell, refuse};
use crate::api::extract::{Object, input};
use crate::api::problem::Problem;

/// A rule on some cells. Each type has only the fields that it needs, and `docs/constraints.md` lists them.
#[derive(Serialize, ToSchema)]
#[schema(as = Constraint)]
pub struct ConstraintBody {
    /// Such as `thermometer`, `arrow` or `ratio`. The list will grow.
    r#type: &'static str,
    /// Along a line, they are in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<CellBody>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<Vec<u8>>,
    /// The cells of an arrow's circle.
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

pub(super) fn unless_empty<T>(items: Vec<T>) -> Option<Vec<T>> {
    Some(items).filter(|items| !items.is_empty())
}

/// A rule on some cells. Each type takes only the fields that it needs, and `docs/constraints.md` lists them.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct OwnConstraint {
    r#type: String,
    #[schema(value_type = Option<Vec<OwnCell>>)]
    cells: Option<Vec<Object<OwnCell>>>,
    value: Option<i64>,
    values: Option<Vec<i64>>,
    #[schema(value_type = Option<Vec<OwnCell>>)]
    head: Option<Vec<Object<OwnCell>>>,
}

/// As a puzzle gives it.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct OwnGroup {
    #[serde(rename = "type")]
    _type: Option<String>,
    #[serde(rename = "index")]
    _index: Option<i64>,
    #[schema(value_type = Vec<OwnCell>)]
    cells: Vec<Object<OwnCell>>,
}

/// A knight's, which is 1 and 2 or 2 and 1, or a king's, which is 1 and 1.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct OwnLeap {
    rows: i64,
    columns: i64,
}

impl input::Named for &'static Kind {
    const MEMBERS: &[Self] = kinds::ALL;

    fn name(self) -> &'static str {
        self.id
    }
}

impl OwnConstraint {
    /// Only as far as its numbers fit their types. Its kind checks the rest.
    pub(super) fn read(&self, size: u8) -> Result<Constraint, Problem> {
        fn fitted<T: TryFrom<i64>>(field: &str, number: i64) -> Result<T, Problem> {
            number.try_into().map_err(|_| refuse(field, format!("No constraint takes the number {number}.")))
        }
        Ok(Constraint {
            kind: input::named("/type", &self.r#type)?,
            cells: OwnCell::all("/cells", self.cells.as_deref().unwrap_or_default(), size)?,
            head: OwnCell::all("/head", self.head.as_deref().unwrap_or_default(), size)?,
            value: self.value.map(|value| fitted("/value", value)).transpose()?,
            values: self.values.iter().flatten().map(|&value| fitted("/values", value)).collect::<Result<_, _>>()?,
        })
    }
}

impl OwnGroup {
    pub(super) fn read(&self, size: u8) -> Result<Constraint, Problem> {
        Ok(kinds::EXTRA_GROUP.on(OwnCell::all("/cells", &self.cells, size)?))
    }
}

impl OwnLeap {
    pub(super) fn read(&self) -> Result<Constraint, Problem> {
        let unknown =
            || refuse("", "A leap is a knight's, of 1 row and 2 columns or the reverse, or a king's, of 1 and 1.");
        kinds::of_leap(self.rows, self.columns).map(Kind::everywhere).ok_or_else(unknown)
    }
}
