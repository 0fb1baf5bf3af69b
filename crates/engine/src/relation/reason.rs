//! The explanations that relations give, as data.

use super::Candidates;
use crate::{Cell, CellSet, DigitSet};

/// One sentence of an explanation, before it has a language. Where several cells lose digits for the same reason, it is
/// said once, and its message finds them in `$losers` and `$any-loser`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// A message and its attribute in `locales/`, with a dot between them.
    pub message: &'static str,
    /// The values of the message's variables, by name.
    pub details: Vec<(&'static str, Detail)>,
}

/// The value of a variable in a [`Reason`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    /// A number.
    Number(i32),
    /// Cells, to be named in a list.
    Cells(CellSet),
    /// Digits, to be listed with "and".
    Digits(DigitSet),
    /// Digits, to be listed with "or".
    AnyDigit(DigitSet),
    /// Digits after a negation, to be listed with "or" or "nor".
    NoDigit(DigitSet),
    /// Facts such as `r1c2≥4`, to be listed with "and". They read the same in every language.
    Formulas(Vec<String>),
    /// Calculations such as `1+8`, to be listed with "or". They read the same in every language.
    AnyFormula(Vec<String>),
}

impl Detail {
    /// What each of the cells can hold, as in `r1c2=3/5`.
    pub fn left_in(cells: impl IntoIterator<Item = Cell>, candidates: &Candidates) -> Self {
        let digits = |cell| candidates.of(cell).iter().map(|it| it.value().to_string()).collect::<Vec<_>>().join("/");
        Self::Formulas(cells.into_iter().map(|cell| format!("{cell}={}", digits(cell))).collect())
    }
}

impl Reason {
    /// A reason with this message and no variables yet.
    pub fn new(message: &'static str) -> Self {
        Self { message, details: Vec::new() }
    }

    /// A reason whose variables `$cell`, `$any-digit` and `$no-digit` are set to the cell and the digits.
    pub fn about(message: &'static str, cell: Cell, digits: DigitSet) -> Self {
        Self::new(message).cell("cell", cell).digits(digits)
    }

    /// Sets the variables `$any-digit` and `$no-digit`.
    pub fn digits(self, digits: DigitSet) -> Self {
        self.with("any-digit", Detail::AnyDigit(digits)).with("no-digit", Detail::NoDigit(digits))
    }

    /// Sets a variable.
    pub fn with(mut self, name: &'static str, detail: Detail) -> Self {
        self.details.push((name, detail));
        self
    }

    /// Sets a variable to a cell.
    pub fn cell(self, name: &'static str, cell: Cell) -> Self {
        self.with(name, Detail::Cells(cell.into()))
    }

    /// Sets a variable to a number.
    pub fn number(self, name: &'static str, number: i32) -> Self {
        self.with(name, Detail::Number(number))
    }
}
