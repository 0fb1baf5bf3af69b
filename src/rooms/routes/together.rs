//! The routes that play on a shared board, and draw it.

use actix_web::HttpRequest;
use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use play::{Action, Move};
use serde::{Deserialize, Serialize};
use serde_json::json;
use shapes::{Checked, HintBody, MoveRequest, Problem, Within, plain, read_id};
use utoipa::{IntoParams, ToSchema};

use crate::games::{ActionRequest, Command, HintParameters, HintRequest, Outcome, without_version};
use crate::http::{Body, Keyed, Preferring, Query, Reply, Route, Translated, reply, route};
use crate::players::Visitor;
use crate::puzzles::{LookParameters, Posted, Puzzles, png, svg};
use crate::rooms::Rooms;
use crate::rooms::shapes::{RoomBody, Showing};
use crate::rooms::together::RoomRequest;
use crate::rooms::view::RoomView;

pub const ROUTES: &[Route] = &[MOVE_IN_ROOM, HINT_IN_ROOM, UNDO_IN_ROOM, ROOM_SVG, ROOM_PNG];

/// The outcome of a move on a shared board.
#[derive(Serialize, ToSchema)]
struct RoomMoveOutcome {
    /// The move's result: `correct` or `wrong` for a `place` in `strict` mode, and otherwise `recorded`.
    result: &'static str,
    /// The room after the action.
    room: RoomBody,
}

/// A hint on a shared board, with the room after it.
#[derive(Serialize, ToSchema)]
struct RoomHintOutcome {
    /// The hint that was given.
    hint: HintBody,
    /// The room after the action.
    room: RoomBody,
}

fn move_reply((view, outcome): (RoomView, Outcome), showing: Showing) -> Reply {
    let result = outcome.results.first().ok_or_else(|| Problem::internal("a move has no result"))?.id();
    Ok(reply::keyed(StatusCode::OK, outcome.replayed)
        .json(RoomMoveOutcome { result, room: RoomBody::full(&view, showing) }))
}

/// What the mover saw.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct MoveParameters {
    /// The digit that you saw in the cell, or 0 for none. A `place` or an `erase` is then refused if a teammate has
    /// entered another since.
    #[param(inline)]
    replaces: Option<SeenDigit>,
}

type SeenDigit = Checked<Within<u8, 0, 16>>;

const MOVE_IN_ROOM: Route = route!(move_in_room, access: Player, cost: 2, answer: Small, examples: [
    ("Fill in all notes", json!({"type": "fill_notes"})),
    ("Enter a digit (choose an empty cell of the board)", json!({"row": 0, "column": 2, "value": 4})),
]);

/// Make a move on a shared board
///
/// As in a game, except that `version` is the room's, and `elapsed_ms` is passed over.
#[utoipa::path(
    post, path = "/v1/rooms/{id}/moves", tag = "Rooms", operation_id = "makeRoomMove",
    params(Keyed, Preferring, MoveParameters), request_body = MoveRequest,
    responses(
        (status = 200, description = "The move was made", body = RoomMoveOutcome),
        (status = 409, description = "`cell_is_given`, `cell_not_empty`, `changed_since`, `room_not_started`, `game_ended`, `not_in_a_race` or `version_conflict`"),
    ),
)]
async fn move_in_room(
    rooms: Data<Rooms>,
    request: RoomRequest,
    showing: Showing,
    Query(parameters): Query<MoveParameters>,
    body: Body<MoveRequest>,
) -> Reply {
    let request = RoomRequest { replaces: plain(parameters.replaces), ..request };
    let (next, seen) = body.0.check()?;
    move_reply(rooms.act_in_room(request, Command::Act(Action::Move(next)), seen.version).await?, showing)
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
    params(Keyed, Preferring, Translated), request_body = Option<HintRequest>,
    responses(
        (status = 200, description = "The hint", body = RoomHintOutcome),
        (status = 409, description = "`no_hints_left`, `room_not_started`, `game_ended`, `not_in_a_race` or `version_conflict`"),
    ),
)]
async fn hint_in_room(rooms: Data<Rooms>, request: RoomRequest, showing: Showing, body: Body<HintRequest>) -> Reply {
    let (level, uses_notes, seen) = body.0.read();
    let (view, outcome) = rooms.act_in_room(request, Command::Hint { level, uses_notes }, seen.version).await?;
    let hint = outcome.hint.ok_or_else(|| Problem::internal("a hint was counted and not given"))?;
    let hint = HintBody::new(&hint, view.room().game.puzzle.layout(), showing.language);
    let mut response = reply::in_language(reply::keyed(StatusCode::OK, outcome.replayed), showing.language);
    Ok(response.json(RoomHintOutcome { hint, room: RoomBody::full(&view, showing) }))
}

const UNDO_IN_ROOM: Route = route!(undo_in_room, access: Player, cost: 2, answer: Small, examples: [without_version()]);

/// Undo on a shared board
///
/// Takes back your own last change, unless somebody has changed one of its cells since.
#[utoipa::path(
    post, path = "/v1/rooms/{id}/undo", tag = "Rooms", operation_id = "undoInRoom",
    params(Keyed, Preferring), request_body = Option<ActionRequest>,
    responses(
        (status = 200, description = "The change was taken back", body = RoomMoveOutcome),
        (status = 409, description = "`nothing_to_undo`, `changed_since`, `room_not_started`, `game_ended`, `not_in_a_race` or `version_conflict`"),
    ),
)]
async fn undo_in_room(rooms: Data<Rooms>, request: RoomRequest, showing: Showing, body: Body<ActionRequest>) -> Reply {
    move_reply(
        rooms.act_in_room(request, Command::Act(Action::Move(Move::Undo)), body.0.seen().version).await?,
        showing,
    )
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
    rooms: Data<Rooms>,
    request: HttpRequest,
    visitor: Visitor,
    id: Path<String>,
    Query(look): Query<LookParameters>,
    Query(hint): Query<HintParameters>,
) -> Reply {
    let (look, picture) = (look.into(), rooms.picture_of_room(&visitor, read_id(&id), hint.is_wanted()).await?);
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
    rooms: Data<Rooms>,
    puzzles: Data<Puzzles>,
    request: HttpRequest,
    visitor: Visitor,
    id: Path<String>,
    Query(look): Query<LookParameters>,
    Query(hint): Query<HintParameters>,
) -> Reply {
    let (look, picture) = (look.into(), rooms.picture_of_room(&visitor, read_id(&id), hint.is_wanted()).await?);
    png(&request, reply::uncached(StatusCode::OK), &puzzles, picture, look).await
}
