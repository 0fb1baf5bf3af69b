//! Puzzles without a game. None of these routes needs a token or the store.

use actix_web::http::StatusCode;
use actix_web::web::Data;
use actix_web::{HttpResponse, get};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::extract::{Head, PuzzleCode, Query};
use super::input;
use super::problem::{Code, Problem};
use super::reply::{self, Reply};
use super::shapes::{LevelParameters, PuzzleBody, StepBody};
use super::spec::Translated;
use crate::present::Language;
use crate::service::{Error, Service};
use crate::sudoku::{Layout, logic};

pub fn routes(config: &mut ServiceConfig<'_>) {
    config.service(list_puzzles).service(get_puzzle).service(get_walkthrough);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct PuzzleParameters {
    /// Default: 1.
    #[param(minimum = 1, maximum = 50)]
    count: Option<i64>,
}

#[derive(Serialize, ToSchema)]
struct PuzzleList {
    items: Vec<PuzzleBody>,
}

/// Get new puzzles
///
/// Exactly `count` puzzles, each with its solution, for a client that plays them itself.
#[utoipa::path(tag = "Puzzles", operation_id = "getPuzzles", params(LevelParameters, PuzzleParameters), responses(
    (status = 200, description = "The puzzles", body = PuzzleList),
    (status = 422, description = "`invalid_request` or `level_unavailable`"),
))]
#[get("/v1/puzzles")]
async fn list_puzzles(
    service: Data<Service>,
    level: Head<Query<LevelParameters>>,
    parameters: Head<Query<PuzzleParameters>>,
) -> Reply {
    let (level, count) = (level.0.0.check()?, parameters.0.0.count);
    let puzzles = service.fresh_puzzles(level, input::within("count", count.unwrap_or(1), 1..=50)?).await?;
    Ok(reply::uncached(StatusCode::OK)
        .json(PuzzleList { items: puzzles.iter().map(PuzzleBody::with_solution).collect() }))
}

/// Read a puzzle by its code
///
/// The answer holds the solution, which is how a client checks entries without a connection.
#[utoipa::path(tag = "Puzzles", operation_id = "getPuzzle", responses(
    (status = 200, description = "The puzzle", body = PuzzleBody),
    (status = 422, description = "`invalid_puzzle` or `invalid_request`"),
))]
#[get("/v1/puzzles/:code")]
async fn get_puzzle(service: Data<Service>, Head(PuzzleCode(code)): Head<PuzzleCode>) -> Reply {
    let puzzle = service.puzzle_by_code(&code).await.map_err(blame_code)?;
    Ok(HttpResponse::Ok().json(PuzzleBody::with_solution(&puzzle)))
}

#[derive(Serialize, ToSchema)]
struct Walkthrough {
    /// False if the known techniques, or the work allowed, end before the grid is full.
    solved: bool,
    steps: Vec<StepBody>,
}

/// Solve a puzzle step by step
///
/// Each step is the easiest that applies, and the hardest of them is the puzzle's rating.
#[utoipa::path(tag = "Puzzles", operation_id = "getWalkthrough", params(Translated), responses(
    (status = 200, description = "The steps", body = Walkthrough),
    (status = 422, description = "`invalid_puzzle` or `invalid_request`"),
))]
#[get("/v1/puzzles/:code/walkthrough")]
async fn get_walkthrough(
    service: Data<Service>,
    Head(language): Head<Language>,
    Head(PuzzleCode(code)): Head<PuzzleCode>,
) -> Reply {
    let put_into_words = move |layout: &Layout, walkthrough: logic::Walkthrough| Walkthrough {
        solved: walkthrough.solved,
        steps: walkthrough.steps.iter().map(|step| StepBody::new(step, layout, language)).collect(),
    };
    let walkthrough = service.walkthrough(&code, put_into_words).await.map_err(blame_code)?;
    Ok(reply::in_language(HttpResponse::Ok(), language).json(walkthrough))
}

pub fn blame_code(error: Error) -> Problem {
    Problem::from(error).blaming(Code::InvalidPuzzle, "code")
}
