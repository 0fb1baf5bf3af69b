//! Making apps, and changing their keys and settings.

use play::ids::{AppId, KeyId};
use shapes::Result;

use super::Apps;
use super::key::AppKey;
use super::provider::providers_overlap;
use super::record::{APP_LIST, APPS_OWNER, App, AppList, Provider, Webhook};
use super::refusals::{APP_EXISTS, APP_NOT_FOUND, PROVIDER_NOT_FOUND, PROVIDERS_OVERLAP, UNKNOWN_KEY, too_many};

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
    pub is_signed_in_only: Option<bool>,
    pub webhook_url: Option<String>,
}

impl Apps {
    pub async fn create_app(&self, name: &str) -> Result<AppKey> {
        let (key, hash) = AppKey::issue(self.records.now());
        self.change_apps(|apps| {
            if apps.iter().any(|app| app.name == name) {
                return Err(APP_EXISTS);
            }
            if apps.len() >= MOST_APPS {
                return Err(too_many("apps", MOST_APPS));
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

    pub async fn add_key(&self, name: &str) -> Result<AppKey> {
        let (key, hash) = AppKey::issue(self.records.now());
        self.change_app(name, |app| {
            app.keys.push(hash.clone());
            if app.keys.len() > MOST_KEYS { Err(too_many("keys", MOST_KEYS)) } else { Ok(()) }
        })
        .await?;
        Ok(key)
    }

    pub async fn revoke_key(&self, name: &str, id: KeyId) -> Result<App> {
        self.change_app(name, |app| {
            let place = app.keys.iter().position(|key| key.id == id).ok_or(UNKNOWN_KEY)?;
            app.keys.remove(place);
            Ok(())
        })
        .await
    }

    pub async fn set_app(&self, name: &str, change: &AppChange) -> Result<App> {
        let set = |setting: &mut Option<String>, new: &Option<String>| {
            *setting = new.clone().or(setting.take()).filter(|text| !text.is_empty());
        };
        let changed = self.change_app(name, |app| {
            app.is_signup_open = change.is_signup_open.unwrap_or(app.is_signup_open);
            app.rate_limit = change.rate_limit.unwrap_or(app.rate_limit);
            app.min_ranked_ms_per_cell = change.min_ranked_ms_per_cell.unwrap_or(app.min_ranked_ms_per_cell);
            app.is_signed_in_only = change.is_signed_in_only.unwrap_or(app.is_signed_in_only);
            if let Some(url) = change.webhook_url.clone() {
                // The secret stays, so that a receiver can move without a gap.
                let secret = app.webhook.take().map_or_else(rand::random, |old| old.secret);
                app.webhook = (!url.is_empty()).then(|| Webhook { url, secret, revision: rand::random() });
            }
            set(&mut app.provider.issuer, &change.issuer);
            set(&mut app.provider.audience, &change.audience);
            set(&mut app.provider.jwks_url, &change.jwks_url);
            if providers_overlap(app) { Err(PROVIDERS_OVERLAP) } else { Ok(()) }
        });
        let app = changed.await?;
        self.refresh_apps().await.map(|()| app)
    }

    /// A provider of that name is replaced.
    pub async fn add_provider(&self, name: &str, provider_name: &str, provider: &Provider) -> Result<App> {
        self.change_app(name, |app| {
            app.named_providers.insert(provider_name.into(), provider.clone());
            if app.named_providers.len() > MOST_PROVIDERS {
                return Err(too_many("providers", MOST_PROVIDERS));
            }
            if providers_overlap(app) { Err(PROVIDERS_OVERLAP) } else { Ok(()) }
        })
        .await
    }

    /// Its users keep their players and their tokens.
    pub async fn remove_provider(&self, name: &str, provider_name: &str) -> Result<App> {
        self.change_app(name, |app| app.named_providers.remove(provider_name).map(drop).ok_or(PROVIDER_NOT_FOUND)).await
    }

    async fn change_app(&self, name: &str, change: impl Fn(&mut App) -> Result<()>) -> Result<App> {
        self.change_apps(|apps| {
            let app = apps.iter_mut().find(|app| app.name == name && !app.is_being_deleted).ok_or(APP_NOT_FOUND)?;
            change(app).map(|()| app.clone())
        })
        .await
    }

    /// A full store takes it too, so that a key can always be revoked.
    pub async fn change_apps<T: 'static>(&self, change: impl Fn(&mut Vec<App>) -> Result<T>) -> Result<T> {
        self.records
            .write_to(APPS_OWNER, APP_LIST, async |transaction| {
                let mut apps: AppList = transaction.get(APP_LIST).await?.unwrap_or_default();
                let outcome = change(&mut apps.0)?;
                transaction.put(APP_LIST, &apps, AppList::KEPT_UNTIL);
                transaction.make_room();
                Ok(outcome)
            })
            .await
    }
}
