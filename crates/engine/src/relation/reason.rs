use crate::{Cell, CellSet, DigitSet};

/// One sentence of an explanation, before it has a language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// A message and its attribute in `locales/`, with a dot between them.
    pub message: &'static str,
    pub details: Vec<(&'static str, Detail)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    Number(i32),
    Cells(CellSet),
    /// All of these.
    Digits(DigitSet),
    /// One of these.
    AnyDigit(DigitSet),
    /// One of these calculations, such as `1+8`, which read the same in every language.
    AnyFormula(Vec<String>),
}

impl Reason {
    pub fn new(message: &'static str) -> Self {
        Self { message, details: Vec::new() }
    }

    /// For a sentence about `$any-digit` in `$cell`.
    pub fn about(message: &'static str, cell: Cell, digits: DigitSet) -> Self {
        Self::new(message).cell("cell", cell).with("any-digit", Detail::AnyDigit(digits))
    }

    pub fn with(mut self, name: &'static str, detail: Detail) -> Self {
        self.details.push((name, detail));
        self
    }

    pub fn cell(self, name: &'static str, cell: Cell) -> Self {
        self.with(name, Detail::Cells(cell.into()))
    }

    pub fn number(self, name: &'static str, number: i32) -> Self {
        self.with(name, Detail::Number(number))
    }
}
