//! The routes that act on a game.

use actix_web::http::StatusCode;
use actix_web::post;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::extract::{Body, Head};
use super::reply::{self, Reply};
use super::shapes::{BatchRequest, GameBody, HintBody, MoveRequest};
use super::spec::{Keyed, Translated};
use super::{input, json};
use crate::play::{Action, HintLevel, Move, MoveResult};
use crate::present::Language;
use crate::service::{Command, Error, GameRequest, Service};

pub fn routes(config: &mut ServiceConfig<'_>) {
    config.service(make_move).service(make_moves).service(ask_for_hint);
    config.service(undo).service(redo).service(rewind).service(pause).service(resume).service(restart);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ActionRequest {
    /// The game's version as you last saw it. If the game has moved on, the answer is 409.
    #[schema(minimum = 0)]
    version: Option<i64>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct HintRequest {
    /// `nudge` says where to look, `explain` gives the steps, and `reveal`, the default, also enters the digit.
    level: Option<String>,
    /// The game's version as you last saw it. If the game has moved on, the answer is 409.
    #[schema(minimum = 0)]
    version: Option<i64>,
}

#[derive(Serialize, ToSchema)]
struct MoveOutcome {
    /// `correct` or `wrong` for a `place` in `strict`, else `recorded`.
    result: &'static str,
    game: GameBody,
}

#[derive(Serialize, ToSchema)]
struct BatchOutcome {
    /// One for each move: as for a single move, or `skipped` between the end of an attempt and a `restart`.
    results: Vec<&'static str>,
    game: GameBody,
}

#[derive(Serialize, ToSchema)]
struct HintOutcome {
    hint: HintBody,
    game: GameBody,
}

#[derive(Serialize, ToSchema)]
struct ActionOutcome {
    game: GameBody,
}

/// Make a move
///
/// Enters or erases a digit, or takes notes. To enter a digit, send `{"row": 0, "column": 2, "value": 4}`
/// for a cell that is 0 in `puzzle.givens`.
#[utoipa::path(tag = "Play", operation_id = "makeMove", security(("token" = [])), params(Keyed), request_body = MoveRequest, responses(
    (status = 200, description = "The move was made", body = MoveOutcome),
    (status = 409, description = "`cell_is_given`, `cell_not_empty`, `game_paused`, `game_ended` or `version_conflict`"),
))]
#[post("/v1/games/:id/moves")]
async fn make_move(service: Data<Service>, request: Head<GameRequest>, body: Body<MoveRequest>) -> Reply {
    let (next, version) = body.0.check()?;
    let played = service.act(request.0, Command::Act(Action::Move(next)), version).await?;
    let result = played.results.first().ok_or(Error::Internal)?.id();
    json::with_game(
        &mut reply::keyed(StatusCode::OK, played.replayed),
        &MoveOutcome { result, game: GameBody::full(&played.view) },
    )
}

/// Make several moves at once
///
/// Applies up to 500 moves in one commit. One refused move refuses all, and the error's `field` points at it.
#[utoipa::path(tag = "Play", operation_id = "makeMoves", security(("token" = [])), params(Keyed), request_body = BatchRequest, responses(
    (status = 200, description = "The moves were made", body = BatchOutcome),
    (status = 409, description = "`version_conflict`, or any conflict that one of the moves can meet on its own route"),
))]
#[post("/v1/games/:id/moves/batch")]
async fn make_moves(service: Data<Service>, request: Head<GameRequest>, body: Body<BatchRequest>) -> Reply {
    let (batch, version) = body.0.check()?;
    let played = service.act(request.0, Command::Act(Action::Batch(batch)), version).await?;
    let results = played.results.into_iter().map(MoveResult::id).collect();
    json::with_game(
        &mut reply::keyed(StatusCode::OK, played.replayed),
        &BatchOutcome { results, game: GameBody::full(&played.view) },
    )
}

/// Ask for a hint
///
/// Starts from the board's digits and never trusts its notes. A wrong entry comes first. A hint that follows a
/// `nudge` or an `explain`, with no digit changed between them, is not counted again.
#[utoipa::path(tag = "Play", operation_id = "getHint", security(("token" = [])), params(Keyed, Translated), request_body = HintRequest, responses(
    (status = 200, description = "The hint", body = HintOutcome),
    (status = 409, description = "`game_paused`, `game_ended` or `version_conflict`"),
))]
#[post("/v1/games/:id/hints")]
async fn ask_for_hint(
    service: Data<Service>,
    request: Head<GameRequest>,
    Head(language): Head<Language>,
    Body(body): Body<HintRequest>,
) -> Reply {
    let level = input::optional_named("/level", body.level.as_deref())?.unwrap_or(HintLevel::Reveal);
    let played = service.act(request.0, Command::Hint(level), input::version("/version", body.version)?).await?;
    let hint = HintBody::new(&played.hint.ok_or(Error::Internal)?, played.view.game.puzzle.layout(), language);
    let mut response = reply::in_language(reply::keyed(StatusCode::OK, played.replayed), language);
    Ok(response.json(HintOutcome { hint, game: GameBody::full(&played.view) }))
}

