//! Apps. An app is one product on this server, with its own players, keys and settings. The app `default` always exists.
//!
//! All apps are stored in one record, which every server keeps at hand and reads again every other second.

mod key;
mod known;
mod provider;
mod record;
mod refusals;
mod settings;
mod shapes;

use std::sync::Arc;

pub use self::key::{AppKey, KeyHolder};
use self::known::KnownApps;
pub use self::provider::{Trusted, discover_jwks_url, fetch_json, issuer_name};
pub use self::record::{APP_LIST, App, AppList, KeyHash, Provider, Webhook};
pub use self::refusals::{APP_NOT_FOUND, DEFAULT_APP_STAYS, UNKNOWN_KEY};
pub use self::settings::{AppChange, HIGHEST_MS_PER_CELL};
pub use self::shapes::AppSettings;
use crate::store::Records;

pub struct Apps {
    records: Arc<Records>,
    pub known: KnownApps,
    /// Is notified when an app or a key has gone.
    pub losses: tokio::sync::Notify,
}

impl Apps {
    pub fn new(records: Arc<Records>) -> Self {
        Self { records, known: KnownApps::default(), losses: Default::default() }
    }
}
