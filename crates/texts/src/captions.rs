//! What a book says, in its language.

use crate::Language;
use engine::{LevelKey, Puzzle, Variant};

impl Language {
    /// Such as "Killer · Hard".
    pub fn level_name(self, LevelKey { variant, size, difficulty }: LevelKey) -> String {
        let size = if size == Variant::DEFAULT_SIZE { String::new() } else { format!(" {size}×{size}") };
        format!("{}{size} · {}", self.variant_name(variant), self.text("difficulty", Some(difficulty.id()), None))
    }

    pub fn heading(self, title: Option<&str>, puzzles: &[Puzzle]) -> String {
        let mut levels = puzzles.iter().map(Puzzle::level);
        let common = levels.next().filter(|&first| levels.all(|level| level == first));
        let untitled = || common.map_or_else(|| self.phrase("book", "puzzles", []), |level| self.level_name(level));
        title.map_or_else(untitled, str::to_owned)
    }

    /// A paragraph for each variant in the section, named if there are several.
    pub fn opening(self, puzzles: &[Puzzle]) -> Vec<String> {
        let mut variants: Vec<Variant> = puzzles.iter().map(Puzzle::variant).collect();
        variants.sort_unstable();
        variants.dedup();
        let paragraph = |&variant: &Variant| {
            let id = format!("variant-{}", variant.id());
            let rules = self.phrase(&id, self.in_grey(&id, "rules"), []);
            if variants.len() > 1 { format!("{}: {rules}", self.variant_name(variant)) } else { rules }
        };
        variants.iter().map(paragraph).collect()
    }

    /// What the opening of its section cannot say.
    pub fn own_rules(self, puzzle: &Puzzle) -> Option<String> {
        puzzle.variant().has_open_rules().then(|| self.rules_in_grey(puzzle.layout()).join(" "))
    }
}
