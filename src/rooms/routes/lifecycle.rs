//! The routes that list, read, start and leave rooms.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use serde::Serialize;
use shapes::read_id;
use utoipa::ToSchema;

use crate::http::{PageParameters, Query, Reply, Route, paging, reply, route};
use crate::players::{Credential, Visitor};
use crate::rooms::Rooms;
use crate::rooms::shapes::{RoomBody, Showing};
use crate::rooms::view::RoomView;
use crate::rooms::visits::RoomPage;

pub const ROUTES: &[Route] = &[LIST_ROOMS, GET_ROOM, START_ROOM, LEAVE_ROOM, REMOVE_FROM_ROOM];

/// A page of a player's rooms.
#[derive(Serialize, ToSchema)]
struct RoomList {
    /// The rooms on this page, the newest first.
    items: Vec<RoomBody>,
    /// Send this as `cursor` to get the next page. It is left out on the last page.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

pub fn room_reply(view: &RoomView, showing: Showing) -> Reply {
    Ok(reply::uncached(StatusCode::OK).json(RoomBody::full(view, showing)))
}

const LIST_ROOMS: Route = route!(list_rooms, access: Player, cost: 20, answer: Large, examples: []);

/// List your rooms
///
/// The one that you joined last comes first. Those that you have left are not listed.
#[utoipa::path(
    get, path = "/v1/rooms", tag = "Rooms", operation_id = "listRooms",
    params(PageParameters),
    responses((status = 200, description = "A page of rooms", body = RoomList)),
)]
async fn list_rooms(
    rooms: Data<Rooms>,
    showing: Showing,
    credential: Credential,
    page: Query<PageParameters>,
) -> Reply {
    let RoomPage { rooms, next } = rooms.rooms(&credential, page.0.window()?).await?;
    let items = rooms.iter().map(|view| RoomBody::summary(view, showing)).collect();
    let next_cursor = next.map(|passed| paging::after_window((passed, 0)));
    Ok(reply::uncached(StatusCode::OK).json(RoomList { items, next_cursor }))
}

const GET_ROOM: Route = route!(get_room, access: PlayerOrKey, cost: 4, answer: Small, examples: []);

/// Read a room
///
/// For its members, and for the app's key.
#[utoipa::path(
    get, path = "/v1/rooms/{id}", tag = "Rooms", operation_id = "getRoom",
    responses((status = 200, description = "The room", body = RoomBody)),
)]
async fn get_room(rooms: Data<Rooms>, showing: Showing, visitor: Visitor, id: Path<String>) -> Reply {
    room_reply(&rooms.room(&visitor, read_id(&id)).await?, showing)
}

const START_ROOM: Route = route!(start_room, access: PlayerOrKey, cost: 20, answer: Small, examples: []);

/// Start a room
///
/// For its host, and for the app's key by itself. A race begins at `starts_at`, 3 s later. Starting again changes nothing.
#[utoipa::path(
    post, path = "/v1/rooms/{id}/start", tag = "Rooms", operation_id = "startRoom",
    responses(
        (status = 200, description = "The room", body = RoomBody),
        (status = 409, description = "`too_few_players` or `room_ended`"),
    ),
)]
async fn start_room(rooms: Data<Rooms>, showing: Showing, visitor: Visitor, id: Path<String>) -> Reply {
    room_reply(&rooms.start_room(&visitor, read_id(&id)).await?, showing)
}

const LEAVE_ROOM: Route = route!(leave_room, access: Player, cost: 4, answer: Small, examples: []);

/// Leave a room
///
/// If the host goes, the first in `members` who is still there takes over. A room ends with its last member.
#[utoipa::path(
    post, path = "/v1/rooms/{id}/leave", tag = "Rooms", operation_id = "leaveRoom",
    responses((status = 204, description = "You are a member no longer")),
)]
async fn leave_room(rooms: Data<Rooms>, credential: Credential, id: Path<String>) -> Reply {
    rooms.leave_room(&credential, read_id(&id)).await?;
    Ok(HttpResponse::NoContent().finish())
}

const REMOVE_FROM_ROOM: Route = route!(remove_from_room, access: PlayerOrKey, cost: 4, answer: Small, examples: []);

/// Remove somebody from a room
///
/// For the host of a room that is not `matched`, and for the app's key by itself. They cannot come back.
#[utoipa::path(
    delete, path = "/v1/rooms/{id}/members/{player_id}", tag = "Rooms", operation_id = "removeFromRoom",
    responses((status = 204, description = "They are a member no longer")),
)]
async fn remove_from_room(rooms: Data<Rooms>, visitor: Visitor, ids: Path<(String, String)>) -> Reply {
    rooms.remove_from_room(&visitor, read_id(&ids.0), read_id(&ids.1)).await?;
    Ok(HttpResponse::NoContent().finish())
}
