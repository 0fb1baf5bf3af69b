//! Apps. An app is one product on this server, with its own players, keys and settings. The app `default` always exists.
//!
//! All apps are stored in one record, which every server keeps at hand and reads again every other second.

mod counts;
mod counts_record;
mod key;
mod known;
mod provider;
mod record;
mod refusals;
mod routes;
mod settings;
mod shapes;

use std::sync::Arc;

use self::counts::PendingCounts;
pub use self::counts_record::{COUNTS, Counts, DayCounts};
pub use self::key::{AppKey, KeyHolder};
use self::known::KnownApps;
pub use self::provider::{Trusted, discover_jwks_url, fetch_json, is_safe_url, issuer_name};
pub use self::record::{APP_LIST, App, AppList, KeyHash, Provider};
pub use self::refusals::{APP_NOT_FOUND, DEFAULT_APP_STAYS, UNKNOWN_KEY};
pub use self::settings::{AppChange, HIGHEST_MS_PER_CELL};
pub use self::shapes::AppSettings;
use crate::http::Route;
use crate::metrics::Metrics;
use crate::store::Records;

pub const ROUTES: &[&[Route]] = &[routes::ROUTES];

pub struct Apps {
    records: Arc<Records>,
    metrics: Arc<Metrics>,
    pub known: KnownApps,
    counts: PendingCounts,
    /// Is notified when an app or a key has gone.
    pub losses: tokio::sync::Notify,
}

impl Apps {
    pub fn new(records: Arc<Records>, metrics: Arc<Metrics>) -> Self {
        Self {
            records,
            metrics,
            known: KnownApps::default(),
            counts: PendingCounts::default(),
            losses: Default::default(),
        }
    }
}
