//! The routes that make a room or lead into one.

use actix_web::http::{StatusCode, header};
use actix_web::web::Path;
use play::RulesRequest;
use play::room::{RoomSettings, RoomType};
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::lifecycle::room_reply;
use crate::api::extract::{Body, OptionalKey, input};
use crate::api::middleware::needs_key;
use crate::api::problem::Problem;
use crate::api::reply::{self, Reply};
use crate::api::route::{Route, route};
use crate::api::shapes::{RoomBody, Showing};
use crate::api::spec::Keyed;
use crate::service::{Credential, Error, NewRoom, RoomInvite, Service};

const MOST_PLAYERS: u8 = 32;

pub const ROUTES: &[Route] = &[CREATE_ROOM, JOIN_ROOM, FIND_MATCH, REMATCH];

/// A request with a room's options. Serde cannot both flatten a struct and refuse unknown fields.
macro_rules! with_options {
    ($(#[$about:meta])* struct $name:ident { $($own:tt)* }) => {
        $(#[$about])*
        #[derive(Default, PartialEq, Deserialize, ToSchema)]
        #[serde(deny_unknown_fields)]
        struct $name {
            $($own)*
            /// Default: 32.
            #[schema(minimum = 2, maximum = 32)]
            max_players: Option<i64>,
            /// From the start until those who still play have lost. Default: no limit.
            #[schema(minimum = 1000, maximum = 43200000)]
            time_limit_ms: Option<i64>,
            /// As for a new game, like all fields below.
            variant: Option<String>,
            #[schema(minimum = 1, maximum = 16)]
            size: Option<i64>,
            difficulty: Option<String>,
            mode: Option<String>,
            #[schema(minimum = 0, maximum = 1000)]
            mistake_limit: Option<i64>,
            auto_clean_notes: Option<bool>,
            /// Not for a race, like all fields below.
            #[schema(minimum = 0, maximum = 1000)]
            hint_limit: Option<i64>,
            puzzle_code: Option<String>,
            daily_date: Option<String>,
            technique: Option<String>,
        }

        impl $name {
            fn check(self, kind: &str) -> Result<NewRoom, Problem> {
                let settings = RoomSettings {
                    kind: input::named("/type", kind)?,
                    is_matched: false,
                    max_players: input::within("/max_players", self.max_players.unwrap_or(MOST_PLAYERS.into()), 2..=MOST_PLAYERS)?,
                    time_limit_ms: input::optional_within("/time_limit_ms", self.time_limit_ms, 1000..=43_200_000)?,
                };
                check_fairness(settings.kind, [
                    ("hint_limit", self.hint_limit.is_some()),
                    ("puzzle_code", self.puzzle_code.is_some()),
                    ("daily_date", self.daily_date.is_some()),
                    ("technique", self.technique.is_some()),
                ])?;
                let rules = RulesRequest {
                    mode: input::optional_named("/mode", self.mode.as_deref())?,
                    mistake_limit: input::optional_within("/mistake_limit", self.mistake_limit, 0..=1000)?,
                    auto_clean_notes: self.auto_clean_notes,
                    revives: None,
                    hint_limit: input::optional_within("/hint_limit", self.hint_limit, 0..=1000)?,
                };
                let level = input::level("/", self.variant.as_deref(), self.size, self.difficulty.as_deref())?;
                let puzzle = input::puzzle_choice(self.puzzle_code, self.daily_date, self.technique.as_deref())?;
                Ok(NewRoom { settings, level, rules, puzzle })
            }
        }
    };
}

with_options! {
    struct NewRoomRequest {
        /// `race` or `together`.
        r#type: String,
    }
}

with_options! {
    /// Send `invite_code` alone, or `external_id` with a key that acts for a player.
    struct JoinRoomRequest {
        invite_code: Option<String>,
        /// Your own id for the room, such as a channel's: 1 to 128 visible ASCII characters. The fields below say what a
        /// new room is like.
        #[schema(min_length = 1, max_length = 128)]
        external_id: Option<String>,
        /// Default: `together`.
        r#type: Option<String>,
    }
}

fn check_fairness(kind: RoomType, given: [(&str, bool); 4]) -> Result<(), Problem> {
    let Some((field, _)) = given.iter().find(|&&(_, is_given)| is_given && kind == RoomType::Race) else {
        return Ok(());
    };
    let detail = format!("A race has a puzzle that nobody has seen, and no hints. Leave {field} out.");
    Err(Problem::invalid(&format!("/{field}"), detail))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct MatchRequest {
    /// Default: `classic`.
    variant: Option<String>,
    /// Default: 9.
    #[schema(minimum = 1, maximum = 16)]
    size: Option<i64>,
    /// Default: `easy`.
    difficulty: Option<String>,
}

const CREATE_ROOM: Route = route!(create_room, access: Player, cost: 20, answer: Small, examples: [
    ("One board for all", json!({"type": "together"})),
    ("A race of ten minutes", json!({"type": "race", "difficulty": "medium", "time_limit_ms": 600_000})),
]);

/// Create a room
///
/// You are its host and its first member. Others join with its `invite_code`.
#[utoipa::path(
    post, path = "/v1/rooms", tag = "Rooms", operation_id = "createRoom",
    params(Keyed), request_body = NewRoomRequest,
    responses(
        (status = 201, description = "The room", body = RoomBody, headers(("Location" = String, description = "The room's path"))),
        (status = 404, description = "`daily_not_open`"),
        (status = 409, description = "`too_many_rooms` or `too_many_games`; for a repeat, also what joining can meet"),
        (status = 422, description = "`invalid_request`, `level_unavailable`, `invalid_puzzle` or `idempotency_key_reused`"),
    ),
)]
async fn create_room(
    service: Service,
    showing: Showing,
    credential: Credential,
    key: OptionalKey,
    Body(mut body): Body<NewRoomRequest>,
) -> Reply {
    let kind = std::mem::take(&mut body.r#type);
    let created = service.create_room(&credential, key.0, body.check(&kind)?).await;
    let (view, replayed) = created.map_err(input::blame_puzzle_choice)?;
    let location = (header::LOCATION, format!("/v1/rooms/{}", view.id));
    Ok(reply::keyed(StatusCode::CREATED, replayed).insert_header(location).json(RoomBody::full(&view, showing)))
}

const JOIN_ROOM: Route = route!(join_room, access: Player, cost: 8, answer: Small, examples: [
    ("A bot puts its user at a channel's board", json!({"external_id": "channel-7", "type": "together"})),
]);

/// Join a room
///
/// Joining again changes nothing. With `external_id`, the room is made on first use, and again once it has ended.
#[utoipa::path(
    post, path = "/v1/rooms/join", tag = "Rooms", operation_id = "joinRoom",
    request_body = JoinRoomRequest,
    responses(
        (status = 200, description = "The room", body = RoomBody),
        (status = 403, description = "`forbidden`: you were removed from the room, or `external_id` came without a key"),
        (status = 404, description = "`not_found`: the code is wrong, or its room has expired; or `daily_not_open`"),
        (status = 409, description = "`room_full`, `room_started`, `room_ended`, `too_many_rooms` or `too_many_games`"),
        (status = 422, description = "`invalid_request`, `level_unavailable` or `invalid_puzzle`"),
    ),
)]
async fn join_room(
    service: Service,
    showing: Showing,
    credential: Credential,
    Body(mut body): Body<JoinRoomRequest>,
) -> Reply {
    let view = match (body.invite_code.take(), body.external_id.take()) {
        (Some(code), None) if body == JoinRoomRequest::default() => {
            service.join_room(&credential, &RoomInvite::parse(&code).ok_or(Error::RoomNotFound)?).await?
        }
        (None, Some(_)) if !showing.has_key => return Err(needs_key(true)),
        (None, Some(id)) => {
            let kind = body.r#type.take().unwrap_or_else(|| RoomType::Together.id().into());
            let (id, new) = (input::external_id("/external_id", &id)?, body.check(&kind)?);
            service.join_external_room(&credential, id, new).await.map_err(input::blame_puzzle_choice)?
        }
        _ => {
            let detail = "Give invite_code alone, or else external_id with the app's key.";
            return Err(Problem::invalid("/invite_code", detail));
        }
    };
    room_reply(&view, showing)
}

