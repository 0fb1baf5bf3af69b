//! What the name of a field, a column or a link's parameter says about its value.

use std::rc::Rc;

use engine::Variant;

use super::error::Quoted;

/// Names whose texts are about a puzzle. They may hold a plain link, and lists and records of such texts.
const TITLES: &str = "title name label id uid uuid uniqueid author authors setter creator editor publisher publication \
    copyright license licence source sourceurl origin url link website description comment comments remarks note intro \
    explanation annotation tags category categories difficulty level rating date created updated version schema \
    schemalocation nonamespaceschemalocation user player";
/// Names whose values change no rule, whatever they hold.
const HARMLESS: &str = "size dimensions stats statistics techniques strategies steps hints symmetry symmetric \
    symmetrical unique valid minimal solvable verified published active public featured favorite favourite daily \
    premium completed complete finished paused success ok error errors conflict conflicts correct wrong empty selected \
    highlighted pagination timer hash checksum signature token image thumbnail volatile displaycharset showoperators \
    cageborder boxsize createdat updatedat timestamp next previous";
/// Names of how a cell or a rule looks.
const STYLES: &str = "style styles color colors colour colortext colorborder colorbar highlight named border outlinec \
    fontc basec width height";

/// What a field holds, judging by its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Puzzle,
    /// A puzzle. If another field holds the puzzle, it is that puzzle's solution or saved game instead.
    Grid,
    Solution,
    /// A saved game, which is read only if the record holds no puzzle.
    Saved,
    Variant,
    /// A field such as `type`, which may name a variant or be about something else.
    Kind,
    /// A field that is named after a variant, and holds a flag or puzzles of that variant.
    Named(Variant),
    /// A record that may hold the rules.
    Settings,
    Regions,
    Cages,
    Leaps,
    /// A flag for each cell, which says whether it is a given.
    Mask,
    Title,
    Harmless,
    Style,
    Other,
}

impl Role {
    fn of(key: &str) -> Self {
        let has = |parts: &[&str]| parts.iter().any(|part| key.contains(part));
        let is_in = |list: &str| {
            list.split(' ').any(|name| key.strip_suffix(name).is_some_and(|rest| matches!(rest, "" | "is")))
        };
        match key {
            "" | "row" | "column" | "col" | "cell" | "sum" | "x" | "y" => Self::Other,
            "puzzle" | "sudoku" | "givens" | "given" | "clues" | "quiz" | "quizzes" | "question" | "task"
            | "mission" | "problem" | "initial" | "original" | "unsolved" => Self::Puzzle,
            "grid" | "board" | "values" | "value" | "cells" => Self::Grid,
            "variant" | "constraints" => Self::Variant,
            "leaps" => Self::Leaps,
            "type" | "kind" | "mode" | "rules" | "ruleset" | "gametype" | "puzzletype" | "sudokutype" => Self::Kind,
            "meta" | "metadata" | "settings" | "options" | "config" | "info" | "properties" | "header" => {
                Self::Settings
            }
            "regions" | "regionmap" | "jigmap" | "jigsawmap" | "zones" | "areas" | "extragroups" => Self::Regions,
            "candidates" | "notes" | "pencilmarks" | "history" | "moves" | "commandstack" => Self::Saved,
            _ if is_in(TITLES) => Self::Title,
            _ if is_in(HARMLESS) => Self::Harmless,
            _ if is_in(STYLES) => Self::Style,
            _ if has(&["unsolved"]) => Self::Puzzle,
            _ if has(&["solution", "solved", "answer"]) => Self::Solution,
            _ if has(&["cage"]) => Self::Cages,
            _ if has(&["saved", "state", "current", "progress"]) => Self::Saved,
            _ => match variant_named(key.strip_prefix("is").unwrap_or(key)) {
                None | Some(Variant::Classic) => Self::Other,
                Some(variant) => Self::Named(variant),
            },
        }
    }

    pub fn is_rule(self) -> bool {
        use Role::{Cages, Kind, Leaps, Named, Regions, Settings, Variant};
        matches!(self, Variant | Kind | Named(_) | Settings | Regions | Cages | Leaps)
    }

    /// Whether the name says nothing of puzzles or rules. Its value may be a puzzle all the same.
    pub fn is_other(self) -> bool {
        matches!(self, Self::Title | Self::Harmless | Self::Style | Self::Other)
    }
}

/// A name without its case and its punctuation.
pub fn key(name: &str) -> String {
    name.chars().filter(|symbol| symbol.is_alphanumeric()).map(|symbol| symbol.to_ascii_lowercase()).collect()
}

/// A field's name as written, with its key and its role. It is shared, because a table repeats it in every record.
#[derive(Clone, PartialEq, Eq)]
pub struct Name(Rc<(Box<str>, String, Role)>);

impl Name {
    pub fn new(text: &str) -> Self {
        let key = key(text);
        let role = Role::of(&key);
        Self(Rc::new((text.trim().into(), key, role)))
    }

    pub fn text(&self) -> &str {
        &self.0.0
    }

    pub fn key(&self) -> &str {
        &self.0.1
    }

    pub fn role(&self) -> Role {
        self.0.2
    }

    /// Whether it names the board as it was before the first move.
    pub fn means_start(&self) -> bool {
        ["original", "initial", "start"].iter().any(|word| self.key().contains(word))
    }

    pub fn means_rules(&self) -> bool {
        matches!(self.key(), "rules" | "ruleset" | "rule" | "instructions")
    }

    pub fn quoted(&self) -> Quoted {
        self.text().into()
    }
}

/// The variant that goes by this name, here or in other programs.
pub fn variant_named(key: &str) -> Option<Variant> {
    let bare = ["sudoku", "4x4", "6x6", "9x9", "12x12", "16x16"]
        .iter()
        .fold(key.to_owned(), |it, noise| it.replace(noise, ""));
    Some(match &*bare {
        "" | "classic" | "standard" | "normal" | "regular" | "vanilla" | "default" | "none" | "plain" | "mini" => {
            Variant::Classic
        }
        "row" | "rows" | "column" | "columns" | "box" | "boxes" => Variant::Classic,
        "x" | "diagonal" | "diagonals" => Variant::Diagonal,
        "windoku" | "hyper" | "nrc" => Variant::Windoku,
        "antiknight" => Variant::AntiKnight,
        "jigsaw" | "irregular" | "squiggly" | "nonomino" => Variant::Jigsaw,
        "killer" => Variant::Killer,
        _ => return None,
    })
}

/// Whether a set flag of this name marks a given (true) or a player's entry (false). `None` for any other name.
pub fn marks_given(key: &str) -> Option<bool> {
    match key.strip_prefix("is").unwrap_or(key) {
        "given" | "fixed" | "readonly" | "locked" | "prefilled" | "clue" | "initial" | "original" | "disabled"
        | "visible" => Some(true),
        "editable" | "hidden" => Some(false),
        _ => None,
    }
}
