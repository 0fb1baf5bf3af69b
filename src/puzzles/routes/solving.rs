//! Verdicts on the puzzles that callers bring.

use actix_web::HttpResponse;
use actix_web::http::header::ContentType;
use actix_web::web::Data;
use engine::{Budget, Variant};
use serde::{Deserialize, Serialize};
use serde_json::json;
use shapes::{AnalysisBody, ExaminationBody, ExamineRequest, Problem, SolveRequest, VariantName, plain};
use utoipa::{IntoParams, ToSchema};

use crate::http::{Body, EXAMPLE_PUZZLE, File, Query, Reply, Route, Translated, Wanted, reply, route};
use crate::puzzles::Puzzles;
use crate::puzzles::import::Imported;

pub const ROUTES: &[Route] = &[SOLVE_PUZZLE, EXAMINE_PUZZLE, IMPORT_PUZZLES];

const SOLVE_PUZZLE: Route = route!(solve_puzzle, access: Anyone, cost: 20, answer: Small, examples: [
    ("One line of text", json!({"variant": "diagonal", "text": EXAMPLE_PUZZLE})),
]);

/// Solve and rate a puzzle
///
/// Says whether the puzzle has exactly one solution. If so, the answer holds it, the rating, and a `code` to play it by.
#[utoipa::path(
    post, path = "/v1/puzzles/solve", tag = "Puzzles", operation_id = "solvePuzzle",
    params(Translated), request_body = SolveRequest,
    responses(
        (status = 200, description = "The verdict", body = AnalysisBody),
        (status = 422, description = "`invalid_request` or `invalid_puzzle`"),
    ),
)]
async fn solve_puzzle(puzzles: Data<Puzzles>, Wanted(language): Wanted, body: Body<SolveRequest>) -> Reply {
    let entry = body.0.check()?;
    let (about, analysis) = (entry.about.clone(), puzzles.analyse_entry(entry).await?);
    Ok(reply::in_language(HttpResponse::Ok(), language).json(AnalysisBody::new(
        &analysis,
        None,
        about.as_deref(),
        language,
    )))
}

const EXAMINE_PUZZLE: Route = route!(examine_puzzle, access: Anyone, cost: 100, answer: Large, examples: [
    ("What a draft still allows", json!({
        "givens": [[1, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 4]],
        "constraints": [{"type": "thermometer", "cells": [{"row": 1, "column": 0}, {"row": 1, "column": 1}]}],
        "ask": ["count", "candidates"],
    })),
]);

/// Examine a puzzle
///
/// For a setter's puzzle, finished or not: how many solutions it has, which digits each cell can take, what could go,
/// what clashes, and how far logic gets. A part that the work allowed did not reach the end of is in `unfinished`.
#[utoipa::path(
    post, path = "/v1/puzzles/examine", tag = "Puzzles", operation_id = "examinePuzzle",
    params(Translated), request_body = ExamineRequest,
    responses(
        (status = 200, description = "What was found", body = ExaminationBody),
        (status = 422, description = "`invalid_request` or `invalid_puzzle`"),
    ),
)]
async fn examine_puzzle(puzzles: Data<Puzzles>, Wanted(language): Wanted, body: Body<ExamineRequest>) -> Reply {
    let (setup, questions) = body.0.check()?;
    let work =
        move |budget: &mut Budget| serde_json::to_vec(&ExaminationBody::find(&setup, &questions, language, budget));
    let json = puzzles.compute.solving.run(work).await?.map_err(Problem::internal)?;
    Ok(reply::in_language(HttpResponse::Ok(), language).content_type(ContentType::json()).body(json))
}

/// How a file of puzzles is read.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ImportParameters {
    /// The rules of the puzzles for which the file names none. Default: `classic`.
    #[param(inline)]
    variant: Option<VariantName>,
}

/// The analyses of the puzzles in a file.
#[derive(Serialize, ToSchema)]
struct AnalysisList {
    /// The analysis of each puzzle, in the order of the file.
    items: Vec<AnalysisBody>,
}

const IMPORT_PUZZLES: Route = route!(import_puzzles, access: Anyone, cost: 500, answer: Large, examples: [
    ("One puzzle a line", json!(EXAMPLE_PUZZLE)),
]);

/// Import a file of puzzles
///
/// The body is the file itself, of up to 1 MiB and 1,000 puzzles: lines, rows, frames, CSV, JSON, XML, links, f-puzzles,
/// SudokuMaker, ipuz or Solo's ids.
/// The whole file has one budget of work, and the puzzles beyond it are `too_complex`.
#[utoipa::path(
    post, path = "/v1/puzzles/import", tag = "Puzzles", operation_id = "importPuzzles",
    params(ImportParameters, Translated),
    request_body(content = String, content_type = "application/octet-stream"),
    responses(
        (status = 200, description = "A verdict for each puzzle, in order", body = AnalysisList),
        (status = 422, description = "`invalid_request`, or `invalid_puzzle` for a file without a puzzle"),
    ),
)]
async fn import_puzzles(
    puzzles: Data<Puzzles>,
    Wanted(language): Wanted,
    Query(parameters): Query<ImportParameters>,
    file: File,
) -> Reply {
    let variant = plain(parameters.variant).unwrap_or(Variant::DEFAULT);
    let body =
        move |Imported { line, about, analysis }| AnalysisBody::new(&analysis, Some(line), about.as_deref(), language);
    let to_json =
        move |all: Vec<Imported>| serde_json::to_vec(&AnalysisList { items: all.into_iter().map(body).collect() });
    let json = puzzles.import(file, variant, to_json).await?.map_err(Problem::internal)?;
    Ok(reply::in_language(HttpResponse::Ok(), language).content_type(ContentType::json()).body(json))
}
