//! The route for the leaderboard of a daily puzzle.

use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use jiff::civil::Date;
use serde::Serialize;
use shapes::{DailyDate, Instant, LevelParameters, read_as};
use utoipa::ToSchema;

use crate::daily::Daily;
use crate::http::{PageParameters, Query, Reply, Route, reply, route};
use crate::leaderboards::{
    AppParameter, AroundParameter, ClubParameter, Evidence, PageRequest, Ranking, Standing, cursor_at,
};
use crate::players::Visitor;

pub const ROUTES: &[Route] = &[GET_LEADERBOARD];

/// A page of the ranking of one daily puzzle.
#[derive(Serialize, ToSchema)]
#[schema(as = Leaderboard)]
struct LeaderboardBody {
    /// The date of the daily puzzle.
    #[schema(value_type = String, format = Date)]
    date: Date,
    /// When ranking closes: at noon UTC of the next day, when the date has ended everywhere.
    #[schema(value_type = String, format = DateTime)]
    ranked_until: Instant,
    /// The number of ranked players on all pages.
    total: u64,
    /// The entries on this page, the best first.
    items: Vec<StandingBody>,
    /// Send this as `cursor` to get the next page. It is left out on the last page.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
    /// The caller's own entry, on whichever page it stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    me: Option<StandingBody>,
}

/// One player's entry on the leaderboard of a daily puzzle.
#[derive(Serialize, ToSchema)]
#[schema(as = Standing)]
struct StandingBody {
    /// The player's rank, counting from 1.
    rank: u64,
    /// The player's name, if they have one. The player chose it, so show it as plain text.
    #[serde(skip_serializing_if = "Option::is_none")]
    display_name: Option<String>,
    /// The playing time of the attempt, in milliseconds.
    elapsed_ms: u64,
    /// The number of mistakes in the attempt.
    mistakes: u8,
    /// The id of the player.
    player_id: String,
    /// The app's own id for the player, if they have one. Only the app's key is told it.
    #[serde(skip_serializing_if = "Option::is_none")]
    external_id: Option<String>,
    #[serde(flatten)]
    evidence: Evidence,
}

const GET_LEADERBOARD: Route = route!(get_leaderboard, access: AnyoneOrPlayer, cost: 20, answer: Small, examples: []);

/// Read a leaderboard
///
/// Lower time ranks first, then the earlier finish. With a token, `me` is your own entry. Anyone can run a solver, so
/// a leaderboard is for friendly competition.
#[utoipa::path(
    get, path = "/v1/daily/{date}/leaderboard", tag = "Daily", operation_id = "getLeaderboard",
    params(LevelParameters, PageParameters, AppParameter, ClubParameter, AroundParameter),
    responses(
        (status = 200, description = "A page of the board", body = LeaderboardBody),
        (status = 404, description = "`daily_not_open`, or `not_found` for the app or the club"),
        (status = 422, description = "`invalid_request` or `level_unavailable`"),
    ),
)]
async fn get_leaderboard(
    daily: Data<Daily>,
    visitor: Visitor,
    date: Path<String>,
    Query(level): Query<LevelParameters>,
    Query(page): Query<PageParameters>,
    (Query(AppParameter { app }), Query(club)): (Query<AppParameter>, Query<ClubParameter>),
    Query(around): Query<AroundParameter>,
) -> Reply {
    let date = read_as::<DailyDate>("date", date.as_str())?;
    let page = PageRequest::new(&visitor, &page, club, around)?;
    let (key, Ranking { total, standings, next, own }) =
        daily.leaderboard((&visitor, app.as_deref()), date, level.into(), page).await?;
    let shape = |Standing { rank, player, entry, evidence }| StandingBody {
        evidence,
        rank,
        display_name: player.display_name,
        elapsed_ms: entry.score().elapsed_ms.into(),
        mistakes: entry.mistakes,
        player_id: player.id.to_string(),
        external_id: player.external_id.filter(|_| visitor.key.is_some()),
    };
    Ok(reply::uncached(StatusCode::OK).json(LeaderboardBody {
        date: key.date,
        ranked_until: Instant(key.ranked_until()),
        total,
        items: standings.into_iter().map(shape).collect(),
        next_cursor: next.map(cursor_at),
        me: own.map(shape),
    }))
}
