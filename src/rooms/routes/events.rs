//! A room's stream of server-sent events.

use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use actix_web_lab::sse::{self, Event, Sse};
use futures_util::stream;
use play::room::RoomStatus;
use serde::Deserialize;
use shapes::read_id;
use utoipa::IntoParams;

use crate::http::{Query, Reply, Route, reply, route};
use crate::players::{Visitor, needs_token};
use crate::rooms::codes::Ticket;
use crate::rooms::event_shapes::RoomEvent;
use crate::rooms::refusals::ROOM_NOT_FOUND;
use crate::rooms::shapes::Showing;
use crate::rooms::streams::{Follower, Streams};

/// Proxies commonly close a connection that is silent for 30 s or more.
const KEEP_ALIVE: Duration = Duration::from_secs(15);
/// Only a write finds that a connection has closed, and a stranger must not be matched with a closed one.
const KEEP_ALIVE_WHILE_WAITING: Duration = Duration::from_secs(2);
const RECONNECT_AFTER: Duration = Duration::from_secs(1);

pub const ROUTES: &[Route] = &[FOLLOW_ROOM];

/// How a stream of a room's events is opened or resumed.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct StreamParameters {
    /// A ticket that opens this stream in place of a token. A room's `events_url` has it.
    ticket: Option<String>,
    /// The id of the last event that you got, for a client that cannot send the header `Last-Event-ID`. If both are
    /// sent, the header counts.
    last_event_id: Option<String>,
}

const FOLLOW_ROOM: Route = route!(follow_room, access: PlayerOrTicket, cost: 8, answer: Small, examples: []);

/// Follow a room
///
/// Server-sent events, each with a `RoomEvent` as its data. The stream opens with a `room` event, or with what came after
/// `Last-Event-ID` if the room still keeps that. It does not end by itself, so Swagger UI cannot show it. An
/// app's key can follow any of the app's rooms without being a member.
#[utoipa::path(
    get, path = "/v1/rooms/{id}/events", tag = "Rooms", operation_id = "followRoom",
    params(
        StreamParameters,
        ("Last-Event-ID" = Option<String>, Header, description = "The id of the last event that you have"),
    ),
    responses(
        (status = 200, description = "The events", content_type = "text/event-stream", body = RoomEvent),
        (status = 429, description = "`too_many_streams` or `rate_limited`"),
    ),
)]
async fn follow_room(
    streams: Data<Streams>,
    request: HttpRequest,
    showing: Showing,
    visitor: Visitor,
    id: Path<String>,
    Query(parameters): Query<StreamParameters>,
) -> Reply {
    let in_header = request.headers().get("last-event-id").map(|id| id.to_str().unwrap_or_default());
    // An id that is none of ours gets the whole state, like one that is too old.
    let (id, last) = (read_id(&id), in_header.or(parameters.last_event_id.as_deref()).and_then(|id| id.parse().ok()));
    let follower = match (&visitor.player, parameters.ticket) {
        (None, Some(ticket)) => {
            Box::pin(streams.follow_by_ticket(&Ticket::parse(&ticket).ok_or(ROOM_NOT_FOUND)?, id, last)).await?
        }
        (None, None) if visitor.key.is_none() => {
            return Err(needs_token("This route needs a token, or the ticket in a room's events_url.").into());
        }
        _ => Box::pin(streams.follow_room(&visitor, id, last)).await?,
    };
    let is_waiting = follower.view().room().status == RoomStatus::Waiting;
    let keep_alive = if is_waiting { KEEP_ALIVE_WHILE_WAITING } else { KEEP_ALIVE };
    let events = stream::unfold(follower, move |mut follower: Follower| async move {
        let delivery = follower.next().await?;
        let event = RoomEvent::new(follower.view(), delivery, showing)?;
        let data = sse::Data::new_json(&event).map(|data| data.id(event.version.to_string()).event(event.r#type));
        Some((data.map(Event::Data), follower))
    });
    Ok(reply::uncached(StatusCode::OK)
        .content_type("text/event-stream")
        .insert_header(("X-Accel-Buffering", "no"))
        // A server that is stopping must not keep the connection once the stream has ended.
        .force_close()
        .body(Sse::from_stream(events).with_keep_alive(keep_alive).with_retry_duration(RECONNECT_AFTER)))
}
