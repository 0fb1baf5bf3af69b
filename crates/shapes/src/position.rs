//! A puzzle as far as somebody has got with it.

use engine::{Cell, CellSet, Digit, DigitSet, Grid, Setup, Variant, code};
use formats::text::{Entry, Unreadable};
use play::{Board, Question};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::analysis::explain;
use crate::cells::{refuse, square};
use crate::checked::{plain, read_within};
use crate::constraint::{OwnConstraint, OwnGroup, OwnLeap};
use crate::fields::{HintLevelName, TechniqueName, VariantName};
use crate::problem::{Problem, Result};
use crate::refusals::code_contradicted;
use crate::setup::{OwnCage, SolveRequest};

/// A position to get a hint for. Give the puzzle as `puzzle_code`, or as `POST /v1/puzzles/solve` takes it.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PositionHintRequest {
    /// The puzzle's `code`. Send it instead of `givens`, `text` and the puzzle's own rules.
    puzzle_code: Option<String>,
    /// The puzzle's variant, whose rules apply besides those that you send. The default is the variant that has exactly
    /// the rules given, or else `custom`.
    #[schema(inline)]
    variant: Option<VariantName>,
    /// The given digits as an array of rows, with 0 for an empty cell. Do not send them together with `text`.
    givens: Option<Vec<Vec<i64>>>,
    /// One puzzle in any format that an import takes, such as a line of 81 cells with `0` or `.` for an empty one.
    text: Option<String>,
    /// The number of each cell's box or jigsaw region, counting from 0, as an array of rows. Leave it out for ordinary
    /// boxes.
    regions: Option<Vec<Vec<i64>>>,
    /// The puzzle's killer cages. They may not overlap, and need not cover the grid.
    cages: Option<Vec<OwnCage>>,
    /// The groups whose digits differ besides rows, columns and regions, such as diagonals.
    extra_groups: Option<Vec<OwnGroup>>,
    /// The distances at which cells must hold different digits, such as a knight's move.
    leaps: Option<Vec<OwnLeap>>,
    /// The puzzle's further rules, such as thermometers. There may be 600, with 1,500 cells and values in all.
    constraints: Option<Vec<OwnConstraint>>,
    /// The digits so far as an array of rows, 0 for an empty cell. The givens may be among them or left 0.
    values: Option<Vec<Vec<i64>>>,
    /// The candidates of empty cells. A cell without notes has every digit that it does not see on the board.
    notes: Option<Vec<OwnNotes>>,
    /// How much the hint tells. `nudge` says where to look, and `explain` and `reveal` give the step. The default is
    /// `reveal`.
    #[schema(inline)]
    pub level: Option<HintLevelName>,
}

impl PositionHintRequest {
    /// The puzzle, and the board that is asked about.
    pub fn check(self) -> Result<(Setup, Box<Question>)> {
        let Self { variant, givens, text, regions, cages, extra_groups, leaps, constraints, .. } = self;
        let own = SolveRequest {
            variant,
            givens,
            text,
            regions,
            cages,
            extra_groups,
            leaps,
            constraints,
            ..SolveRequest::default()
        };
        position(setup(self.puzzle_code, own, |entry| entry.setup.clone())?, self.values, self.notes)
    }
}

/// A position to list the next steps of. Give the puzzle as `puzzle_code`, or as `POST /v1/puzzles/solve` takes it.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct StepsRequest {
    /// The puzzle's `code`. Send it instead of `givens`, `text` and the puzzle's own rules.
    puzzle_code: Option<String>,
    /// The puzzle's variant, whose rules apply besides those that you send. The default is the variant that has exactly
    /// the rules given, or else `custom`.
    #[schema(inline)]
    variant: Option<VariantName>,
    /// The given digits as an array of rows, with 0 for an empty cell. Do not send them together with `text`.
    givens: Option<Vec<Vec<i64>>>,
    /// One puzzle in any format that an import takes, such as a line of 81 cells with `0` or `.` for an empty one.
    text: Option<String>,
    /// The number of each cell's box or jigsaw region, counting from 0, as an array of rows. Leave it out for ordinary
    /// boxes.
    regions: Option<Vec<Vec<i64>>>,
    /// The puzzle's killer cages. They may not overlap, and need not cover the grid.
    cages: Option<Vec<OwnCage>>,
    /// The groups whose digits differ besides rows, columns and regions, such as diagonals.
    extra_groups: Option<Vec<OwnGroup>>,
    /// The distances at which cells must hold different digits, such as a knight's move.
    leaps: Option<Vec<OwnLeap>>,
    /// The puzzle's further rules, such as thermometers. There may be 600, with 1,500 cells and values in all.
    constraints: Option<Vec<OwnConstraint>>,
    /// The digits so far as an array of rows, 0 for an empty cell. The givens may be among them or left 0.
    values: Option<Vec<Vec<i64>>>,
    /// The candidates of empty cells. A cell without notes has every digit that it does not see on the board.
    notes: Option<Vec<OwnNotes>>,
    /// The technique whose steps to list, even if an easier one applies. The default is the easiest that applies.
    #[schema(inline)]
    pub technique: Option<TechniqueName>,
}