const FIND_MATCH: Route = route!(find_match, access: Player, cost: 20, answer: Small, examples: [
    ("A medium classic", json!({"difficulty": "medium"})),
]);

/// Race a stranger
///
/// Joins a waiting race for two at this level, which then starts, or opens one. While you wait or play in it, asking
/// again gives the same room.
#[utoipa::path(
    post, path = "/v1/rooms/match", tag = "Rooms", operation_id = "findMatch",
    request_body = Option<MatchRequest>,
    responses(
        (status = 200, description = "The room", body = RoomBody),
        (status = 409, description = "`too_many_rooms` or `too_many_games`"),
        (status = 422, description = "`invalid_request` or `level_unavailable`"),
    ),
)]
async fn find_match(
    service: Service,
    showing: Showing,
    credential: Credential,
    Body(body): Body<MatchRequest>,
) -> Reply {
    let level = input::level("/", body.variant.as_deref(), body.size, body.difficulty.as_deref())?;
    room_reply(&service.find_match(&credential, level).await?, showing)
}

const REMATCH: Route = route!(rematch, access: Player, cost: 20, answer: Small, examples: []);

/// Play again
///
/// Puts you into the next room, which has the same settings and a new puzzle. The first to ask is its host.
#[utoipa::path(
    post, path = "/v1/rooms/{id}/rematch", tag = "Rooms", operation_id = "rematch",
    responses(
        (status = 200, description = "The next room", body = RoomBody),
        (status = 409, description = "`room_not_ended`: you are still playing; or what joining can meet"),
    ),
)]
async fn rematch(service: Service, showing: Showing, credential: Credential, id: Path<String>) -> Reply {
    room_reply(&service.rematch(&credential, input::id(&id)).await?, showing)
}
