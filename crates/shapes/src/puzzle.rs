//! A puzzle and its rules, as answers write them.

use engine::{Grid, Group, Puzzle, Rating, code};
use serde::{Serialize, Serializer};
use texts::Language;
use utoipa::ToSchema;

use crate::cells::{CellBody, cells};
use crate::constraint::{ConstraintBody, unless_empty};

/// A square of numbers, written as an array of rows.
pub struct Rows(Vec<u8>);

impl Serialize for Rows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.chunks(self.0.len().isqrt()))
    }
}

/// Converts a grid for a response, with 0 for an empty cell.
pub fn rows(grid: &Grid) -> Rows {
    Rows(grid.values())
}

/// A puzzle with exactly one solution.
#[derive(Serialize, ToSchema)]
#[schema(as = Puzzle)]
pub struct PuzzleBody {
    /// The whole puzzle as URL-safe text. Send it as `puzzle_code` to play it. It works on any server and never
    /// expires.
    code: String,
    /// The id of the puzzle's variant, such as `classic` or `killer`.
    variant: &'static str,
    /// The number of rows and columns of the grid, which is also the highest digit.
    size: u8,
    /// How hard the puzzle is, such as `easy` or `expert`.
    difficulty: &'static str,
    /// The rating of the hardest step needed, on Sudoku Explainer's scale. Left out if the known techniques cannot
    /// solve the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<f64>,
    /// How many cells have a given digit.
    clues: u16,
    /// The given digits as an array of rows, with 0 for an empty cell.
    #[schema(value_type = Vec<Vec<u8>>)]
    givens: Rows,
    /// The number of each cell's box or jigsaw region, counting from 0, as an array of rows.
    #[schema(value_type = Vec<Vec<u8>>)]
    regions: Rows,
    /// The groups whose digits differ besides rows, columns and regions, such as diagonals and windows.
    extra_groups: Vec<ExtraGroup>,
    /// The killer cages. The list is empty in a puzzle without cages.
    cages: Vec<Cage>,
    /// The distances at which cells must hold different digits, such as a knight's move in `anti_knight`.
    leaps: Vec<Leap>,
    /// The rules that `regions`, `extra_groups`, `cages` and `leaps` cannot express, such as thermometers. Left out if
    /// there are none.
    #[serde(skip_serializing_if = "Option::is_none")]
    constraints: Option<Vec<ConstraintBody>>,
    /// The sentence that says which rows, columns, boxes or regions hold each digit once. It comes with `rules`, and
    /// goes before them.
    #[serde(skip_serializing_if = "Option::is_none")]
    grid_rule: Option<String>,
    /// A sentence for each kind of constraint, in the language of `Accept-Language`. Left out in the variants that `GET
    /// /v1/variants?constraints=false` lists, because the variant's own `rules` describe those puzzles fully.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Vec<String>>,
    /// The puzzle's title, if it has one. Show it as plain text, never as markup.
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    /// The puzzle's setter, if it names one. Show it as plain text, never as markup.
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    /// The solved grid as an array of rows. Left out inside a game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Vec<u8>>>)]
    solution: Option<Rows>,
}

/// A group of cells whose digits differ, other than a row, a column or a region.
#[derive(Serialize, ToSchema)]
struct ExtraGroup {
    /// The kind of group is `diagonal`, `window`, `disjoint_group` or `extra_group`. The list will grow.
    r#type: &'static str,
    /// The group's number among those of its type, counting from 0.
    index: u8,
    /// The cells that belong to the group.
    cells: Vec<CellBody>,
}

/// A distance, in any direction, at which two cells must hold different digits.
#[derive(Serialize, ToSchema)]
struct Leap {
    /// How many rows apart the two cells are.
    rows: u8,
    /// How many columns apart the two cells are.
    columns: u8,
}

/// Cells whose digits differ and add up to `sum`.
#[derive(Serialize, ToSchema)]
struct Cage {
    /// The total that the cage's digits add up to.
    sum: u16,
    /// The cells that belong to the cage.
    cells: Vec<CellBody>,
}

impl PuzzleBody {
    /// The puzzle as a player sees it, with its `rules` in `language`.
    pub fn without_solution(puzzle: &Puzzle, language: Language) -> Self {
        let (layout, level) = (puzzle.layout(), puzzle.level());

        let extra =
            |group: &Group| ExtraGroup { r#type: group.kind.id(), index: group.index, cells: cells(group.cells) };
        Self {
            code: code::encode(puzzle),
            variant: level.variant.id(),
            size: level.size,
            difficulty: level.difficulty.id(),
            rating: puzzle.rating().map(Rating::as_f64),
            clues: puzzle.clues() as u16,
            givens: rows(puzzle.givens()),
            regions: Rows(layout.box_numbers().into()),
            extra_groups: layout.extra_groups().iter().map(extra).collect(),
            cages: layout.cages().iter().map(|cage| Cage { sum: cage.sum, cells: cells(cage.group.cells) }).collect(),
            leaps: layout.leaps().iter().map(|&(rows, columns)| Leap { rows, columns }).collect(),
            constraints: unless_empty(layout.listed_constraints().map(ConstraintBody::from).collect()),
            grid_rule: level.variant.has_own_constraints().then(|| language.grid_rule(layout)),
            rules: level.variant.has_own_constraints().then(|| language.rules(layout)),
            title: puzzle.credits().title().map(str::to_owned),
            author: puzzle.credits().author().map(str::to_owned),
            solution: None,
        }
    }

    /// The puzzle and its solution, with its `rules` in `language`.
    pub fn with_solution(puzzle: &Puzzle, language: Language) -> Self {
        Self { solution: Some(rows(puzzle.solution())), ..Self::without_solution(puzzle, language) }
    }
}