/// Undo
///
/// Takes back the last change to the board, with every note that it touched. The last 100 are kept.
#[utoipa::path(tag = "Play", operation_id = "undo", security(("token" = [])), params(Keyed), request_body = ActionRequest, responses(
    (status = 200, description = "The change was taken back", body = ActionOutcome),
    (status = 409, description = "`nothing_to_undo`, `game_paused`, `game_ended` or `version_conflict`"),
))]
#[post("/v1/games/:id/undo")]
async fn undo(service: Data<Service>, request: Head<GameRequest>, body: Body<ActionRequest>) -> Reply {
    act(&service, request.0, body.0, Move::Undo).await
}

/// Redo
///
/// Makes the last undone change again. A wrong entry is not a new mistake.
#[utoipa::path(tag = "Play", operation_id = "redo", security(("token" = [])), params(Keyed), request_body = ActionRequest, responses(
    (status = 200, description = "The change was made again", body = ActionOutcome),
    (status = 409, description = "`nothing_to_redo`, `game_paused`, `game_ended` or `version_conflict`"),
))]
#[post("/v1/games/:id/redo")]
async fn redo(service: Data<Service>, request: Head<GameRequest>, body: Body<ActionRequest>) -> Reply {
    act(&service, request.0, body.0, Move::Redo).await
}

/// Rewind to the last correct board
///
/// Undoes until no entry is wrong or, where that is beyond the kept steps, erases the wrong entries. Counts as a hint.
#[utoipa::path(tag = "Play", operation_id = "rewind", security(("token" = [])), params(Keyed), request_body = ActionRequest, responses(
    (status = 200, description = "The board has no wrong entry", body = ActionOutcome),
    (status = 409, description = "`game_paused`, `game_ended` or `version_conflict`"),
))]
#[post("/v1/games/:id/rewind")]
async fn rewind(service: Data<Service>, request: Head<GameRequest>, body: Body<ActionRequest>) -> Reply {
    act(&service, request.0, body.0, Move::Rewind).await
}

/// Pause
///
/// Stops the clock, and hides `puzzle` and `board` until the game is resumed.
#[utoipa::path(tag = "Play", operation_id = "pause", security(("token" = [])), params(Keyed), request_body = ActionRequest, responses(
    (status = 200, description = "The game is paused", body = ActionOutcome),
    (status = 409, description = "`game_ended` or `version_conflict`"),
))]
#[post("/v1/games/:id/pause")]
async fn pause(service: Data<Service>, request: Head<GameRequest>, body: Body<ActionRequest>) -> Reply {
    act(&service, request.0, body.0, Move::Pause).await
}

/// Resume
///
/// Starts the clock again, and shows the board.
#[utoipa::path(tag = "Play", operation_id = "resume", security(("token" = [])), params(Keyed), request_body = ActionRequest, responses(
    (status = 200, description = "The game is running", body = ActionOutcome),
    (status = 409, description = "`game_ended` or `version_conflict`"),
))]
#[post("/v1/games/:id/resume")]
async fn resume(service: Data<Service>, request: Head<GameRequest>, body: Body<ActionRequest>) -> Reply {
    act(&service, request.0, body.0, Move::Resume).await
}

/// Restart
///
/// Begins a fresh attempt at the same puzzle, in any status. The game keeps its id.
#[utoipa::path(tag = "Play", operation_id = "restart", security(("token" = [])), params(Keyed), request_body = ActionRequest, responses(
    (status = 200, description = "A new attempt has begun", body = ActionOutcome),
    (status = 409, description = "`version_conflict`, or `too_many_games` for a game that had ended"),
))]
#[post("/v1/games/:id/restart")]
async fn restart(service: Data<Service>, request: Head<GameRequest>, body: Body<ActionRequest>) -> Reply {
    act(&service, request.0, body.0, Move::Restart).await
}

async fn act(service: &Service, request: GameRequest, body: ActionRequest, next: Move) -> Reply {
    let version = input::version("/version", body.version)?;
    let played = service.act(request, Command::Act(Action::Move(next)), version).await?;
    json::with_game(
        &mut reply::keyed(StatusCode::OK, played.replayed),
        &ActionOutcome { game: GameBody::full(&played.view) },
    )
}
