//! Players. A player is a guest, who has only tokens, or a user whom their app knows by an external id.
//!
//! [`Accounts`] checks who is calling, and gives other features a transaction on that player's records. [`Players`] has
//! the profile, the tokens, the statistics and the history. [`PlayerData`] is how every feature takes part in exporting,
//! erasing, merging and mending.

mod access;
mod accounts;
mod attempts;
mod credential;
mod data;
mod deletion;
mod links;
mod names;
mod player_data;
mod profile;
mod record;
mod refusals;
mod routes;
mod shapes;
mod token;
mod tokens;

use std::sync::Arc;

use play::ids::PlayerId;

pub use self::access::{credential, needs_key, needs_token};
pub use self::accounts::{Actor, PlayerTransaction};
pub use self::attempts::{has_played, history_of};
pub use self::credential::{Credential, External, Visitor};
pub use self::data::{Export, Merge, PlayerData};
pub use self::deletion::Farewell;
pub use self::names::NamedPlayer;
pub use self::profile::Player;
pub use self::record::account::{Account, ClientData};
pub use self::record::attempts::Attempts;
pub use self::record::creations::Creations;
pub use self::record::link::ExternalIdLink;
pub use self::record::merges::{MergeStage, Merges};
pub use self::record::{ACCOUNT, CLIENT_DATA, CREATIONS, LINK, MERGES, OLDER_ATTEMPTS, RECENT_ATTEMPTS, STATISTICS};
pub use self::refusals::{PLAYER_BUSY, PLAYER_NOT_FOUND, UNAUTHORIZED};
pub use self::shapes::{AttemptBody, PlayerBody, TokenInfo};
use self::token::Fingerprint;
pub use self::token::Token;
pub use self::tokens::{AddedToken, Repeat, TokenRequest};
use crate::apps::Apps;
use crate::hooks::Hooks;
use crate::http::Route;
use crate::outbox::Outbox;
use crate::retention::Retention;
use crate::store::{Owner, Records};
use crate::work::Locks;

pub const ROUTES: &[&[Route]] =
    &[routes::profile::ROUTES, routes::tokens::ROUTES, routes::attempts::ROUTES, routes::support::ROUTES];

pub struct Players {
    pub records: Arc<Records>,
    pub apps: Arc<Apps>,
    pub accounts: Arc<Accounts>,
}

pub struct Accounts {
    pub records: Arc<Records>,
    pub outbox: Arc<Outbox>,
    apps: Arc<Apps>,
    retention: Retention,
    /// Who an external id was. The account that a request reads anyway shows whether that still holds.
    links: quick_cache::sync::Cache<Owner, PlayerId>,
    locks: Locks<Fingerprint>,
    pub features: Hooks<dyn PlayerData>,
}
