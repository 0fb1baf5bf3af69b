//! The route for the ranking of a week's daily puzzles.

use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use jiff::civil::Date;
use serde::Serialize;
use shapes::{DailyDate, LevelParameters, read_as, read_id};
use utoipa::ToSchema;

use crate::daily::Daily;
use crate::daily::week::{Week, WeekStanding};
use crate::http::{PageParameters, Query, Reply, Route, paging, reply, route};
use crate::leaderboards::AroundParameter;
use crate::players::Visitor;

pub const ROUTES: &[Route] = &[GET_WEEK];

/// A page of the ranking of one week's daily puzzles.
#[derive(Serialize, ToSchema)]
#[schema(as = Week)]
struct WeekBody {
    /// The Monday on which the week begins.
    #[schema(value_type = String, format = Date)]
    first_day: Date,
    /// The Sunday on which the week ends.
    #[schema(value_type = String, format = Date)]
    last_day: Date,
    /// The number of ranked players on all pages.
    total: u16,
    /// The entries on this page, the best first.
    items: Vec<WeekStandingBody>,
    /// Send this as `cursor` to get the next page. It is left out on the last page.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
    /// The caller's own entry, on whichever page it stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    me: Option<WeekStandingBody>,
}

/// One player's entry in the ranking of a week.
#[derive(Serialize, ToSchema)]
#[schema(as = WeekStanding)]
struct WeekStandingBody {
    /// The player's rank, counting from 1.
    rank: u16,
    /// The id of the player.
    player_id: String,
    /// The player's name, if they have one. The player chose it, so show it as plain text.
    #[serde(skip_serializing_if = "Option::is_none")]
    display_name: Option<String>,
    /// The app's own id for the player, if they have one. Only the app's key is told it.
    #[serde(skip_serializing_if = "Option::is_none")]
    external_id: Option<String>,
    /// How many of the week's dates have a ranked result.
    days: u8,
    /// The sum of the times of the player's ranked results in the week, in milliseconds.
    elapsed_ms: u64,
}

const GET_WEEK: Route = route!(get_week, access: PlayerOrKey, cost: 60, answer: Small, examples: []);

/// Read a club's weekly leaderboard
///
/// For the ISO week of the date, and one level. More days rank first, then the lower time.
#[utoipa::path(
    get, path = "/v1/clubs/{id}/week/{date}", tag = "Clubs", operation_id = "getWeek",
    params(LevelParameters, PageParameters, AroundParameter),
    responses(
        (status = 200, description = "A page of the leaderboard", body = WeekBody),
        (status = 422, description = "`invalid_request` or `level_unavailable`"),
    ),
)]
async fn get_week(
    daily: Data<Daily>,
    visitor: Visitor,
    path: Path<(String, String)>,
    Query(level): Query<LevelParameters>,
    Query(page): Query<PageParameters>,
    Query(around): Query<AroundParameter>,
) -> Reply {
    let (id, date, window) = (read_id(&path.0), read_as::<DailyDate>("date", &path.1)?, page.window()?);
    let Week { first_day, last_day, total, skipped, standings, own } =
        daily.week(&visitor, id, date, level.into(), window, around.applies(&visitor, &page)?).await?;
    let shape = |WeekStanding { rank, player, days, elapsed_ms }| WeekStandingBody {
        rank: rank as u16,
        player_id: player.id.to_string(),
        display_name: player.display_name,
        external_id: player.external_id.filter(|_| visitor.key.is_some()),
        days,
        elapsed_ms,
    };
    Ok(reply::uncached(StatusCode::OK).json(WeekBody {
        first_day,
        last_day,
        total: total as u16,
        items: standings.into_iter().map(shape).collect(),
        next_cursor: (skipped + window.1 < total).then(|| paging::after_window((skipped, window.1))),
        me: own.map(shape),
    }))
}
