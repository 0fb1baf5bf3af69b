//! An app's own daily puzzles.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use serde::Deserialize;
use serde_json::json;
use shapes::{Code, DailyDate, LevelParameters, read_as};
use utoipa::ToSchema;

use crate::apps::KeyHolder;
use crate::daily::Daily;
use crate::daily::shapes::DailyBody;
use crate::http::{Body, EXAMPLE_CODE, Query, Reply, Route, Wanted, reply, route};

pub const ROUTES: &[Route] = &[SET_DAILY, REMOVE_DAILY];

/// A puzzle that an app chooses as its own daily puzzle.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct OwnDailyRequest {
    /// The code of the puzzle that the app's players get on that date.
    puzzle_code: String,
}

const SET_DAILY: Route = route!(set_daily, access: Key, cost: 20, answer: Small, examples: [
    ("The example puzzle", json!({"puzzle_code": EXAMPLE_CODE})),
]);

/// Choose your app's daily puzzle
///
/// Up to a year ahead. It becomes the daily puzzle of its own level, so the parameters have no default here, and are
/// only checked against it.
#[utoipa::path(
    put, path = "/v1/app/daily/{date}", tag = "App", operation_id = "setDaily",
    params(LevelParameters), request_body = OwnDailyRequest,
    responses(
        (status = 200, description = "The daily puzzle", body = DailyBody),
        (status = 409, description = "`daily_in_use`"),
        (status = 422, description = "`invalid_request`, `invalid_puzzle` or `level_unavailable`"),
    ),
)]
async fn set_daily(
    daily: Data<Daily>,
    Wanted(language): Wanted,
    KeyHolder(app): KeyHolder,
    date: Path<String>,
    Query(level): Query<LevelParameters>,
    Body(body): Body<OwnDailyRequest>,
) -> Reply {
    let view =
        daily.set_own_daily(app, read_as::<DailyDate>("date", date.as_str())?, level.into(), &body.puzzle_code).await;
    let view = view.map_err(|problem| problem.blaming(Code::InvalidPuzzle, "/puzzle_code"))?;
    Ok(reply::uncached(StatusCode::OK).json(DailyBody::new(&view, language)))
}

const REMOVE_DAILY: Route = route!(remove_daily, access: Key, cost: 4, answer: Small, examples: []);

/// Go back to the common daily puzzle
#[utoipa::path(
    delete, path = "/v1/app/daily/{date}", tag = "App", operation_id = "removeDaily",
    params(LevelParameters),
    responses(
        (status = 204, description = "The app has no puzzle of its own for this date and level"),
        (status = 409, description = "`daily_in_use`"),
        (status = 422, description = "`invalid_request` or `level_unavailable`"),
    ),
)]
async fn remove_daily(
    daily: Data<Daily>,
    KeyHolder(app): KeyHolder,
    date: Path<String>,
    Query(level): Query<LevelParameters>,
) -> Reply {
    daily.remove_own_daily(app, read_as::<DailyDate>("date", date.as_str())?, level.into()).await?;
    Ok(HttpResponse::NoContent().finish())
}
