//! The actions that change a game's status.

use actix_web::web::Data;
use play::Move;

use super::actions::{ActionOutcome, act};
use crate::games::Games;
use crate::games::act::GameRequest;
use crate::games::shapes::{ActionRequest, without_version};
use crate::http::{Body, Keyed, Preferring, Reply, Route, route};

pub const ROUTES: &[Route] = &[PAUSE, RESUME, RESTART, REVIVE, GIVE_UP];

const PAUSE: Route = route!(pause, access: Player, cost: 1, answer: Small, examples: [without_version()]);

/// Pause
///
/// Stops the clock, and hides `puzzle` and `board` until the game is resumed.
#[utoipa::path(
    post, path = "/v1/games/{id}/pause", tag = "Play", operation_id = "pause",
    params(Keyed, Preferring), request_body = Option<ActionRequest>,
    responses(
        (status = 200, description = "The game is paused", body = ActionOutcome),
        (status = 409, description = "`not_in_a_race`, `game_ended` or `version_conflict`"),
    ),
)]
async fn pause(games: Data<Games>, request: GameRequest, body: Body<ActionRequest>) -> Reply {
    act(&games, request, body.0, Move::Pause).await
}

const RESUME: Route = route!(resume, access: Player, cost: 1, answer: Small, examples: [without_version()]);

/// Resume
///
/// Starts the clock again, and shows the board.
#[utoipa::path(
    post, path = "/v1/games/{id}/resume", tag = "Play", operation_id = "resume",
    params(Keyed, Preferring), request_body = Option<ActionRequest>,
    responses(
        (status = 200, description = "The game is running", body = ActionOutcome),
        (status = 409, description = "`revive_offered`, `game_ended` or `version_conflict`"),
    ),
)]
async fn resume(games: Data<Games>, request: GameRequest, body: Body<ActionRequest>) -> Reply {
    act(&games, request, body.0, Move::Resume).await
}

const RESTART: Route = route!(restart, access: Player, cost: 1, answer: Small, examples: [without_version()]);

/// Restart
///
/// Begins a fresh attempt at the same puzzle, in any status. The game keeps its id.
#[utoipa::path(
    post, path = "/v1/games/{id}/restart", tag = "Play", operation_id = "restart",
    params(Keyed, Preferring), request_body = Option<ActionRequest>,
    responses(
        (status = 200, description = "A new attempt has begun", body = ActionOutcome),
        (status = 409, description = "`not_in_a_race`, `version_conflict`, or `too_many_games` for a game that had ended"),
    ),
)]
async fn restart(games: Data<Games>, request: GameRequest, body: Body<ActionRequest>) -> Reply {
    act(&games, request, body.0, Move::Restart).await
}

const REVIVE: Route = route!(revive, access: Player, cost: 1, answer: Small, examples: [without_version()]);

/// Take a second chance
///
/// While `revive_offered` is true: plays on, with one more mistake allowed. The attempt is then not ranked, and sets no
/// best time.
#[utoipa::path(
    post, path = "/v1/games/{id}/revive", tag = "Play", operation_id = "revive",
    params(Keyed, Preferring), request_body = Option<ActionRequest>,
    responses(
        (status = 200, description = "The game is running", body = ActionOutcome),
        (status = 409, description = "`no_revive_offered`, `game_ended` or `version_conflict`"),
    ),
)]
async fn revive(games: Data<Games>, request: GameRequest, body: Body<ActionRequest>) -> Reply {
    act(&games, request, body.0, Move::Revive).await
}

const GIVE_UP: Route = route!(give_up, access: Player, cost: 1, answer: Small, examples: [without_version()]);

/// Decline a second chance
///
/// While `revive_offered` is true: ends the attempt as `game_over`.
#[utoipa::path(
    post, path = "/v1/games/{id}/give-up", tag = "Play", operation_id = "giveUp",
    params(Keyed, Preferring), request_body = Option<ActionRequest>,
    responses(
        (status = 200, description = "The attempt has ended", body = ActionOutcome),
        (status = 409, description = "`no_revive_offered`, `game_ended` or `version_conflict`"),
    ),
)]
async fn give_up(games: Data<Games>, request: GameRequest, body: Body<ActionRequest>) -> Reply {
    act(&games, request, body.0, Move::GiveUp).await
}
