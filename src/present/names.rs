//! Names, descriptions and lists.

use fluent_bundle::FluentArgs;

use super::Language;
use crate::sudoku::analysis::Analysis;
use crate::sudoku::logic::Technique;
use crate::sudoku::{Group, Variant};

impl Language {
    pub fn variant_name(self, variant: Variant) -> String {
        self.text(&format!("variant-{}", variant.id()), None, None)
    }

    pub fn variant_rules(self, variant: Variant) -> String {
        self.text(&format!("variant-{}", variant.id()), Some("rules"), None)
    }

    pub fn technique_name(self, technique: Technique) -> String {
        self.text(technique.id(), None, None)
    }

    pub fn technique_description(self, technique: Technique) -> String {
        self.text(technique.id(), Some("description"), None)
    }

    pub fn verdict(self, analysis: &Analysis) -> String {
        let mut arguments = FluentArgs::new();
        let attribute = match analysis {
            Analysis::Unique(_) => "unique",
            Analysis::MultipleSolutions { unique_as: None, .. } => "multiple",
            Analysis::MultipleSolutions { unique_as: Some(variant), .. } => {
                arguments.set("variant", variant.id());
                "unique-as"
            }
            Analysis::NoSolution => "none",
            Analysis::ConflictingGivens(cells) => {
                arguments.set("cells", self.list(cells.iter().map(|cell| cell.to_string())));
                "conflicting"
            }
            Analysis::TooComplex => "too-complex",
        };
        self.text("verdict", Some(attribute), Some(&arguments))
    }

    pub(super) fn group(self, group: &Group) -> String {
        let start = group.members[0];
        let numbers = [("number", group.index + 1), ("row", start.row() + 1), ("column", start.column() + 1)];
        self.text("group", Some(group.kind.id()), Some(&FluentArgs::from_iter(numbers)))
    }

    /// "a, b and c"
    pub(super) fn list(self, items: impl IntoIterator<Item = String>) -> String {
        self.join(items, "and")
    }

    /// "a, b or c"
    pub(super) fn choice(self, items: impl IntoIterator<Item = String>) -> String {
        self.join(items, "or")
    }

    fn join(self, items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        self.phrase("list", conjunction, [("first", items.join(", ")), ("last", last)])
    }
}
