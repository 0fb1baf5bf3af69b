//! Making apps, and changing their keys and settings.

use play::ids::{AppId, KeyId};

use crate::service::sign_in::providers_overlap;
use crate::service::{AppKey, Error, Service};
use crate::store::record::{App, Apps, Provider};
use crate::store::{Owner, RecordKey};

/// Every server reads all of them every other second.
const MOST_APPS: usize = 1000;
const MOST_KEYS: usize = 10;
const MOST_PROVIDERS: usize = 10;
/// An hour.
pub const HIGHEST_MS_PER_CELL: u32 = 3_600_000;

/// What is `None` stays as it is, and an empty text removes a setting.
#[derive(Default)]
pub struct AppChange {
    pub is_signup_open: Option<bool>,
    pub rate_limit: Option<u32>,
    pub issuer: Option<String>,
    pub audience: Option<String>,
    pub jwks_url: Option<String>,
    pub min_ranked_ms_per_cell: Option<u32>,
}

impl Service {
    pub async fn create_app(&self, name: &str) -> Result<AppKey, Error> {
        let (key, hash) = AppKey::issue(self.shared.clock.now());
        self.change_apps(|apps| {
            if apps.iter().any(|app| app.name == name) {
                return Err(Error::AppExists);
            }
            if apps.len() >= MOST_APPS {
                return Err(Error::TooMany { what: "apps", limit: MOST_APPS });
            }
            let mut id = AppId::default();
            while apps.iter().any(|app| app.id == id) {
                id = AppId(rand::random());
            }
            apps.push(App { keys: vec![hash.clone()], ..App::new(id, name) });
            Ok(())
        })
        .await?;
        Ok(key)
    }

    pub async fn add_key(&self, name: &str) -> Result<AppKey, Error> {
        let (key, hash) = AppKey::issue(self.shared.clock.now());
        self.change_app(name, |app| {
            app.keys.push(hash.clone());
            if app.keys.len() > MOST_KEYS { Err(Error::TooMany { what: "keys", limit: MOST_KEYS }) } else { Ok(()) }
        })
        .await?;
        Ok(key)
    }

    pub async fn revoke_key(&self, name: &str, id: KeyId) -> Result<App, Error> {
        self.change_app(name, |app| {
            let place = app.keys.iter().position(|key| key.id == id).ok_or(Error::UnknownKey)?;
            app.keys.remove(place);
            Ok(())
        })
        .await
    }

    pub async fn set_app(&self, name: &str, change: &AppChange) -> Result<App, Error> {
        let set = |setting: &mut Option<String>, new: &Option<String>| {
            *setting = new.clone().or(setting.take()).filter(|text| !text.is_empty());
        };
        let changed = self.change_app(name, |app| {
            app.is_signup_open = change.is_signup_open.unwrap_or(app.is_signup_open);
            app.rate_limit = change.rate_limit.unwrap_or(app.rate_limit);
            app.min_ranked_ms_per_cell = change.min_ranked_ms_per_cell.unwrap_or(app.min_ranked_ms_per_cell);
            set(&mut app.provider.issuer, &change.issuer);
            set(&mut app.provider.audience, &change.audience);
            set(&mut app.provider.jwks_url, &change.jwks_url);
            if providers_overlap(app) { Err(Error::ProvidersOverlap) } else { Ok(()) }
        });
        let app = changed.await?;
        self.refresh_apps().await.map(|()| app)
    }

    /// A provider of that name is replaced.
    pub async fn add_provider(&self, name: &str, provider_name: &str, provider: &Provider) -> Result<App, Error> {
        self.change_app(name, |app| {
            app.named_providers.insert(provider_name.into(), provider.clone());
            if app.named_providers.len() > MOST_PROVIDERS {
                return Err(Error::TooMany { what: "providers", limit: MOST_PROVIDERS });
            }
            if providers_overlap(app) { Err(Error::ProvidersOverlap) } else { Ok(()) }
        })
        .await
    }

    /// Its users keep their players and their tokens.
    pub async fn remove_provider(&self, name: &str, provider_name: &str) -> Result<App, Error> {
        self.change_app(name, |app| app.named_providers.remove(provider_name).map(drop).ok_or(Error::ProviderNotFound))
            .await
    }

    async fn change_app(&self, name: &str, change: impl Fn(&mut App) -> Result<(), Error>) -> Result<App, Error> {
        self.change_apps(|apps| {
            let app =
                apps.iter_mut().find(|app| app.name == name && !app.is_being_deleted).ok_or(Error::AppNotFound)?;
            change(app).map(|()| app.clone())
        })
        .await
    }

    /// A full store takes it too, so that a key can always be revoked.
    pub(super) async fn change_apps<T>(&self, change: impl Fn(&mut Vec<App>) -> Result<T, Error>) -> Result<T, Error> {
        self.write_to(Owner::APPS, RecordKey::Apps, async |transaction| {
            let mut apps: Apps = transaction.get(RecordKey::Apps).await?.unwrap_or_default();
            let outcome = change(&mut apps.0)?;
            transaction.put(RecordKey::Apps, &apps, Apps::KEPT_UNTIL);
            transaction.make_room();
            Ok(outcome)
        })
        .await
    }
}
