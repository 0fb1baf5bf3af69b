//! The routes for replays, reviews and voiding.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use serde::Deserialize;
use shapes::{Checked, ReplayBody, ReviewBody, Within, plain, read_id};
use utoipa::IntoParams;

use super::Replays;
use crate::apps::KeyHolder;
use crate::http::{Query, Reply, Route, reply, route};
use crate::players::Credential;

pub const ROUTES: &[Route] = &[GET_REPLAY, GET_REVIEW, VOID_RESULT];

type AttemptNumber = Checked<Within<u32, 1, { u32::MAX as i64 }>>;

/// The attempt that is meant.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct AttemptParameter {
    /// The attempt's number. A game keeps its present attempt, and its ranked one. By default a token gets the later of
    /// them that has ended, and the key gets the ranked one.
    #[param(inline)]
    attempt: Option<AttemptNumber>,
}

const GET_REPLAY: Route = route!(get_replay, access: Player, cost: 4, answer: Small, examples: []);

/// Read an attempt's replay
///
/// Every action of an attempt that has ended, with its times. A ranked attempt's replay is kept for at least a week,
/// even if its game is restarted or deleted.
#[utoipa::path(
    get, path = "/v1/games/{id}/replay", tag = "Games", operation_id = "getReplay",
    params(AttemptParameter),
    responses(
        (status = 200, description = "The replay", body = ReplayBody),
        (status = 404, description = "`not_found` or `no_replay`"),
        (status = 409, description = "`game_not_ended`"),
    ),
)]
async fn get_replay(
    replays: Data<Replays>,
    credential: Credential,
    id: Path<String>,
    Query(AttemptParameter { attempt }): Query<AttemptParameter>,
) -> Reply {
    let view = replays.attempt(&credential, read_id(&id), plain(attempt)).await?;
    Ok(reply::uncached(StatusCode::OK).json(ReplayBody::of_ended(&view)?))
}

const GET_REVIEW: Route = route!(get_review, access: Player, cost: 20, answer: Small, examples: []);

/// Review an attempt
///
/// Says of each digit in an attempt that has ended how long it took, and whether it could be worked out on that board.
#[utoipa::path(
    get, path = "/v1/games/{id}/review", tag = "Games", operation_id = "getReview",
    params(AttemptParameter),
    responses(
        (status = 200, description = "The review", body = ReviewBody),
        (status = 404, description = "`not_found` or `no_replay`"),
        (status = 409, description = "`game_not_ended`"),
    ),
)]
async fn get_review(
    replays: Data<Replays>,
    credential: Credential,
    id: Path<String>,
    Query(AttemptParameter { attempt }): Query<AttemptParameter>,
) -> Reply {
    let view = replays.attempt(&credential, read_id(&id), plain(attempt)).await?;
    Ok(reply::uncached(StatusCode::OK).json(replays.review(view).await?))
}

const VOID_RESULT: Route = route!(void_result, access: Key, cost: 20, answer: Small, examples: []);

/// Void a result
///
/// Takes the result of one game off its leaderboards for good, and sends the event `result.voided`. The player's other
/// results and their statistics stay. If it fails or gets no answer, send it again.
#[utoipa::path(
    delete, path = "/v1/app/players/{id}/results/{game_id}", tag = "App", operation_id = "voidResult",
    responses((status = 204, description = "The result is void")),
)]
async fn void_result(replays: Data<Replays>, KeyHolder(app): KeyHolder, path: Path<(String, String)>) -> Reply {
    replays.void(&Credential::Support(app, read_id(&path.0)), read_id(&path.1)).await?;
    Ok(HttpResponse::NoContent().finish())
}
