//! Tokens for further devices.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use serde::{Deserialize, Serialize};
use serde_json::json;
use shapes::{Result, plain, read_id};
use utoipa::ToSchema;

use crate::http::{Body, CatalogueParameters, Keyed, OptionalKey, Query, Reply, Route, ShortName, reply, route};
use crate::players::Players;
use crate::players::credential::Credential;
use crate::players::shapes::{NewToken, TokenInfo};
use crate::players::tokens::{Repeat, TokenRequest};

pub const ROUTES: &[Route] = &[CREATE_TOKEN, LIST_TOKENS, REVOKE_TOKEN];

/// A request for a further token.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTokenRequest {
    /// A name by which the player will know the token, such as the device's.
    #[schema(inline)]
    name: Option<ShortName>,
}

impl NewTokenRequest {
    pub fn check(self, key: OptionalKey, replaces_oldest: bool) -> Result<TokenRequest> {
        Ok(TokenRequest { name: plain(self.name).flatten(), repeat: Repeat::ByKey(key.0), replaces_oldest })
    }
}

/// A page of a player's tokens.
#[derive(Serialize, ToSchema)]
struct TokenList {
    /// The tokens on this page, the oldest first.
    items: Vec<TokenInfo>,
    /// Send this as `cursor` to get the next page. It is left out on the last page.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

const CREATE_TOKEN: Route = route!(create_token, access: Player, cost: 1, answer: Small, examples: [("With a name", json!({"name": "Tablet"}))]);

/// Create a token for another device
///
/// A player has at most 10.
#[utoipa::path(
    post, path = "/v1/me/tokens", tag = "Players", operation_id = "createToken",
    params(Keyed), request_body = Option<NewTokenRequest>,
    responses(
        (status = 201, description = "The token", body = NewToken),
        (status = 409, description = "`too_many_tokens`"),
    ),
)]
async fn create_token(
    players: Data<Players>,
    credential: Credential,
    key: OptionalKey,
    body: Body<NewTokenRequest>,
) -> Reply {
    let added = players.add_token(&credential, body.0.check(key, false)?).await?;
    Ok(reply::keyed(StatusCode::CREATED, added.replayed).json(NewToken::from(added)))
}

const LIST_TOKENS: Route = route!(list_tokens, access: Player, cost: 1, answer: Small, examples: []);

/// List your tokens
///
/// The oldest comes first.
#[utoipa::path(
    get, path = "/v1/me/tokens", tag = "Players", operation_id = "listTokens",
    params(CatalogueParameters),
    responses((status = 200, description = "The tokens, without their secrets", body = TokenList)),
)]
async fn list_tokens(players: Data<Players>, credential: Credential, Query(page): Query<CatalogueParameters>) -> Reply {
    let (items, next_cursor) = page.page(players.tokens(&credential).await?.into_iter().map(TokenInfo::from))?;
    Ok(reply::uncached(StatusCode::OK).json(TokenList { items, next_cursor }))
}

const REVOKE_TOKEN: Route = route!(revoke_token, access: Player, cost: 1, answer: Small, examples: []);

/// Revoke a token
///
/// Every server refuses it from now on. A guest must keep one, having no other way in.
#[utoipa::path(
    delete, path = "/v1/me/tokens/{id}", tag = "Players", operation_id = "revokeToken",
    responses(
        (status = 204, description = "The token is revoked"),
        (status = 409, description = "`last_token`"),
    ),
)]
async fn revoke_token(players: Data<Players>, credential: Credential, id: Path<String>) -> Reply {
    players.revoke_token(&credential, read_id(&id)).await?;
    Ok(HttpResponse::NoContent().finish())
}
