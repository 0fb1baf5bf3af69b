//! The headings, captions and rules that a book prints.

use std::collections::BTreeMap;

use engine::{LevelKey, Puzzle, Variant};

use crate::Language;

impl Language {
    /// The name of a level, such as "Killer · Hard". It includes the size unless that is 9×9.
    pub fn level_name(self, LevelKey { variant, size, difficulty }: LevelKey) -> String {
        let size = if size == Variant::DEFAULT_SIZE { String::new() } else { format!(" {size}×{size}") };
        format!("{}{size} · {}", self.variant_name(variant), self.text("difficulty", Some(difficulty.id()), None))
    }

    /// The heading of a book's section: its title, or else the level that all its puzzles share, or else "Puzzles".
    pub fn heading(self, title: Option<&str>, puzzles: &[Puzzle]) -> String {
        let mut levels = puzzles.iter().map(Puzzle::level);
        let common = levels.next().filter(|&first| levels.all(|level| level == first));
        let untitled = || common.map_or_else(|| self.phrase("book", "puzzles", []), |level| self.level_name(level));
        title.map_or_else(untitled, str::to_owned)
    }

    /// The rules of some puzzles as a page without colours words them. What all puzzles of a variant have in common is
    /// said once.
    pub fn printed_rules<'a>(self, puzzles: impl Iterator<Item = &'a Puzzle>) -> PrintedRules {
        let mut shared = BTreeMap::<Variant, Vec<String>>::new();
        let all: Vec<_> = puzzles.map(|it| (it.variant(), self.every_rule(it.variant(), it.layout(), true))).collect();
        for (variant, rules) in &all {
            shared.entry(*variant).or_insert_with(|| rules.clone()).retain(|rule| rules.contains(rule));
        }
        let own = |(variant, rules): &(Variant, Vec<String>)| {
            Vec::from_iter(rules.iter().filter(|rule| !shared[variant].contains(rule)).cloned()).join(" ")
        };
        let own: Vec<String> = all.iter().map(own).collect();
        let paragraph = |(variant, mut rules): (Variant, Vec<String>)| {
            let has_more = all.iter().zip(&own).any(|((other, _), own)| *other == variant && !own.is_empty());
            rules.extend(has_more.then(|| self.phrase("book", "more-rules", [])));
            (variant, rules.join(" "))
        };
        PrintedRules { shared: shared.into_iter().map(paragraph).collect(), own }
    }
}

/// The rules of some puzzles in a book.
pub struct PrintedRules {
    /// For each variant among them, a paragraph with the rules that all its puzzles have.
    pub shared: Vec<(Variant, String)>,
    /// For each puzzle, its further rules. Most have none, and so an empty text.
    pub own: Vec<String>,
}
