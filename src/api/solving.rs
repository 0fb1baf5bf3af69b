//! Verdicts on the puzzles that callers bring.

use actix_web::http::header::ContentType;
use actix_web::web::Data;
use actix_web::{HttpResponse, post};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::extract::{Body, File, Head, Query};
use super::input;
use super::reply::{self, Reply};
use super::shapes::{AnalysisBody, SolveRequest};
use super::spec::Translated;
use crate::present::Language;
use crate::service::{Error, Imported, Service};
use crate::sudoku::Variant;

pub fn routes(config: &mut ServiceConfig<'_>) {
    config.service(solve_puzzle).service(import_puzzles);
}

/// Solve and rate a puzzle
///
/// Says whether the puzzle has exactly one solution. If so, the answer holds it, the rating, and a `code` to play it by.
#[utoipa::path(tag = "Puzzles", operation_id = "solvePuzzle", params(Translated), request_body = SolveRequest, responses(
    (status = 200, description = "The verdict", body = AnalysisBody),
    (status = 422, description = "`invalid_request` or `invalid_puzzle`"),
))]
#[post("/v1/puzzles/solve")]
async fn solve_puzzle(service: Data<Service>, Head(language): Head<Language>, body: Body<SolveRequest>) -> Reply {
    let analysis = match body.0.check()? {
        Ok(setup) => Ok(service.analyse(setup).await?),
        Err(cause) => Err(cause),
    };
    Ok(reply::in_language(HttpResponse::Ok(), language).json(AnalysisBody::new(&analysis, None, language)))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ImportParameters {
    /// The rules of the file's puzzles. Default: `classic`.
    variant: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct AnalysisList {
    items: Vec<AnalysisBody>,
}

/// Import a file of puzzles
///
/// The body is the file itself, of up to 1 MiB and 1,000 puzzles: lines, rows, frames, CSV, JSON or OpenSudoku XML.
/// The whole file has one budget of work, and the puzzles beyond it are `too_complex`.
#[utoipa::path(tag = "Puzzles", operation_id = "importPuzzles", params(ImportParameters, Translated),
    request_body(content = String, content_type = "application/octet-stream"), responses(
    (status = 200, description = "A verdict for each puzzle, in order", body = AnalysisList),
    (status = 422, description = "`invalid_request`, or `invalid_puzzle` for a file without a puzzle"),
))]
#[post("/v1/puzzles/import")]
async fn import_puzzles(
    service: Data<Service>,
    Head(language): Head<Language>,
    parameters: Head<Query<ImportParameters>>,
    file: File,
) -> Reply {
    let variant = input::optional_named("variant", parameters.0.0.variant.as_deref())?.unwrap_or(Variant::DEFAULT);
    let body = move |Imported { line, analysis }| AnalysisBody::new(&analysis, Some(line), language);
    let to_json =
        move |all: Vec<Imported>| serde_json::to_vec(&AnalysisList { items: all.into_iter().map(body).collect() });
    let json = service.import(file, variant, to_json).await?.map_err(|_| Error::Internal)?;
    Ok(reply::in_language(HttpResponse::Ok(), language).content_type(ContentType::json()).body(json))
}
