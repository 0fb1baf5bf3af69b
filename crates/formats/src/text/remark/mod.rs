//! What a file says besides its puzzles and their rules.
//!
//! Whatever no reader has used comes here: the rest of a line, and each value of a document that was not claimed. A few
//! shapes are harmless. All else becomes a remark, which makes the puzzles beside it unreadable.

mod text;
mod values;
mod vocabulary;

pub use self::text::{Place, as_link, in_line, in_text, names_cells};
pub use self::values::in_values;
pub use self::vocabulary::names_rule;
use super::Unreadable;

/// The excuse of a remark that counts only against a full grid.
pub const HAS_EMPTY_CELLS: &str = "empty_cells";

#[derive(Clone)]
struct Remark {
    cause: Unreadable,
    /// If not, it is only a doubt, such as a title's: a puzzle that is unique without it is still read.
    is_firm: bool,
    /// The ids of the variants and constraints that it may merely describe, with spaces between them.
    excuses: &'static str,
}

#[derive(Clone, Default)]
pub struct Remarks {
    list: Vec<Remark>,
    /// Whether they are about a link or a packed word, which may be a whole puzzle.
    pub may_be_puzzle: bool,
}

impl Remarks {
    pub fn new(cause: Unreadable, is_firm: bool, excuses: &'static str) -> Self {
        Self { list: vec![Remark { cause, is_firm, excuses }], may_be_puzzle: false }
    }

    pub fn not_understood(text: &str) -> Self {
        Self::new(Unreadable::NotUnderstood(text.trim().into()), true, "")
    }

    /// Keeps only the first of those that would have the same effect, so the list stays short.
    pub fn add(&mut self, more: &Self) {
        for new in &more.list {
            if !self.list.iter().any(|old| old.excuses == new.excuses && old.is_firm >= new.is_firm) {
                self.list.push(new.clone());
            }
        }
        self.may_be_puzzle |= more.may_be_puzzle;
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn into_doubts(mut self) -> Self {
        self.list.iter_mut().for_each(|remark| remark.is_firm = false);
        self
    }

    /// The first firm remark, whatever may excuse it.
    pub fn firm(&self) -> Option<Unreadable> {
        self.unexcused(true, |_| false)
    }

    /// The first remark that describes none of a puzzle's rules.
    pub fn unexcused(&self, only_firm: bool, has_rule: impl Fn(&str) -> bool) -> Option<Unreadable> {
        let counts = |remark: &&Remark| remark.is_firm >= only_firm && !remark.excuses.split(' ').any(&has_rule);
        self.list.iter().find(counts).map(|remark| remark.cause.clone())
    }
}
