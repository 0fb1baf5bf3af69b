//! An app's own daily puzzles.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::json;
use shapes::{Code, DailyDate, DailyDateText, LevelParameters, Problem, PuzzleBody, plain, read_as};
use utoipa::{IntoParams, ToSchema};

use crate::apps::KeyHolder;
use crate::daily::Daily;
use crate::daily::own::OwnDaily;
use crate::daily::shapes::DailyBody;
use crate::http::{Body, EXAMPLE_CODE, Query, Reply, Route, Wanted, reply, route};

pub const ROUTES: &[Route] = &[LIST_OWN_DAILIES, SET_DAILY, REMOVE_DAILY];

/// The dates of a schedule.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct DateParameters {
    /// The first date, as `YYYY-MM-DD` or `today`. Default: `today`.
    #[param(inline)]
    from: Option<DailyDateText>,
    /// The last date. Default: 30 days after the first.
    #[param(inline)]
    to: Option<DailyDateText>,
    /// The `next_cursor` of the page before. Leave it out for the first page.
    #[param(inline)]
    cursor: Option<DailyDateText>,
}

/// A page of the daily puzzles that an app has chosen.
#[derive(Serialize, ToSchema)]
struct DailySchedule {
    /// The puzzles, by date and then by level. A date and level that is not here gets the common puzzle.
    items: Vec<ScheduledDaily>,
    /// Send this as `cursor` to get the next page. It is left out on the last page.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

/// A daily puzzle that an app has chosen.
#[derive(Serialize, ToSchema)]
struct ScheduledDaily {
    /// The date of the daily puzzle.
    #[schema(value_type = String, format = Date)]
    date: Date,
    /// Whether a game of it has started, so that it can no longer change.
    locked: bool,
    /// The puzzle, without its solution.
    puzzle: PuzzleBody,
}

const LIST_OWN_DAILIES: Route = route!(list_own_dailies, access: Key, cost: 500, answer: Large, examples: []);

/// List your app's own daily puzzles
///
/// It shows dates that have not opened too, and locks none. A page covers at most 100 dates.
#[utoipa::path(
    get, path = "/v1/app/daily", tag = "App", operation_id = "listOwnDailies",
    params(DateParameters),
    responses((status = 200, description = "A page of the schedule", body = DailySchedule)),
)]
async fn list_own_dailies(
    daily: Data<Daily>,
    Wanted(language): Wanted,
    KeyHolder(app): KeyHolder,
    Query(DateParameters { from, to, cursor }): Query<DateParameters>,
) -> Reply {
    let on = |date: Option<DailyDateText>| plain(date).map(|date| date.on(daily.records.now()));
    let from = on(from).unwrap_or(DailyDate::Today.on(daily.records.now()));
    let to = on(to).unwrap_or(from.saturating_add(30.days()));
    if to < from {
        return Err(Problem::invalid("to", "to must not be before from.").into());
    }
    let (found, next) = daily.own_dailies(app, on(cursor).unwrap_or(from), to).await?;
    let item = |OwnDaily { key, puzzle, is_started }| ScheduledDaily {
        date: key.date,
        locked: is_started,
        puzzle: PuzzleBody::without_solution(&puzzle, language),
    };
    let (items, next_cursor) = (found.into_iter().map(item).collect(), next.map(|date| date.to_string()));
    Ok(reply::uncached(StatusCode::OK).json(DailySchedule { items, next_cursor }))
}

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
/// only checked against it. It can change until a game of it has started.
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
