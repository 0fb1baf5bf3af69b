use engine::{Cell, Digit, DigitSet, Grid, Group, Puzzle, Rating, code};
use formats::text::About;
use serde::{Serialize, Serializer};
use texts::Language;
use utoipa::ToSchema;

use super::constraint::{ConstraintBody, unless_empty};

/// A cell. Both numbers count from 0, so `values[row][column]` works.
#[derive(Serialize, ToSchema)]
#[schema(as = Cell)]
pub struct CellBody {
    row: u8,
    column: u8,
}

impl From<Cell> for CellBody {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row(), column: cell.column() }
    }
}

pub fn cells(cells: impl IntoIterator<Item = Cell>) -> Vec<CellBody> {
    cells.into_iter().map(CellBody::from).collect()
}

#[derive(Serialize, ToSchema)]
pub struct Notes {
    row: u8,
    column: u8,
    values: Vec<u8>,
}

impl From<(Cell, DigitSet)> for Notes {
    fn from((cell, digits): (Cell, DigitSet)) -> Self {
        Self { row: cell.row(), column: cell.column(), values: digits.iter().map(Digit::value).collect() }
    }
}

/// A square of numbers, written as an array of rows.
pub struct Rows(Vec<u8>);

impl Serialize for Rows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.chunks(self.0.len().isqrt()))
    }
}

pub fn rows(grid: &Grid) -> Rows {
    Rows(grid.values())
}

/// A puzzle with exactly one solution.
#[derive(Serialize, ToSchema)]
#[schema(as = Puzzle)]
pub struct PuzzleBody {
    /// The whole puzzle as URL-safe text. It works on any server, for ever.
    code: String,
    variant: &'static str,
    size: u8,
    difficulty: &'static str,
    /// The hardest step needed, on Sudoku Explainer's scale. Left out beyond the known techniques.
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<f64>,
    clues: u16,
    /// An array of rows, 0 for an empty cell.
    #[schema(value_type = Vec<Vec<u8>>)]
    givens: Rows,
    /// For each cell, the number of its box or jigsaw region, from 0.
    #[schema(value_type = Vec<Vec<u8>>)]
    regions: Rows,
    /// The groups that hold every digit besides rows, columns and regions.
    extra_groups: Vec<ExtraGroup>,
    /// Empty in variants without cages.
    cages: Vec<Cage>,
    /// Cells that are this far apart hold different digits, as in `anti_knight`.
    leaps: Vec<Leap>,
    /// The rules that the fields above cannot say. Left out if there are none.
    #[serde(skip_serializing_if = "Option::is_none")]
    constraints: Option<Vec<ConstraintBody>>,
    /// A sentence for each kind of constraint, in the language of `Accept-Language`. Left out in the variants that are
    /// listed without `constraints=true`, whose own `rules` say it all.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Vec<String>>,
    /// From the file that it was read from. It is the setter's text, and no markup.
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    /// Likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    /// Left out inside a game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Vec<u8>>>)]
    solution: Option<Rows>,
}

#[derive(Serialize, ToSchema)]
struct ExtraGroup {
    /// `diagonal`, `window`, `disjoint_group` or `extra_group`. The list will grow.
    r#type: &'static str,
    index: u8,
    cells: Vec<CellBody>,
}

/// A distance between two cells, in either direction.
#[derive(Serialize, ToSchema)]
struct Leap {
    rows: u8,
    columns: u8,
}

/// Cells whose digits differ and add up to `sum`.
#[derive(Serialize, ToSchema)]
struct Cage {
    sum: u16,
    cells: Vec<CellBody>,
}

impl PuzzleBody {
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
            rules: level.variant.has_own_constraints().then(|| language.rules(layout)),
            title: None,
            author: None,
            solution: None,
        }
    }

    pub fn with_solution(puzzle: &Puzzle, language: Language) -> Self {
        Self { solution: Some(rows(puzzle.solution())), ..Self::without_solution(puzzle, language) }
    }

    pub fn credited(self, About { title, author, .. }: &About) -> Self {
        Self { title: title.clone(), author: author.clone(), ..self }
    }
}
