//! The route that gives a daily puzzle.

use actix_web::HttpRequest;
use actix_web::http::header::EntityTag;
use actix_web::web::{Data, Path};
use engine::code;
use shapes::{DailyDate, LevelParameters, read_as};

use crate::daily::shapes::DailyBody;
use crate::daily::{Daily, DailyView};
use crate::http::{Query, Reply, Route, Wanted, reply, route};
use crate::leaderboards::AppParameter;
use crate::players::Visitor;

pub const ROUTES: &[Route] = &[GET_DAILY];

const GET_DAILY: Route = route!(get_daily, access: Anyone, cost: 4, answer: Small, examples: []);

/// Read a daily puzzle
///
/// Each level has one for each date, the same for everybody in an app. A date opens when it begins anywhere on Earth, and stays
/// open for 365 days. To play it, create a game with `daily_date`.
#[utoipa::path(
    get, path = "/v1/daily/{date}", tag = "Daily", operation_id = "getDaily",
    params(LevelParameters, AppParameter),
    responses(
        (status = 200, description = "The puzzle, without its solution", body = DailyBody, headers(("ETag" = String, description = "For `If-None-Match`"))),
        (status = 304, description = "The copy named in `If-None-Match` is current"),
        (status = 404, description = "`daily_not_open`, or `not_found` for the app"),
        (status = 422, description = "`invalid_request` or `level_unavailable`"),
    ),
)]
async fn get_daily(
    daily: Data<Daily>,
    Wanted(language): Wanted,
    request: HttpRequest,
    visitor: Visitor,
    date: Path<String>,
    Query(level): Query<LevelParameters>,
    Query(AppParameter { app }): Query<AppParameter>,
) -> Reply {
    let (date, level) = (read_as::<DailyDate>("date", date.as_str())?, level.into());
    let view = daily.daily(&visitor, app.as_deref(), date, level).await?;
    let DailyView { key, puzzle, may_change, now } = &view;
    let lasts = match date {
        DailyDate::Today => reply::A_DAY - 1 - now.as_second().rem_euclid(reply::A_DAY),
        DailyDate::On(_) => key.closes_at().duration_since(*now).as_secs().min(reply::A_DAY),
    };
    let lasts = if *may_change { 0 } else { lasts };
    // Weak, because a later release may add fields.
    let tag = EntityTag::new_weak(format!("{}-{:08x}", key.date, crc32fast::hash(code::encode(puzzle).as_bytes())));
    let mut response = reply::with_rules_of(puzzle, reply::cached_by_app(&request, lasts), language);
    Ok(reply::unless_known(&request, &mut response, tag)
        .unwrap_or_else(|| response.json(DailyBody::new(&view, language))))
}
