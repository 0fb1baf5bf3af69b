//! An app's key on its players: support and moderation.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use serde::{Deserialize, Serialize};
use serde_json::json;
use shapes::{ExternalId, Result, StatisticsBody, plain, read_id};
use utoipa::{IntoParams, ToSchema};

use super::tokens::NewTokenRequest;
use crate::apps::KeyHolder;
use crate::http::{Body, Keyed, OptionalKey, Query, Reply, Route, ShortName, reply, route};
use crate::players::credential::{Credential, External};
use crate::players::profile::{Player, ProfileChange};
use crate::players::shapes::{NewToken, PlayerBody};
use crate::players::{Accounts, Players};

pub const ROUTES: &[Route] = &[FIND_PLAYERS, GET_PLAYER, UPDATE_PLAYER, DELETE_PLAYER, CREATE_PLAYER_TOKEN];

/// The user whom an app looks for.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct SearchParameters {
    /// Your own id for the user.
    #[param(value_type = String, example = "user-42")]
    external_id: ExternalId,
}

/// A player as their app sees them.
#[derive(Serialize, ToSchema)]
struct AppPlayer {
    #[serde(flatten)]
    player: PlayerBody,
    /// Whether the player is kept off every leaderboard.
    hidden: bool,
    /// The player's statistics.
    statistics: StatisticsBody,
}

/// The players that a search has found.
#[derive(Serialize, ToSchema)]
struct AppPlayerList {
    /// The player who has the external id, or no item if there is none.
    items: Vec<AppPlayer>,
}

/// An app's change to one of its players. A field that is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct AppPlayerUpdate {
    /// A new name for the player. An empty string removes the name.
    #[schema(inline)]
    display_name: Option<ShortName>,
    /// Whether the player is refused any change of their name.
    name_locked: Option<bool>,
    /// Whether to keep the player off every leaderboard. A hidden player plays on, and their results come back with
    /// `false`.
    hidden: Option<bool>,
}

fn support(KeyHolder(app): &KeyHolder, id: &str) -> Credential {
    Credential::Support(*app, read_id(id))
}

async fn with_statistics(players: &Players, player: Player) -> Result<AppPlayer> {
    let statistics = players.statistics(&Credential::Support(player.app, player.id)).await?;
    let (hidden, name_locked) = (player.is_hidden, Some(player.is_name_locked));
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
    responses((status = 200, description = "A list with that player, or an empty one", body = AppPlayerList)),
)]
async fn find_players(
    players: Data<Players>,
    KeyHolder(app): KeyHolder,
    Query(search): Query<SearchParameters>,
) -> Reply {
    let items = match players.find_player(&External::new(app, &search.external_id.0)).await? {
        Some(player) => vec![with_statistics(&players, player).await?],
        None => Vec::new(),
    };
    Ok(reply::uncached(StatusCode::OK).json(AppPlayerList { items }))
}

const GET_PLAYER: Route = route!(get_player, access: Key, cost: 4, answer: Small, examples: []);

/// Read a player
#[utoipa::path(
    get, path = "/v1/app/players/{id}", tag = "App", operation_id = "getPlayer",
    responses((status = 200, description = "The player", body = AppPlayer)),
)]
async fn get_player(players: Data<Players>, key: KeyHolder, id: Path<String>) -> Reply {
    let player = players.player(&support(&key, &id)).await?;
    Ok(reply::uncached(StatusCode::OK).json(with_statistics(&players, player).await?))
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
    responses((status = 200, description = "The player", body = AppPlayer)),
)]
async fn update_player(
    players: Data<Players>,
    key: KeyHolder,
    id: Path<String>,
    Body(body): Body<AppPlayerUpdate>,
) -> Reply {
    let change = ProfileChange {
        display_name: plain(body.display_name),
        is_name_locked: body.name_locked,
        is_hidden: body.hidden,
        ..ProfileChange::default()
    };
    let player = players.change_profile(&support(&key, &id), change).await?;
    Ok(reply::uncached(StatusCode::OK).json(with_statistics(&players, player).await?))
}

const DELETE_PLAYER: Route = route!(delete_player, access: Key, cost: 20, answer: Small, examples: []);

/// Erase a player
///
/// Removes all that is stored about them. If it fails or gets no answer, send it again until the answer is 204 or 404.
#[utoipa::path(
    delete, path = "/v1/app/players/{id}", tag = "App", operation_id = "deletePlayer",
    responses((status = 204, description = "Nothing is left")),
)]
async fn delete_player(accounts: Data<Accounts>, key: KeyHolder, id: Path<String>) -> Reply {
    accounts.delete_player(&support(&key, &id)).await?;
    Ok(HttpResponse::NoContent().finish())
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
    responses((status = 201, description = "The token", body = NewToken)),
)]
async fn create_player_token(
    players: Data<Players>,
    key: KeyHolder,
    id: Path<String>,
    repeat: OptionalKey,
    body: Body<NewTokenRequest>,
) -> Reply {
    let added = players.add_token(&support(&key, &id), body.0.check(repeat, true)?).await?;
    Ok(reply::keyed(StatusCode::CREATED, added.replayed).json(NewToken::from(added)))
}
