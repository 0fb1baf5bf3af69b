//! What the name of a field, a column or a link's parameter says about its value.

use std::rc::Rc;

use engine::Variant;

use super::{Value, mask};
use crate::text::error::Quoted;
use crate::text::rules;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Puzzle,
    /// A puzzle, unless one stands beside it: then its solution or its state.
    Grid,
    Solution,
    /// A game's state, which is read only where nothing else is.
    Saved,
    Variant,
    /// It may name a variant, or be about something else.
    Kind,
    /// A variant's own name, on a flag or on its puzzles.
    Named(Variant),
    /// A record that may hold the rules.
    Settings,
    Regions,
    Cages,
    Leaps,
    /// A flag for each cell, which says whether it is a given.
    Mask,
    UnsupportedRule,
    Other,
}

impl Role {
    fn of(key: &str) -> Self {
        let has = |parts: &[&str]| parts.iter().any(|part| key.contains(part));
        match key {
            "" | "row" | "column" | "col" | "cell" | "sum" | "id" | "x" | "y" => Self::Other,
            "puzzle" | "sudoku" | "givens" | "given" | "clues" | "quiz" | "quizzes" | "question" | "task"
            | "mission" | "problem" | "initial" | "original" | "unsolved" => Self::Puzzle,
            "grid" | "board" | "values" | "value" | "cells" => Self::Grid,
            "variant" | "constraints" => Self::Variant,
            "leaps" => Self::Leaps,
            "type" | "kind" | "mode" | "rules" | "ruleset" | "gametype" | "puzzletype" | "sudokutype" => Self::Kind,
            "meta" | "metadata" | "settings" | "options" | "config" => Self::Settings,
            "regions" | "regionmap" | "jigmap" | "jigsawmap" | "zones" | "areas" | "extragroups" => Self::Regions,
            "candidates" | "notes" | "pencilmarks" | "history" | "moves" | "commandstack" => Self::Saved,
            _ if has(&["unsolved"]) => Self::Puzzle,
            _ if has(&["solution", "solved", "answer"]) => Self::Solution,
            _ if has(&["cage"]) => Self::Cages,
            _ if has(&["saved", "state", "current", "progress"]) => Self::Saved,
            _ if rules::names_unsupported_rule(key) => Self::UnsupportedRule,
            _ => match rules::variant_named(key.strip_prefix("is").unwrap_or(key)) {
                None | Some(Variant::Classic) => Self::Other,
                Some(variant) => Self::Named(variant),
            },
        }
    }

    /// Some names mean something only on a certain kind of value.
    pub fn with_value(name: &Name, value: &Value) -> Self {
        match name.key() {
            _ if !matches!(value, Value::List(_) | Value::Text(_)) => name.role(),
            "layout" | "jigsaw" | "shape" | "shapes" | "boxes" | "blocks" | "groups" | "map"
                if rules::is_map(value) =>
            {
                Self::Regions
            }
            "odd" | "even" | "oddcells" | "evencells" | "parity" | "dots" | "xv" if matches!(value, Value::List(_)) => {
                Self::UnsupportedRule
            }
            key if mask::is_mask(key, value) => Self::Mask,
            _ => name.role(),
        }
    }

    pub fn is_rule(self) -> bool {
        !matches!(self, Self::Puzzle | Self::Grid | Self::Solution | Self::Saved | Self::Mask | Self::Other)
    }
}

/// A name without its case and its punctuation.
pub fn key(name: &str) -> String {
    name.chars().filter(|symbol| symbol.is_alphanumeric()).map(|symbol| symbol.to_ascii_lowercase()).collect()
}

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

    pub fn quoted(&self) -> Quoted {
        self.text().into()
    }
}
