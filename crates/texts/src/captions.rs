//! The headings, captions and rules that a book prints.

use crate::Language;
use engine::{LevelKey, Puzzle, Variant};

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

    /// The rules that open a book's section: a paragraph for each variant, with its name if there are several.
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

    /// The rules to print beside one puzzle, if its variant's name does not say which constraints it has.
    pub fn own_rules(self, puzzle: &Puzzle) -> Option<String> {
        puzzle.variant().has_open_rules().then(|| self.rules_in_grey(puzzle.layout()).join(" "))
    }
}
