//! The coach for any position, without a game.

use actix_web::HttpResponse;
use actix_web::http::header::ContentType;
use actix_web::web::Data;
use engine::Budget;
use play::{Hint, HintLevel};
use serde_json::json;
use shapes::{HintBody, PositionHintRequest, Problem, StepList, StepsRequest, advice_in, plain, steps_in};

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
    let work = move |budget: &mut Budget| {
        advice_in(&setup, &question, budget)
            .map(|advice| HintBody::new(&Hint { level, advice }, setup.layout(), language))
    };
    let hint = puzzles.compute.solving.run(work).await??;
    Ok(reply::in_language(HttpResponse::Ok(), language).json(hint))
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
    // Steps are many words, so they are written out on the solving thread too.
    let work = move |budget: &mut Budget| {
        serde_json::to_vec(&steps_in(&setup, &question, technique, language, budget)?).map_err(Problem::internal)
    };
    let json = puzzles.compute.solving.run(work).await??;
    Ok(reply::in_language(HttpResponse::Ok(), language).content_type(ContentType::json()).body(json))
}
