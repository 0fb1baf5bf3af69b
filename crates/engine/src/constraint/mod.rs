//! The rules that a layout can have besides its rows, columns and regions.

mod builder;
mod bytes;
pub mod drawing;
mod form;
pub mod kinds;
mod marks;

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
    /// Which rule it is.
    pub kind: &'static Kind,
    /// The cells that it is about, in order if they form a line. Empty for a rule on the whole grid.
    pub cells: Vec<Cell>,
    /// The cells of an arrow's circle, which spell its sum. Empty for other kinds.
    pub head: Vec<Cell>,
    /// Its number, such as a cage's sum, if its kind takes one.
    pub value: Option<u16>,
    /// Its list of numbers, such as a quadruple's digits, if its kind takes one.
    pub values: Vec<u8>,
}

/// A kind of constraint, such as the thermometer: what its constraints hold, mean and look like. See [`kinds`].
pub struct Kind {
    /// Its `type` in the API, and the name of its texts in `locales/`.
    pub id: &'static str,
    pub(super) form: Form,
    /// States a constraint's meaning to the layout, as cells that must differ and as relations.
    pub(super) apply: fn(&Constraint, &mut dyn Builder),
    pub(super) draw: fn(&Constraint, &mut Drawing),
    pub(super) survives: Survives,
}

/// Which changes to a whole puzzle leave a constraint's meaning intact.
#[derive(Clone, Copy)]
pub(super) struct Survives {
    /// Whether it keeps its meaning when the digits are renamed.
    renaming: bool,
    /// Whether it keeps its meaning when the grid is rotated or reflected. The flag says whether the regions are boxes.
    turning: fn(&Constraint, bool) -> bool,
}

impl Survives {
    const BOTH: Self = Self { renaming: true, turning: |_, _| true };
    const TURNING: Self = Self { renaming: false, ..Self::BOTH };
    const NEITHER: Self = Self { renaming: false, turning: |_, _| false };
}

impl Kind {
    /// The kind with this id.
    pub fn named(id: &str) -> Option<&'static Self> {
        kinds::ALL.iter().copied().find(|kind| kind.id == id)
    }

    /// A constraint of this kind on the whole grid.
    pub fn everywhere(&'static self) -> Constraint {
        self.on([])
    }

    /// A constraint of this kind on these cells, without a head or values.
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
    /// Whether its value is the one that its kind has by default, and so is not drawn.
    pub fn has_usual_value(&self, size: u8) -> bool {
        self.kind.form.default_value.is_some_and(|usual| self.value == Some(usual(size.into())))
    }

    /// Sets the constraint's `value`.
    pub fn with_value(self, value: u16) -> Self {
        Self { value: Some(value), ..self }
    }

    /// Sets the constraint's `values`.
    pub fn with_values(self, values: impl IntoIterator<Item = u8>) -> Self {
        Self { values: values.into_iter().collect(), ..self }
    }

    /// Sets the constraint's `head`.
    pub fn with_head(self, head: impl IntoIterator<Item = Cell>) -> Self {
        Self { head: head.into_iter().collect(), ..self }
    }

    /// The value. A checked constraint has one if its kind takes one.
    fn number(&self) -> u16 {
        self.value.unwrap_or_default()
    }

    fn digits(&self) -> DigitSet {
        self.values.iter().filter_map(|&value| Digit::new(value)).collect()
    }

    /// All its cells, including those of its head.
    pub fn cell_set(&self) -> CellSet {
        self.cells.iter().chain(&self.head).copied().collect()
    }

    /// The first and the last cell of a line.
    fn ends(&self) -> [Cell; 2] {
        [self.cells[0], self.cells[self.cells.len() - 1]]
    }

    /// Each cell of a line with the next.
    fn steps(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.cells.array_windows().copied()
    }

    pub(super) fn survives_renaming(&self) -> bool {
        self.kind.survives.renaming
    }

    /// The constraint with its cells rotated or reflected by `turn`, or `None` if that would change its meaning.
    pub(super) fn turned(&self, has_boxes: bool, turn: impl Fn(Cell) -> Cell) -> Option<Self> {
        let moved = |cells: &[Cell]| cells.iter().copied().map(&turn).collect();
        let survives = (self.kind.survives.turning)(self, has_boxes);
        survives.then(|| Self { cells: moved(&self.cells), head: moved(&self.head), ..self.clone() })
    }
}
