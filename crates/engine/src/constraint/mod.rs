//! The rules that a layout can have besides its rows, columns and regions.

mod builder;
mod bytes;
pub mod drawing;
mod form;
pub mod kinds;

use std::fmt;

pub(crate) use self::builder::Builder;
pub use self::bytes::{from_bytes, to_bytes};
use self::drawing::Drawing;
use self::form::Form;
pub use self::form::{ConstraintError, Fault, check_all};
use super::{Cell, CellSet, Digit, DigitSet};

/// One rule on some cells. Which fields it uses is up to its kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Constraint {
    pub kind: &'static Kind,
    pub cells: Vec<Cell>,
    pub head: Vec<Cell>,
    pub value: Option<u16>,
    pub values: Vec<u8>,
}

/// All that a kind of constraint must say about itself.
pub struct Kind {
    /// Its `type` in the API, and the name of its texts in `locales/`.
    pub id: &'static str,
    pub(super) form: Form,
    /// Says what it means, in cells that differ and in relations.
    pub(super) apply: fn(&Constraint, &mut dyn Builder),
    pub(super) draw: fn(&Constraint, &mut Drawing),
    pub(super) survives: Survives,
}

/// What can be done to a whole puzzle without changing what a constraint in it says.
#[derive(Clone, Copy)]
pub(super) struct Survives {
    /// Any renaming of the digits.
    renaming: bool,
    /// Whether it keeps its meaning when the grid is rotated or reflected. The flag says whether the regions are boxes.
    turning: fn(&Constraint, bool) -> bool,
}

impl Survives {
    const BOTH: Self = Self { renaming: true, turning: |_, _| true };
    const TURNING: Self = Self { renaming: false, ..Self::BOTH };
}

impl Kind {
    pub fn named(id: &str) -> Option<&'static Self> {
        kinds::ALL.iter().copied().find(|kind| kind.id == id)
    }

    /// A constraint of this kind on the whole grid.
    pub fn everywhere(&'static self) -> Constraint {
        self.on([])
    }

    pub fn on(&'static self, cells: impl IntoIterator<Item = Cell>) -> Constraint {
        let cells = cells.into_iter().collect();
        Constraint { kind: self, cells, head: Vec::new(), value: None, values: Vec::new() }
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Kind {}

impl fmt::Debug for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.id)
    }
}

impl Constraint {
    pub fn with_value(self, value: u16) -> Self {
        Self { value: Some(value), ..self }
    }

    pub fn with_values(self, values: impl IntoIterator<Item = u8>) -> Self {
        Self { values: values.into_iter().collect(), ..self }
    }

    pub fn with_head(self, head: impl IntoIterator<Item = Cell>) -> Self {
        Self { head: head.into_iter().collect(), ..self }
    }

    /// For a kind that has a value, once the constraint is checked.
    fn number(&self) -> u16 {
        self.value.unwrap_or_default()
    }

    fn digits(&self) -> DigitSet {
        self.values.iter().filter_map(|&value| Digit::new(value)).collect()
    }

    pub fn cell_set(&self) -> CellSet {
        self.cells.iter().chain(&self.head).copied().collect()
    }

    /// Each cell of a line with the next.
    fn steps(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.cells.array_windows().copied()
    }

    pub(super) fn survives_renaming(&self) -> bool {
        self.kind.survives.renaming
    }

    /// With its cells moved by a rotation or a reflection. `None` if it would then say something else.
    pub(super) fn turned(&self, has_boxes: bool, turn: impl Fn(Cell) -> Cell) -> Option<Self> {
        let moved = |cells: &[Cell]| cells.iter().copied().map(&turn).collect();
        let survives = (self.kind.survives.turning)(self, has_boxes);
        survives.then(|| Self { cells: moved(&self.cells), head: moved(&self.head), ..self.clone() })
    }
}