impl StepsRequest {
    /// The puzzle, and the board that is asked about.
    pub fn check(self) -> Result<(Setup, Box<Question>)> {
        let Self { variant, givens, text, regions, cages, extra_groups, leaps, constraints, .. } = self;
        let own = SolveRequest {
            variant,
            givens,
            text,
            regions,
            cages,
            extra_groups,
            leaps,
            constraints,
            ..SolveRequest::default()
        };
        position(setup(self.puzzle_code, own, |entry| entry.setup.clone())?, self.values, self.notes)
    }
}

fn position(
    setup: Setup,
    values: Option<Vec<Vec<i64>>>,
    notes: Option<Vec<OwnNotes>>,
) -> Result<(Setup, Box<Question>)> {
    let values = values.map_or_else(|| Ok(setup.givens().clone()), |rows| grid(&rows, setup.givens()))?;
    let notes = noted_cells(notes.unwrap_or_default(), &values)?;
    Ok((setup, Box::new(Question { board: Board::new(values).with_notes(notes), uses_notes: true })))
}

/// The notes (pencil marks) of one empty cell. Name each cell at most once.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct OwnNotes {
    /// The cell's row, counting from 0 at the top.
    row: i64,
    /// The cell's column, counting from 0 at the left.
    column: i64,
    /// The digits that the cell may still hold, each from 1 to the grid's size.
    values: Vec<i64>,
}

/// How to take the puzzle out of a `text`.
type Reading = fn(&Entry) -> std::result::Result<Setup, Unreadable>;

pub(crate) fn setup(puzzle_code: Option<String>, own: SolveRequest, read: Reading) -> Result<Setup> {
    let has_own = own.givens.is_some() || own.text.is_some() || own.has_rules();
    match (puzzle_code, has_own) {
        (None, true) => read(&own.check()?).map_err(|cause| refuse("/text", explain(&cause))),
        (Some(code), false) => {
            let setup = code::decode(&code).map_err(|cause| refuse("/puzzle_code", cause))?;
            let (asked, actual) = (plain(own.variant), setup.variant());
            if asked.is_some_and(|asked: Variant| asked != actual) {
                return Err(code_contradicted("variant", actual.id().into()));
            }
            Ok(setup)
        }
        _ => Err(Problem::invalid("/puzzle_code", "Give the puzzle in one way: as puzzle_code, as givens or as text.")),
    }
}

fn grid(rows: &[Vec<i64>], givens: &Grid) -> Result<Grid> {
    let (size, mut grid) = (givens.size(), givens.clone());
    let values = square("/values", rows, size, size)?;
    for (cell, digit) in Cell::all(size).zip(values).filter_map(|(cell, value)| Some((cell, Digit::new(value)?))) {
        if let Some(given) = grid[cell].replace(digit).filter(|&given| given != digit) {
            let detail = format!("This cell has the given {}, so it cannot hold {}.", given.value(), digit.value());
            return Err(Problem::invalid(&format!("/values/{}/{}", cell.row(), cell.column()), detail));
        }
    }
    Ok(grid)
}

fn noted_cells(notes: Vec<OwnNotes>, grid: &Grid) -> Result<Vec<(Cell, DigitSet)>> {
    let (size, mut seen) = (grid.size(), CellSet::EMPTY);
    let mut check = |OwnNotes { row, column, values }| {
        let cell = Cell::new(read_within("/row", row, 0..=size - 1)?, read_within("/column", column, 0..=size - 1)?);
        let values: Vec<u8> =
            values.into_iter().map(|it| read_within("/values", it, 1..=size)).collect::<Result<_, _>>()?;
        if grid[cell].is_some() && !values.is_empty() {
            return Err(Problem::invalid("/values", "This cell holds a digit, so it has no notes. Leave them out."));
        }
        if seen.contains(cell) {
            return Err(Problem::invalid("/values", "This cell has notes earlier in the list. Name each cell once."));
        }
        seen.insert(cell);
        Ok((cell, values.into_iter().filter_map(Digit::new).collect()))
    };
    let placed = |(index, notes)| check(notes).map_err(|problem| problem.inside(&format!("/notes/{index}")));
    notes.into_iter().enumerate().map(placed).collect()
}
