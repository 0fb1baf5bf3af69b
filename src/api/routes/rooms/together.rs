//! The routes that play on a shared board, and draw it.

use actix_web::HttpRequest;
use actix_web::http::StatusCode;
use actix_web::web::Path;
use play::Move;
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::api::extract::{Body, Query, input};
use crate::api::reply::{self, Reply};
use crate::api::route::{Route, route};
use crate::api::routes::games::actions::{ActionRequest, HintRequest, without_version};
use crate::api::routes::games::pictures::HintParameters;
use crate::api::shapes::picture::{LookParameters, Posted, png, svg};
use crate::api::shapes::{HintBody, MoveRequest, RoomBody, Showing};
use crate::api::spec::{Keyed, Translated};
use crate::service::{Error, RoomCommand, RoomPlayed, RoomRequest, Service, Visitor};

pub const ROUTES: &[Route] = &[MOVE_IN_ROOM, HINT_IN_ROOM, UNDO_IN_ROOM, ROOM_SVG, ROOM_PNG];

#[derive(Serialize, ToSchema)]
struct RoomMoveOutcome {
    /// `correct` or `wrong` for a `place` in `strict`, else `recorded`.
    result: &'static str,
    room: RoomBody,
}

#[derive(Serialize, ToSchema)]
struct RoomHintOutcome {
    hint: HintBody,
    room: RoomBody,
}

fn move_reply(RoomPlayed { view, result, replayed, .. }: RoomPlayed, showing: Showing) -> Reply {
    let outcome = RoomMoveOutcome { result: result.id(), room: RoomBody::full(&view, showing) };
    Ok(reply::keyed(StatusCode::OK, replayed).json(outcome))
}

const MOVE_IN_ROOM: Route = route!(move_in_room, access: Player, cost: 2, answer: Small, examples: [
    ("Fill in all notes", json!({"type": "fill_notes"})),
    ("Enter a digit (choose an empty cell of the board)", json!({"row": 0, "column": 2, "value": 4})),
]);

/// Make a move on a shared board
///
/// As in a game, except that `version` is the room's, and `elapsed_ms` is passed over.
#[utoipa::path(
    post, path = "/v1/rooms/{id}/moves", tag = "Rooms", operation_id = "makeRoomMove",
    params(Keyed), request_body = MoveRequest,
    responses(
        (status = 200, description = "The move was made", body = RoomMoveOutcome),
        (status = 409, description = "`cell_is_given`, `cell_not_empty`, `room_not_started`, `game_ended`, `not_in_a_race` or `version_conflict`"),
    ),
)]
async fn move_in_room(service: Service, request: RoomRequest, showing: Showing, body: Body<MoveRequest>) -> Reply {
    let (next, seen) = body.0.check()?;
    move_reply(service.act_in_room(request, RoomCommand::Move(next), seen.version).await?, showing)
}

const HINT_IN_ROOM: Route = route!(hint_in_room, access: Player, cost: 4, answer: Small, examples: [
    ("Enter the next digit", json!({"level": "reveal"})),
    ("Explain the next digit", json!({"level": "explain"})),
]);

/// Ask for a hint on a shared board
///
/// It counts for the whole room. A digit that it enters is yours.
#[utoipa::path(
    post, path = "/v1/rooms/{id}/hints", tag = "Rooms", operation_id = "getRoomHint",
    params(Keyed, Translated), request_body = Option<HintRequest>,
    responses(
        (status = 200, description = "The hint", body = RoomHintOutcome),
        (status = 409, description = "`no_hints_left`, `room_not_started`, `game_ended`, `not_in_a_race` or `version_conflict`"),
    ),
)]
async fn hint_in_room(service: Service, request: RoomRequest, showing: Showing, body: Body<HintRequest>) -> Reply {
    let (level, uses_notes, seen) = body.0.check()?;
    let played = service.act_in_room(request, RoomCommand::Hint { level, uses_notes }, seen.version).await?;
    let hint = played.hint.ok_or_else(|| Error::internal("a hint was counted and not given"))?;
    let hint = HintBody::new(&hint, played.view.room().game.puzzle.layout(), showing.language);
    let mut response = reply::in_language(reply::keyed(StatusCode::OK, played.replayed), showing.language);
    Ok(response.json(RoomHintOutcome { hint, room: RoomBody::full(&played.view, showing) }))
}

const UNDO_IN_ROOM: Route = route!(undo_in_room, access: Player, cost: 2, answer: Small, examples: [without_version()]);

/// Undo on a shared board
///
/// Takes back your own last change, unless somebody has changed one of its cells since.
#[utoipa::path(
    post, path = "/v1/rooms/{id}/undo", tag = "Rooms", operation_id = "undoInRoom",
    params(Keyed), request_body = Option<ActionRequest>,
    responses(
        (status = 200, description = "The change was taken back", body = RoomMoveOutcome),
        (status = 409, description = "`nothing_to_undo`, `changed_since`, `room_not_started`, `game_ended`, `not_in_a_race` or `version_conflict`"),
    ),
)]
async fn undo_in_room(service: Service, request: RoomRequest, showing: Showing, body: Body<ActionRequest>) -> Reply {
    move_reply(service.act_in_room(request, RoomCommand::Move(Move::Undo), body.0.check()?.version).await?, showing)
}

const ROOM_SVG: Route = route!(room_svg, access: PlayerOrKey, cost: 4, answer: Small, examples: []);

/// Draw a shared board as SVG
#[utoipa::path(
    get, path = "/v1/rooms/{id}/image.svg", tag = "Rooms", operation_id = "getRoomSvg",
    params(LookParameters, HintParameters, Posted),
    responses(
        (status = 200, description = "The board as it stands", content_type = "image/svg+xml"),
        (status = 409, description = "`not_in_a_race`"),
    ),
)]
async fn room_svg(
    service: Service,
    request: HttpRequest,
    visitor: Visitor,
    id: Path<String>,
    Query(look): Query<LookParameters>,
    Query(hint): Query<HintParameters>,
) -> Reply {
    let (look, picture) = (look.check()?, service.picture_of_room(&visitor, input::id(&id), hint.is_wanted()).await?);
    svg(&request, reply::uncached(StatusCode::OK), &picture, look)
}

const ROOM_PNG: Route = route!(room_png, access: PlayerOrKey, cost: 20, answer: Large, examples: []);

/// Draw a shared board as PNG
#[utoipa::path(
    get, path = "/v1/rooms/{id}/image.png", tag = "Rooms", operation_id = "getRoomPng",
    params(LookParameters, HintParameters, Posted),
    responses(
        (status = 200, description = "The board as it stands", content_type = "image/png"),
        (status = 409, description = "`not_in_a_race`"),
    ),
)]
async fn room_png(
    service: Service,
    request: HttpRequest,
    visitor: Visitor,
    id: Path<String>,
    Query(look): Query<LookParameters>,
    Query(hint): Query<HintParameters>,
) -> Reply {
    let (look, picture) = (look.check()?, service.picture_of_room(&visitor, input::id(&id), hint.is_wanted()).await?);
    png(&request, reply::uncached(StatusCode::OK), &service, picture, look).await
}
