//! A puzzle as far as somebody has got with it.

use engine::{Cell, CellSet, Digit, DigitSet, Grid, Setup, Variant, code};
use play::{Board, Question};
use serde::Deserialize;
use utoipa::ToSchema;

use super::constraint::{OwnConstraint, OwnGroup, OwnLeap};
use super::setup::{OwnCage, refuse, square};
use super::{SolveRequest, explain};
use crate::api::extract::{Object, input};
use crate::api::problem::Problem;
use crate::service::Error;

/// Serde cannot both flatten a struct into another and refuse unknown fields, so the shared fields come from here.
macro_rules! position_request {
    ($name:ident { $(#[$about:meta])* $own:ident }) => {
        /// A position. Give the puzzle as `puzzle_code`, or as `POST /v1/puzzles/solve` takes it.
        #[derive(Deserialize, ToSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            puzzle_code: Option<String>,
            variant: Option<String>,
            givens: Option<Vec<Vec<i64>>>,
            text: Option<String>,
            regions: Option<Vec<Vec<i64>>>,
            #[schema(value_type = Option<Vec<OwnCage>>)]
            cages: Option<Vec<Object<OwnCage>>>,
            #[schema(value_type = Option<Vec<OwnGroup>>)]
            extra_groups: Option<Vec<Object<OwnGroup>>>,
            #[schema(value_type = Option<Vec<OwnLeap>>)]
            leaps: Option<Vec<Object<OwnLeap>>>,
            #[schema(value_type = Option<Vec<OwnConstraint>>)]
            constraints: Option<Vec<Object<OwnConstraint>>>,
            /// The digits so far as an array of rows, 0 for an empty cell. The givens may be among them or left 0.
            values: Option<Vec<Vec<i64>>>,
            /// The candidates of empty cells. A cell without any has every digit that it does not see.
            #[schema(value_type = Option<Vec<OwnNotes>>)]
            notes: Option<Vec<Object<OwnNotes>>>,
            $(#[$about])*
            pub $own: Option<String>,
        }

        impl $name {
            pub fn check(self) -> Result<(Setup, Box<Question>), Problem> {
                let Self { puzzle_code, variant, givens, text, regions, cages, values, notes, .. } = self;
                let Self { extra_groups, leaps, constraints, .. } = self;
                let own = SolveRequest { variant, givens, text, regions, cages, extra_groups, leaps, constraints };
                let setup = setup(puzzle_code, own)?;
                let values = values.map_or_else(|| Ok(setup.givens().clone()), |rows| grid(&rows, setup.givens()))?;
                let notes = noted_cells(notes.unwrap_or_default(), &values)?;
                Ok((setup, Box::new(Question { board: Board::new(values).with_notes(notes), uses_notes: true })))
            }
        }
    };
}

position_request!(PositionHintRequest {
    /// `nudge` says where to look. `explain` and `reveal`, the default, give the step.
    level
});

position_request!(StepsRequest {
    /// Default: the easiest that applies.
    technique
});

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct OwnNotes {
    row: i64,
    column: i64,
    values: Vec<i64>,
}

fn setup(puzzle_code: Option<String>, own: SolveRequest) -> Result<Setup, Problem> {
    let has_own = own.givens.is_some() || own.text.is_some() || own.has_rules();
    match (puzzle_code, has_own) {
        (None, true) => own.check()?.setup.map_err(|cause| refuse("/text", explain(&cause))),
        (Some(code), false) => {
            let setup = code::decode(&code).map_err(|cause| refuse("/puzzle_code", cause))?;
            let (asked, actual) = (input::optional_named("/variant", own.variant.as_deref())?, setup.variant());
            if asked.is_some_and(|asked: Variant| asked != actual) {
                return Err(Error::CodeContradicted { field: "variant", actual: actual.id().into() }.into());
            }
            Ok(setup)
        }
        _ => Err(Problem::invalid("/puzzle_code", "Give the puzzle in one way: as puzzle_code, as givens or as text.")),
    }
}

fn grid(rows: &[Vec<i64>], givens: &Grid) -> Result<Grid, Problem> {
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

fn noted_cells(notes: Vec<Object<OwnNotes>>, grid: &Grid) -> Result<Vec<(Cell, DigitSet)>, Problem> {
    let (size, mut seen) = (grid.size(), CellSet::EMPTY);
    let mut check = |OwnNotes { row, column, values }| {
        let cell =
            Cell::new(input::within("/row", row, 0..=size - 1)?, input::within("/column", column, 0..=size - 1)?);
        let values: Vec<u8> =
            values.into_iter().map(|it| input::within("/values", it, 1..=size)).collect::<Result<_, _>>()?;
        if grid[cell].is_some() && !values.is_empty() {
            return Err(Problem::invalid("/values", "This cell holds a digit, so it has no notes. Leave them out."));
        }
        if seen.contains(cell) {
            return Err(Problem::invalid("/values", "This cell has notes earlier in the list. Name each cell once."));
        }
        seen.insert(cell);
        Ok((cell, values.into_iter().filter_map(Digit::new).collect()))
    };
    let placed = |(index, Object(notes))| check(notes).map_err(|problem| problem.inside(&format!("/notes/{index}")));
    notes.into_iter().enumerate().map(placed).collect()
}
