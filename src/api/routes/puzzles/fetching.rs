//! Puzzles without a game. None of these routes needs a token or the store.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::web::Path;
use engine::{Layout, logic};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::api::extract::Wanted;
use crate::api::extract::{Query, input};
use crate::api::problem::{Code, Problem};
use crate::api::reply::{self, Reply};
use crate::api::route::{Route, route};
use crate::api::shapes::{LevelParameters, PuzzleBody, StepBody};
use crate::api::spec::Translated;
use crate::service::{Error, Service};

pub const ROUTES: &[Route] = &[LIST_PUZZLES, GET_PUZZLE, GET_WALKTHROUGH];

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct PuzzleParameters {
    /// Default: 1.
    #[param(minimum = 1, maximum = 50)]
    count: Option<i64>,
    /// Only puzzles whose coached solution uses this technique. It then chooses whatever of the level is left out.
    technique: Option<String>,
    /// Of the givens. Default: `half_turn` up to `medium`, and else `none`.
    symmetry: Option<String>,
    /// Without a difficulty, it is the easiest that has such ratings.
    #[param(minimum = 0, maximum = 12)]
    min_rating: Option<f64>,
    #[param(minimum = 0, maximum = 12)]
    max_rating: Option<f64>,
    /// Whether to wait, or answer `busy`, rather than give a disguised copy of a recent puzzle. Default: false.
    fresh: Option<bool>,
}

#[derive(Serialize, ToSchema)]
struct PuzzleList {
    items: Vec<PuzzleBody>,
}

const LIST_PUZZLES: Route = route!(list_puzzles, access: Anyone, cost: 20, answer: Large, examples: []);

/// Get new puzzles
///
/// Exactly `count` puzzles, each with its solution, for a client that plays them itself.
#[utoipa::path(
    get, path = "/v1/puzzles", tag = "Puzzles", operation_id = "getPuzzles",
    params(LevelParameters, PuzzleParameters),
    responses(
        (status = 200, description = "The puzzles", body = PuzzleList),
        (status = 422, description = "`invalid_request` or `level_unavailable`"),
    ),
)]
async fn list_puzzles(
    service: Service,
    Wanted(language): Wanted,
    Query(level): Query<LevelParameters>,
    Query(parameters): Query<PuzzleParameters>,
) -> Reply {
    let (level, count) = (level.check()?, input::within("count", parameters.count.unwrap_or(1), 1..=50)?);
    let wishes = input::wishes("", parameters.symmetry.as_deref(), parameters.min_rating, parameters.max_rating)?;
    let is_fresh = parameters.fresh.unwrap_or(false);
    let puzzles = match input::optional_named("technique", parameters.technique.as_deref())? {
        Some(_) if is_fresh || !wishes.is_empty() => {
            return Err(Problem::invalid("technique", "technique goes with none of symmetry, ratings and fresh."));
        }
        Some(technique) => service.puzzles_using(technique, level, count).await?,
        None => service.new_puzzles(&level.order(wishes)?, count, !is_fresh).await?,
    };
    Ok(reply::uncached(StatusCode::OK)
        .json(PuzzleList { items: puzzles.iter().map(|puzzle| PuzzleBody::with_solution(puzzle, language)).collect() }))
}

const GET_PUZZLE: Route = route!(get_puzzle, access: Anyone, cost: 20, answer: Small, examples: []);

/// Read a puzzle by its code
///
/// The answer holds the solution, which is how a client checks entries without a connection.
#[utoipa::path(
    get, path = "/v1/puzzles/{code}", tag = "Puzzles", operation_id = "getPuzzle",
    responses(
        (status = 200, description = "The puzzle", body = PuzzleBody),
        (status = 422, description = "`invalid_puzzle` or `invalid_request`"),
    ),
)]
async fn get_puzzle(service: Service, Wanted(language): Wanted, code: Path<String>) -> Reply {
    let puzzle = service.puzzle_by_code(&code).await.map_err(blame_code)?;
    Ok(reply::with_rules_of(&puzzle, HttpResponse::Ok(), language).json(PuzzleBody::with_solution(&puzzle, language)))
}

#[derive(Serialize, ToSchema)]
struct Walkthrough {
    /// False if the known techniques, or the work allowed, end before the grid is full.
    solved: bool,
    steps: Vec<StepBody>,
}

const GET_WALKTHROUGH: Route = route!(get_walkthrough, access: Anyone, cost: 20, answer: Large, examples: []);

/// Solve a puzzle step by step
///
/// Each step is the easiest that applies, and the hardest of them is the puzzle's rating.
#[utoipa::path(
    get, path = "/v1/puzzles/{code}/walkthrough", tag = "Puzzles", operation_id = "getWalkthrough",
    params(Translated),
    responses(
        (status = 200, description = "The steps", body = Walkthrough),
        (status = 422, description = "`invalid_puzzle` or `invalid_request`"),
    ),
)]
async fn get_walkthrough(service: Service, Wanted(language): Wanted, code: Path<String>) -> Reply {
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
