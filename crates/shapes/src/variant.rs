//! A variant and its levels, as answers write them.

use engine::{Level, Variant};
use play::Mode;
use serde::Serialize;
use texts::Language;
use utoipa::ToSchema;

/// A kind of Sudoku, with its rules and levels.
#[derive(Serialize, ToSchema)]
#[schema(as = Variant)]
pub struct VariantBody {
    /// The id of the variant, which requests send as `variant`.
    id: &'static str,
    /// The name of the variant, in the language asked for.
    name: String,
    /// The rules of the variant, in the language asked for.
    rules: String,
    /// The mode that a game of this variant has unless it asks for another: `strict` or `relaxed`.
    default_mode: &'static str,
    /// The sizes and difficulties in which the variant's puzzles are generated.
    levels: Vec<LevelBody>,
}

/// A size and difficulty of a variant. Every generated puzzle of the level lies within these bounds.
#[derive(Serialize, ToSchema)]
#[schema(as = Level)]
struct LevelBody {
    /// The number of rows and of columns in the grid.
    size: u8,
    /// The difficulty of the level, such as `easy`.
    difficulty: &'static str,
    /// The fewest givens that a puzzle of the level has.
    min_clues: u8,
    /// The most givens that a puzzle of the level has.
    max_clues: u8,
    /// The lowest rating that a puzzle of the level has.
    min_rating: f64,
    /// The highest rating that a puzzle of the level has.
    max_rating: f64,
}

impl VariantBody {
    /// Describes a variant in `language`.
    pub fn new(variant: Variant, language: Language) -> Self {
        let level = |level: &Level| LevelBody {
            size: level.key.size,
            difficulty: level.key.difficulty.id(),
            min_clues: *level.clues.start(),
            max_clues: *level.clues.end(),
            min_rating: level.key.difficulty.band().start().as_f64(),
            max_rating: level.key.difficulty.band().end().as_f64(),
        };
        Self {
            id: variant.id(),
            name: language.variant_name(variant),
            rules: language.variant_rules(variant),
            default_mode: Mode::default_for(variant).id(),
            levels: variant.levels().map(level).collect(),
        }
    }
}
