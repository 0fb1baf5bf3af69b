use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use jiff::civil::Date;
use play::LeaderboardPlace;
use serde::{Deserialize, Serialize};
use shapes::{DailyDate, Instant, LevelParameters, read_as, read_id};
use utoipa::{IntoParams, ToSchema};

use super::puzzle::AppParameter;
use crate::daily::Daily;
use crate::daily::leaderboard::{Leaderboard, LeaderboardRequest, Standing};
use crate::http::{PageParameters, Query, Reply, Route, paging, reply, route};
use crate::players::Visitor;

pub const ROUTES: &[Route] = &[GET_LEADERBOARD];

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ClubParameter {
    /// The id of a club of yours, to rank among its members alone.
    club: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Leaderboard)]
struct LeaderboardBody {
    #[schema(value_type = String, format = Date)]
    date: Date,
    #[schema(value_type = String, format = DateTime)]
    ranked_until: Instant,
    total: u64,
    items: Vec<StandingBody>,
    /// Left out on the last page.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
    /// The caller's own entry, on whichever page it stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    me: Option<StandingBody>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Standing)]
struct StandingBody {
    /// Counts from 1.
    rank: u64,
    /// Chosen by its player, so show it as text.
    #[serde(skip_serializing_if = "Option::is_none")]
    display_name: Option<String>,
    elapsed_ms: u64,
    mistakes: u8,
    player_id: String,
    /// Only for the app's key.
    #[serde(skip_serializing_if = "Option::is_none")]
    external_id: Option<String>,
}

const GET_LEADERBOARD: Route = route!(get_leaderboard, access: AnyoneOrPlayer, cost: 20, answer: Small, examples: []);

/// Read a leaderboard
///
/// Lower time ranks first, then the earlier finish. With a token, `me` is your own entry. Anyone can run a solver, so
/// a leaderboard is for friendly competition.
#[utoipa::path(
    get, path = "/v1/daily/{date}/leaderboard", tag = "Daily", operation_id = "getLeaderboard",
    params(LevelParameters, PageParameters, AppParameter, ClubParameter),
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
    Query(AppParameter { app }): Query<AppParameter>,
    Query(ClubParameter { club }): Query<ClubParameter>,
) -> Reply {
    let date = read_as::<DailyDate>("date", date.as_str())?;
    let from = page
        .cursor::<14>()?
        .map(paging::split)
        .map(|(position, skip)| LeaderboardPlace { position, skip: u16::from_be_bytes(skip) });
    let (club, from) = (club.as_deref().map(read_id), from.unwrap_or_default());
    let request = LeaderboardRequest { app, club, date, level: level.into(), from, limit: page.limit() };
    let Leaderboard { key, total, standings, next, own } = daily.leaderboard(&visitor, request).await?;
    let shape = |Standing { rank, player, score }| StandingBody {
        rank,
        display_name: player.display_name,
        elapsed_ms: score.elapsed_ms.into(),
        mistakes: score.mistakes,
        player_id: player.id.to_string(),
        external_id: player.external_id.filter(|_| visitor.key.is_some()),
    };
    Ok(reply::uncached(StatusCode::OK).json(LeaderboardBody {
        date: key.date,
        ranked_until: Instant(key.ranked_until()),
        total,
        items: standings.into_iter().map(shape).collect(),
        next_cursor: next.map(|next| paging::cursor(&[&next.position[..], &next.skip.to_be_bytes()].concat())),
        me: own.map(shape),
    }))
}
