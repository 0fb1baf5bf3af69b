//! The coach for any position, without a game.

use actix_web::HttpResponse;
use actix_web::http::header::ContentType;
use actix_web::web::Data;
use engine::Layout;
use engine::logic::coach::Listing;
use play::{Hint, HintLevel};
use serde::Serialize;
use serde_json::json;
use shapes::{HintBody, PositionHintRequest, Problem, StepBody, StepsRequest, plain};
use utoipa::ToSchema;

use crate::http::{Body, EXAMPLE_CODE, Reply, Route, Translated, Wanted, reply, route};
use crate::puzzles::Puzzles;

pub const ROUTES: &[Route] = &[HINT_FOR_POSITION, LIST_STEPS];

const HINT_FOR_POSITION: Route = route!(hint_for_position, access: Anyone, cost: 4, answer: Small, examples: [
    ("The first step of a puzzle", json!({"puzzle_code": EXAMPLE_CODE, "level": "explain"})),
    ("From a cell's notes", json!({"puzzle_code": EXAMPLE_CODE, "notes": [{"row": 0, "column": 3, "values": [4, 7]}]})),
]);

/// Ask for a hint in a position
///
/// The hint that `use_notes` gives in a game with these digits and notes. Nothing is stored or counted.
#[utoipa::path(
    post, path = "/v1/puzzles/hint", tag = "Puzzles", operation_id = "getPositionHint",
    params(Translated), request_body = PositionHintRequest,
    responses(
        (status = 200, description = "The hint", body = HintBody),
        (status = 422, description = "`invalid_request`, or `invalid_puzzle` unless it has one solution and is unsolved"),
    ),
)]
async fn hint_for_position(
    puzzles: Data<Puzzles>,
    Wanted(language): Wanted,
    Body(body): Body<PositionHintRequest>,
) -> Reply {
    let level = plain(body.level).unwrap_or(HintLevel::Reveal);
    let (setup, question) = body.check()?;
    let put_into_words = move |layout: &Layout, advice| HintBody::new(&Hint { level, advice }, layout, language);
    let hint = puzzles.advice_for(setup, question, put_into_words).await?;
    Ok(reply::in_language(HttpResponse::Ok(), language).json(hint))
}

/// The steps that are possible in a position.
#[derive(Serialize, ToSchema)]
struct StepList {
    /// The steps, the easiest and shortest first. No two have the same conclusion.
    items: Vec<StepBody>,
    /// Whether these are all the steps. It is false if there are more than 200, or the work allowed ended first.
    complete: bool,
}

const LIST_STEPS: Route = route!(list_steps, access: Anyone, cost: 20, answer: Large, examples: [
    ("The easiest steps", json!({"puzzle_code": EXAMPLE_CODE})),
    ("Every naked pair", json!({"puzzle_code": EXAMPLE_CODE, "technique": "naked_pair"})),
]);

/// List the steps in a position
///
/// Every different step of a technique, whether or not an easier one applies.
#[utoipa::path(
    post, path = "/v1/puzzles/steps", tag = "Puzzles", operation_id = "listSteps",
    params(Translated), request_body = StepsRequest,
    responses(
        (status = 200, description = "The steps", body = StepList),
        (status = 422, description = "`invalid_puzzle`, or `invalid_request`, also for a wrong digit or note"),
    ),
)]
async fn list_steps(puzzles: Data<Puzzles>, Wanted(language): Wanted, Body(body): Body<StepsRequest>) -> Reply {
    let technique = plain(body.technique);
    let (setup, question) = body.check()?;
    let to_json = move |layout: &Layout, Listing { steps, is_complete }| {
        let items = steps.iter().map(|step| StepBody::new(step, layout, language)).collect();
        serde_json::to_vec(&StepList { items, complete: is_complete })
    };
    let json = puzzles.steps_in(setup, question, technique, to_json).await?.map_err(Problem::internal)?;
    Ok(reply::in_language(HttpResponse::Ok(), language).content_type(ContentType::json()).body(json))
}
