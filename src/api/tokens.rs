//! Tokens for further devices.

use actix_web::http::StatusCode;
use actix_web::web::Data;
use actix_web::{HttpResponse, delete, get, post};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::extract::{Body, Head, Query};
use super::paging::CatalogueParameters;
use super::reply::{self, Reply};
use super::shapes::Instant;
use crate::service::{Device, Service, Token};
use crate::store::Id;

pub fn routes(config: &mut ServiceConfig<'_>) {
    config.service(create_token).service(list_tokens).service(revoke_token);
}

/// It has no fields yet.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewTokenRequest {}

#[derive(Serialize, ToSchema)]
struct NewToken {
    id: String,
    /// Shown this once. It can do all that your other tokens can.
    token: String,
    #[schema(value_type = String, format = DateTime)]
    created_at: Instant,
}

/// A token without its secret.
#[derive(Serialize, ToSchema)]
pub struct TokenInfo {
    id: String,
    #[schema(value_type = String, format = DateTime)]
    created_at: Instant,
    /// Whether this request came with it.
    current: bool,
}

impl From<Device> for TokenInfo {
    fn from(Device { id, created_at, is_current }: Device) -> Self {
        Self { id: id.to_string(), created_at: Instant(created_at), current: is_current }
    }
}

#[derive(Serialize, ToSchema)]
struct TokenList {
    items: Vec<TokenInfo>,
    /// Left out on the last page.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

/// Create a token for another device
///
/// A player has at most 10.
#[utoipa::path(tag = "Players", operation_id = "createToken", security(("token" = [])), request_body = NewTokenRequest, responses(
    (status = 201, description = "The token", body = NewToken),
    (status = 409, description = "`too_many_tokens`"),
))]
#[post("/v1/me/tokens")]
async fn create_token(service: Data<Service>, token: Head<Token>, _: Body<NewTokenRequest>) -> Reply {
    let (new, hash) = service.add_token(&token.0).await?;
    Ok(reply::uncached(StatusCode::CREATED).json(NewToken {
        id: hash.id.to_string(),
        token: new.reveal(),
        created_at: Instant(hash.created_at),
    }))
}

/// List your tokens
///
/// The oldest comes first.
#[utoipa::path(tag = "Players", operation_id = "listTokens", security(("token" = [])), params(CatalogueParameters), responses(
    (status = 200, description = "The tokens, without their secrets", body = TokenList),
))]
#[get("/v1/me/tokens")]
async fn list_tokens(service: Data<Service>, token: Head<Token>, page: Head<Query<CatalogueParameters>>) -> Reply {
    let (items, next_cursor) = page.0.0.page(service.devices(&token.0).await?.into_iter().map(TokenInfo::from))?;
    Ok(reply::uncached(StatusCode::OK).json(TokenList { items, next_cursor }))
}

/// Revoke a token
///
/// Every server refuses it from now on.
#[utoipa::path(tag = "Players", operation_id = "revokeToken", security(("token" = [])), responses(
    (status = 204, description = "The token is revoked"),
    (status = 409, description = "`last_token`"),
))]
#[delete("/v1/me/tokens/:id")]
async fn revoke_token(service: Data<Service>, token: Head<Token>, id: Head<Id>) -> Reply {
    service.revoke_token(&token.0, id.0).await?;
    Ok(HttpResponse::NoContent().finish())
}
