use actix_web::http::StatusCode;
use actix_web::web::Data;
use actix_web::{HttpResponse, delete, get, patch, post};
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::extract::{Body, Head};
use super::input;
use super::problem::Problem;
use super::reply::{self, Reply};
use super::shapes::{Instant, StatisticsBody};
use crate::service::{Player, ProfileChange, Service, Token};

const LONGEST_NAME: usize = 40;

pub fn routes(config: &mut ServiceConfig<'_>) {
    config.service(create_player).service(get_me).service(update_me).service(delete_me).service(get_statistics);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ProfileRequest {
    /// No control characters. An empty string removes the name.
    #[schema(max_length = 40)]
    display_name: Option<String>,
    /// An IANA name such as `Europe/Berlin`. It decides on which day an attempt counts. A new player has `UTC`.
    time_zone: Option<String>,
}

impl ProfileRequest {
    fn check(self) -> Result<ProfileChange, Problem> {
        Ok(ProfileChange {
            display_name: self.display_name.map(display_name).transpose()?,
            time_zone: self.time_zone.as_deref().map(time_zone).transpose()?,
        })
    }
}

fn display_name(name: String) -> Result<Option<String>, Problem> {
    // Line separators and direction overrides would reach beyond the name wherever it is shown.
    let is_control =
        |symbol: char| symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if name.chars().count() > LONGEST_NAME || name.contains(is_control) {
        let detail = format!("display_name may have at most {LONGEST_NAME} characters, and no control characters.");
        return Err(Problem::invalid("/display_name", detail));
    }
    Ok(Some(name).filter(|name| !name.trim().is_empty()))
}

fn time_zone(name: &str) -> Result<String, Problem> {
    TimeZone::get(name).ok().and_then(|zone| zone.iana_name().map(str::to_owned)).ok_or_else(|| {
        let detail =
            format!("Unknown time zone {}. Use an IANA name such as Europe/Berlin or UTC.", input::quoted(name));
        Problem::invalid("/time_zone", detail)
    })
}

#[derive(Serialize, ToSchema)]
#[schema(as = Player)]
pub struct PlayerBody {
    id: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    display_name: Option<String>,
    time_zone: String,
    #[schema(value_type = String, format = DateTime)]
    created_at: Instant,
}

/// A player with their token.
#[derive(Serialize, ToSchema)]
struct NewPlayer {
    id: String,
    /// Shown this once. Keep it, and send it as `Authorization: Bearer <token>`.
    token: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    display_name: Option<String>,
    time_zone: String,
    #[schema(value_type = String, format = DateTime)]
    created_at: Instant,
}

impl From<Player> for PlayerBody {
    fn from(Player { id, account }: Player) -> Self {
        let (display_name, time_zone, created_at) =
            (account.display_name, account.time_zone, Instant(account.created_at));
        Self { id: id.to_string(), display_name, time_zone, created_at }
    }
}

/// Create a player
///
/// There is no account and no password: the token in the answer is the player.
#[utoipa::path(tag = "Players", operation_id = "createPlayer", request_body = ProfileRequest, responses(
    (status = 201, description = "The player and their token", body = NewPlayer),
))]
#[post("/v1/players")]
async fn create_player(service: Data<Service>, body: Body<ProfileRequest>) -> Reply {
    let (player, token) = service.create_player(body.0.check()?).await?;
    let PlayerBody { id, display_name, time_zone, created_at } = player.into();
    let token = token.reveal();
    Ok(reply::uncached(StatusCode::CREATED).json(NewPlayer { id, token, display_name, time_zone, created_at }))
}

/// Read your profile
#[utoipa::path(tag = "Players", operation_id = "getMe", security(("token" = [])), responses(
    (status = 200, description = "The player", body = PlayerBody),
))]
#[get("/v1/me")]
async fn get_me(service: Data<Service>, token: Head<Token>) -> Reply {
    Ok(reply::uncached(StatusCode::OK).json(PlayerBody::from(service.player(&token.0).await?)))
}

/// Change your profile
///
/// A field that is left out stays as it is.
#[utoipa::path(tag = "Players", operation_id = "updateMe", security(("token" = [])), request_body = ProfileRequest, responses(
    (status = 200, description = "The player", body = PlayerBody),
))]
#[patch("/v1/me")]
async fn update_me(service: Data<Service>, token: Head<Token>, body: Body<ProfileRequest>) -> Reply {
    let player = service.change_profile(&token.0, body.0.check()?).await?;
    Ok(reply::uncached(StatusCode::OK).json(PlayerBody::from(player)))
}

/// Delete yourself
///
/// Removes all that is stored about you, leaderboard entries included. If it fails or gets no answer, send it again
/// until the answer is 204 or 401.
#[utoipa::path(tag = "Players", operation_id = "deleteMe", security(("token" = [])), responses(
    (status = 204, description = "Nothing is left"),
))]
#[delete("/v1/me")]
async fn delete_me(service: Data<Service>, token: Head<Token>) -> Reply {
    service.delete_player(&token.0).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Read your statistics
#[utoipa::path(tag = "Players", operation_id = "getStatistics", security(("token" = [])), responses(
    (status = 200, description = "The statistics", body = StatisticsBody),
))]
#[get("/v1/me/statistics")]
async fn get_statistics(service: Data<Service>, token: Head<Token>) -> Reply {
    Ok(reply::uncached(StatusCode::OK).json(StatisticsBody::from(&service.statistics(&token.0).await?)))
}
