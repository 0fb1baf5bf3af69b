//! The routes that create a player and manage their profile.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::web::Data;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use shapes::{ClientDataText, Instant, Problem, Result, StatisticsBody, plain, quoted};
use utoipa::ToSchema;

use crate::http::{Body, Reply, Route, ShortName, reply, route};
use crate::players::credential::{Credential, Visitor};
use crate::players::profile::ProfileChange;
use crate::players::shapes::PlayerBody;
use crate::players::{Accounts, Players};

pub const ROUTES: &[Route] = &[CREATE_PLAYER, GET_ME, UPDATE_ME, DELETE_ME, GET_STATISTICS];

/// The profile of a new player, or a change to a profile.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ProfileRequest {
    /// The name that others see. It needs a visible character, and may have no control characters. An empty string
    /// removes the name.
    #[schema(inline)]
    display_name: Option<ShortName>,
    /// The player's time zone, as an IANA name such as `Europe/Berlin`. It decides on which day an attempt counts. A
    /// new player has `UTC`.
    time_zone: Option<String>,
    /// Only for a new player: the name of their app, unless a token or a key says it. Default: `default`.
    app: Option<String>,
    /// Only in a change: any text of up to 4 KiB, such as your settings. An empty string removes it.
    #[schema(inline)]
    client_data: Option<ClientDataText>,
}

impl ProfileRequest {
    fn check(self) -> Result<ProfileChange> {
        Ok(ProfileChange {
            display_name: plain(self.display_name),
            time_zone: self.time_zone.as_deref().map(time_zone).transpose()?,
            client_data: plain(self.client_data),
            ..ProfileChange::default()
        })
    }
}

fn profile_example() -> (&'static str, Value) {
    ("A name and a time zone", json!({"display_name": "Ada", "time_zone": "Europe/London"}))
}

fn time_zone(name: &str) -> Result<String> {
    TimeZone::get(name).ok().and_then(|zone| zone.iana_name().map(str::to_owned)).ok_or_else(|| {
        let detail = format!("Unknown time zone {}. Use an IANA name such as Europe/Berlin or UTC.", quoted(name));
        Problem::invalid("/time_zone", detail)
    })
}

/// A player with their token.
#[derive(Serialize, ToSchema)]
struct NewPlayer {
    /// The id of the player.
    id: String,
    /// The player's secret token, which is shown only this once. Keep it, and send it as `Authorization: Bearer
    /// <token>`.
    token: String,
    /// The player's name, if they have one. The player chose it, so show it as plain text.
    #[serde(skip_serializing_if = "Option::is_none")]
    display_name: Option<String>,
    /// The player's time zone, as an IANA name. It decides on which day an attempt counts.
    time_zone: String,
    /// When the player was created.
    #[schema(value_type = String, format = DateTime)]
    created_at: Instant,
    /// The name of the app that the player belongs to.
    app: String,
}

const CREATE_PLAYER: Route =
    route!(create_player, access: Anyone, cost: 20, answer: Small, examples: [profile_example()]);

/// Create a player
///
/// The player is a guest, with no account and no password: the token in the answer is the player.
#[utoipa::path(
    post, path = "/v1/players", tag = "Players", operation_id = "createPlayer",
    request_body = Option<ProfileRequest>,
    responses(
        (status = 201, description = "The player and their token", body = NewPlayer),
        (status = 403, description = "`signup_closed`"),
        (status = 404, description = "`not_found`: there is no such app"),
    ),
)]
async fn create_player(players: Data<Players>, visitor: Visitor, Body(mut body): Body<ProfileRequest>) -> Reply {
    if body.client_data.is_some() {
        return Err(Problem::invalid("/client_data", "Set client_data afterwards, with PATCH /v1/me.").into());
    }
    let app = body.app.take();
    let (player, token) = players.create_player(&visitor, app.as_deref(), body.check()?).await?;
    let PlayerBody { id, display_name, time_zone, created_at, app, .. } = player.into();
    let token = token.reveal();
    Ok(reply::uncached(StatusCode::CREATED).json(NewPlayer { id, token, display_name, time_zone, created_at, app }))
}

const GET_ME: Route = route!(get_me, access: Player, cost: 1, answer: Small, examples: []);

/// Read your profile
#[utoipa::path(
    get, path = "/v1/me", tag = "Players", operation_id = "getMe",
    responses((status = 200, description = "The player", body = PlayerBody)),
)]
async fn get_me(players: Data<Players>, credential: Credential) -> Reply {
    Ok(reply::uncached(StatusCode::OK).json(PlayerBody::from(players.player(&credential).await?)))
}

const UPDATE_ME: Route = route!(update_me, access: Player, cost: 1, answer: Small, examples: [profile_example()]);

/// Change your profile
///
/// A field that is left out stays as it is.
#[utoipa::path(
    patch, path = "/v1/me", tag = "Players", operation_id = "updateMe",
    request_body = Option<ProfileRequest>,
    responses(
        (status = 200, description = "The player", body = PlayerBody),
        (status = 403, description = "`name_locked` or `forbidden`"),
    ),
)]
async fn update_me(players: Data<Players>, credential: Credential, body: Body<ProfileRequest>) -> Reply {
    if body.0.app.is_some() {
        return Err(Problem::invalid("/app", "A player cannot move to another app. Leave app out.").into());
    }
    let player = players.change_profile(&credential, body.0.check()?).await?;
    Ok(reply::uncached(StatusCode::OK).json(PlayerBody::from(player)))
}

const DELETE_ME: Route = route!(delete_me, access: Player, cost: 20, answer: Small, examples: []);

/// Delete yourself
///
/// Removes all that is stored about you, leaderboard entries included. If it fails or gets no answer, send it again
/// until the answer is 204 or 401.
#[utoipa::path(
    delete, path = "/v1/me", tag = "Players", operation_id = "deleteMe",
    responses((status = 204, description = "Nothing is left")),
)]
async fn delete_me(accounts: Data<Accounts>, credential: Credential) -> Reply {
    accounts.delete_player(&credential).await?;
    Ok(HttpResponse::NoContent().finish())
}

const GET_STATISTICS: Route = route!(get_statistics, access: Player, cost: 1, answer: Small, examples: []);

/// Read your statistics
#[utoipa::path(
    get, path = "/v1/me/statistics", tag = "Players", operation_id = "getStatistics",
    responses((status = 200, description = "The statistics", body = StatisticsBody)),
)]
async fn get_statistics(players: Data<Players>, credential: Credential) -> Reply {
    Ok(reply::uncached(StatusCode::OK).json(StatisticsBody::from(&players.statistics(&credential).await?)))
}
