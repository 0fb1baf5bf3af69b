//! An app's key on its players: support and moderation.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::web::Path;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::{IntoParams, ToSchema};

use crate::api::extract::{Body, KeyHolder, OptionalKey, Query, input, text};
use crate::api::problem::Problem;
use crate::api::reply::{self, Reply};
use crate::api::route::{Route, route};
use crate::api::routes::players::export::{ExportBody, export};
use crate::api::routes::players::tokens::NewTokenRequest;
use crate::api::shapes::{NewToken, PlayerBody, StatisticsBody};
use crate::api::spec::Keyed;
use crate::service::{Credential, External, Player, ProfileChange, Service};

pub const ROUTES: &[Route] =
    &[FIND_PLAYERS, GET_PLAYER, UPDATE_PLAYER, DELETE_PLAYER, EXPORT_PLAYER, CREATE_PLAYER_TOKEN];

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct SearchParameters {
    /// Your own id for the user.
    #[param(required = true, example = "user-42")]
    external_id: Option<String>,
}

/// A player as their app sees them.
#[derive(Serialize, ToSchema)]
struct AppPlayer {
    #[serde(flatten)]
    player: PlayerBody,
    /// Whether the player is kept off every leaderboard.
    hidden: bool,
    statistics: StatisticsBody,
}

#[derive(Serialize, ToSchema)]
struct AppPlayerList {
    items: Vec<AppPlayer>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct AppPlayerUpdate {
    /// An empty string removes the name.
    #[schema(max_length = 40)]
    display_name: Option<String>,
    /// Whether the player is refused any change of their name.
    name_locked: Option<bool>,
    /// A hidden player plays on, and is on no leaderboard. Their results come back with `false`.
    hidden: Option<bool>,
}

fn support(KeyHolder(app): &KeyHolder, id: &str) -> Credential {
    Credential::Support(app.id, input::id(id))
}

async fn with_statistics(service: &Service, player: Player) -> Result<AppPlayer, Problem> {
    let statistics = service.statistics(&Credential::Support(player.account.app, player.id)).await?;
    let (hidden, name_locked) = (player.account.is_hidden, Some(player.account.is_name_locked));
    Ok(AppPlayer {
        hidden,
        player: PlayerBody { name_locked, ..player.into() },
        statistics: StatisticsBody::from(&statistics),
    })
}

const FIND_PLAYERS: Route = route!(find_players, access: Key, cost: 4, answer: Small, examples: []);

/// Find a player by your own id
#[utoipa::path(
    get, path = "/v1/app/players", tag = "App", operation_id = "findPlayers",
    params(SearchParameters),
    responses(
        (status = 200, description = "A list with that player, or an empty one", body = AppPlayerList),
    ),
)]
async fn find_players(service: Service, KeyHolder(app): KeyHolder, Query(search): Query<SearchParameters>) -> Reply {
    let id = input::external_id("external_id", search.external_id.as_deref().unwrap_or_default())?;
    let items = match service.find_player(&External::new(app.id, id)).await? {
        Some(player) => vec![with_statistics(&service, player).await?],
        None => Vec::new(),
    };
    Ok(reply::uncached(StatusCode::OK).json(AppPlayerList { items }))
}

const GET_PLAYER: Route = route!(get_player, access: Key, cost: 4, answer: Small, examples: []);

/// Read a player
#[utoipa::path(
    get, path = "/v1/app/players/{id}", tag = "App", operation_id = "getPlayer",
    responses(
        (status = 200, description = "The player", body = AppPlayer),
    ),
)]
async fn get_player(service: Service, key: KeyHolder, id: Path<String>) -> Reply {
    let player = service.player(&support(&key, &id)).await?;
    Ok(reply::uncached(StatusCode::OK).json(with_statistics(&service, player).await?))
}

const UPDATE_PLAYER: Route = route!(update_player, access: Key, cost: 20, answer: Small, examples: [
    ("Remove a name for good", json!({"display_name": "", "name_locked": true})),
    ("Take a player off the leaderboards", json!({"hidden": true})),
]);

/// Moderate a player
///
/// A field that is left out stays as it is. If it fails or gets no answer, send it again.
#[utoipa::path(
    patch, path = "/v1/app/players/{id}", tag = "App", operation_id = "updatePlayer",
    request_body = Option<AppPlayerUpdate>,
    responses(
        (status = 200, description = "The player", body = AppPlayer),
    ),
)]
async fn update_player(service: Service, key: KeyHolder, id: Path<String>, Body(body): Body<AppPlayerUpdate>) -> Reply {
    let change = ProfileChange {
        display_name: text::name("/display_name", body.display_name)?,
        is_name_locked: body.name_locked,
        is_hidden: body.hidden,
        ..ProfileChange::default()
    };
    let player = service.change_profile(&support(&key, &id), change).await?;
    Ok(reply::uncached(StatusCode::OK).json(with_statistics(&service, player).await?))
}

const DELETE_PLAYER: Route = route!(delete_player, access: Key, cost: 20, answer: Small, examples: []);

/// Erase a player
///
/// Removes all that is stored about them. If it fails or gets no answer, send it again until the answer is 204 or 404.
#[utoipa::path(
    delete, path = "/v1/app/players/{id}", tag = "App", operation_id = "deletePlayer",
    responses(
        (status = 204, description = "Nothing is left"),
    ),
)]
async fn delete_player(service: Service, key: KeyHolder, id: Path<String>) -> Reply {
    service.delete_player(&support(&key, &id)).await?;
    Ok(HttpResponse::NoContent().finish())
}

const EXPORT_PLAYER: Route = route!(export_player, access: Key, cost: 500, answer: Large, examples: []);

/// Export a player's data
#[utoipa::path(
    get, path = "/v1/app/players/{id}/export", tag = "App", operation_id = "exportPlayer",
    responses(
        (status = 200, description = "The data", body = ExportBody),
    ),
)]
async fn export_player(service: Service, key: KeyHolder, id: Path<String>) -> Reply {
    export(service, support(&key, &id)).await
}

const CREATE_PLAYER_TOKEN: Route = route!(create_player_token, access: Key, cost: 4, answer: Small, examples: [
    ("With a name", json!({"name": "From support"})),
]);

/// Give a player a new token
///
/// For somebody who has lost theirs. At ten tokens the oldest gives way.
#[utoipa::path(
    post, path = "/v1/app/players/{id}/tokens", tag = "App", operation_id = "createPlayerToken",
    params(Keyed), request_body = Option<NewTokenRequest>,
    responses(
        (status = 201, description = "The token", body = NewToken),
    ),
)]
async fn create_player_token(
    service: Service,
    key: KeyHolder,
    id: Path<String>,
    repeat: OptionalKey,
    body: Body<NewTokenRequest>,
) -> Reply {
    let added = service.add_token(&support(&key, &id), body.0.check(repeat, true)?).await?;
    Ok(reply::keyed(StatusCode::CREATED, added.replayed).json(NewToken::from(added)))
}
