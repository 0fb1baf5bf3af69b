//! The stored form of the list of apps.

use std::collections::BTreeMap;

use jiff::Timestamp;
use play::ids::{AppId, KeyId};
use serde::{Deserialize, Serialize};

use crate::store::{Lifetime, Owner, Parts, Record, RecordKey, RecordKind, Root, encode, milliseconds};

pub const APP_LIST: RecordKey = RecordKind::of::<AppList>("apps", Lifetime::Root).key();
pub const APPS_OWNER: Owner = APP_LIST.owner(*b"all_the_apps");

/// Well under what the fastest people need, and far over what a script does.
const DEFAULT_MIN_RANKED_MS_PER_CELL: u32 = 200;

/// All apps, in one record, so that a server can keep the whole of it at hand.
#[derive(Clone)]
pub struct AppList(pub Vec<App>);

#[derive(Clone, Serialize, Deserialize)]
pub struct App {
    pub id: AppId,
    pub name: String,
    pub keys: Vec<KeyHash>,
    pub is_signup_open: bool,
    /// In units a second, for all of its keys together.
    pub rate_limit: u32,
    /// Its users' external ids are their subjects.
    pub provider: Provider,
    /// Their users' external ids are `NAME:SUBJECT`. They are stored after all apps, since version 2.
    #[serde(skip)]
    pub named_providers: BTreeMap<String, Provider>,
    pub min_ranked_ms_per_cell: u32,
    /// It is stored after all apps' providers, since version 2.
    #[serde(skip)]
    pub webhook: Option<Webhook>,
    /// Whether guests get no rank in its daily puzzles. It is stored after all apps' webhooks, since version 2.
    #[serde(skip)]
    pub is_signed_in_only: bool,
    /// Servers treat it as gone, and its name is not free yet.
    pub is_being_deleted: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct KeyHash {
    pub id: KeyId,
    pub secret_hash: [u8; 32],
    #[serde(with = "milliseconds")]
    pub created_at: Timestamp,
}

/// Where an app's events are posted.
#[derive(Clone, Serialize, Deserialize)]
pub struct Webhook {
    pub url: String,
    /// Signing needs the secret itself, so unlike a key it is not stored as a hash.
    pub secret: [u8; 32],
    /// It changes whenever the operator sets the address, which ends a pause after failures.
    pub revision: u32,
}

/// Whose ID tokens sign a player in. The first two are lists, separated by commas.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Provider {
    pub issuer: Option<String>,
    pub audience: Option<String>,
    pub jwks_url: Option<String>,
}

impl Record for AppList {
    const NEWEST_VERSION: u8 = 2;

    fn write(&self) -> Vec<u8> {
        let providers = Vec::from_iter(self.0.iter().map(|app| &app.named_providers));
        let webhooks = Vec::from_iter(self.0.iter().map(|app| &app.webhook));
        encode(&(&self.0, providers, webhooks, Vec::from_iter(self.0.iter().map(|app| app.is_signed_in_only))))
    }

    fn read(version: u8, fields: &[u8]) -> Option<Self> {
        let mut parts = Parts::of(version, fields);
        let (mut apps, named_providers): (Vec<App>, Vec<_>) = (parts.first()?, parts.since(2)?);
        apps.iter_mut().zip(parts.since::<Vec<_>>(2)?).for_each(|(app, webhook)| app.webhook = webhook);
        apps.iter_mut().zip(parts.since::<Vec<_>>(2)?).for_each(|(app, is_set)| app.is_signed_in_only = is_set);
        parts.end()?;
        apps.iter_mut().zip(named_providers).for_each(|(app, providers)| app.named_providers = providers);
        // In version 1 a 0 was the default, and not somebody's choice.
        for app in apps.iter_mut().filter(|app| version == 1 && app.min_ranked_ms_per_cell == 0) {
            app.min_ranked_ms_per_cell = DEFAULT_MIN_RANKED_MS_PER_CELL;
        }
        Some(Self(apps))
    }
}

impl AppList {
    /// The year 9000.
    pub const KEPT_UNTIL: Timestamp = Timestamp::constant(221_845_392_000, 0);
}

impl Root for AppList {
    fn kept_until(&self, _: Owner) -> Option<Timestamp> {
        Some(Self::KEPT_UNTIL)
    }

    fn app(&self, _: Owner) -> Option<AppId> {
        None
    }
}

impl Default for AppList {
    /// What a store has before its operator changes anything.
    fn default() -> Self {
        Self(vec![App::new(AppId::default(), "default")])
    }
}

impl App {
    pub fn new(id: AppId, name: &str) -> Self {
        Self {
            id,
            name: name.into(),
            keys: Vec::new(),
            is_signup_open: true,
            rate_limit: 20_000,
            provider: Provider::default(),
            named_providers: BTreeMap::new(),
            min_ranked_ms_per_cell: DEFAULT_MIN_RANKED_MS_PER_CELL,
            webhook: None,
            is_signed_in_only: false,
            is_being_deleted: false,
        }
    }

    /// Whether its events are kept and counted. Without a key or a webhook, nobody could read them.
    pub fn has_feed(&self) -> bool {
        !self.keys.is_empty() || self.webhook.is_some()
    }
}
