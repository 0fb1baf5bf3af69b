use serde::Serialize;
use utoipa::ToSchema;

use super::Instant;
use crate::service::{AddedToken, Player, TokenView};

#[derive(Serialize, ToSchema)]
#[schema(as = Player)]
pub struct PlayerBody {
    pub id: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub display_name: Option<String>,
    pub time_zone: String,
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Instant,
    /// The name of the app that the player belongs to.
    pub app: String,
    /// The app's own id for the player. A guest has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub external_id: Option<String>,
    /// Whether only the app can change `display_name`. A player is told only if that is so.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name_locked: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub client_data: Option<String>,
}

impl From<Player> for PlayerBody {
    fn from(Player { id, account, app_name, client_data }: Player) -> Self {
        Self {
            id: id.to_string(),
            external_id: account.external_id().map(str::to_owned),
            display_name: account.display_name,
            time_zone: account.time_zone,
            created_at: Instant(account.created_at),
            app: app_name,
            name_locked: account.is_name_locked.then_some(true),
            client_data,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct NewToken {
    id: String,
    /// Shown this once. It can do all that the player's other tokens can.
    token: String,
    #[schema(value_type = String, format = DateTime)]
    created_at: Instant,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
}

impl From<AddedToken> for NewToken {
    fn from(AddedToken { token, view: TokenView { id, name, created_at, .. }, .. }: AddedToken) -> Self {
        Self { id: id.to_string(), token: token.reveal(), created_at: Instant(created_at), name }
    }
}

/// A token without its secret.
#[derive(Serialize, ToSchema)]
pub struct TokenInfo {
    id: String,
    #[schema(value_type = String, format = DateTime)]
    created_at: Instant,
    /// Whether this request came with it.
    current: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
}

impl From<TokenView> for TokenInfo {
    fn from(TokenView { id, name, created_at, is_current }: TokenView) -> Self {
        Self { id: id.to_string(), created_at: Instant(created_at), current: is_current, name }
    }
}
