//! Every server keeps all apps at hand, so that no request makes a round trip for its own.

use std::collections::BTreeMap;
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};
use std::time::Duration;

use play::ids::{AppId, KeyId};
use shapes::Result;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

use super::Apps;
use super::key::AppKey;
use super::record::{APP_LIST, APPS_OWNER, App, AppList};
use super::refusals::APP_NOT_FOUND;
use crate::store::retry;

/// However many callers name an app or a key that is not there.
const SHORTEST_GAP: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct KnownApps {
    index: RwLock<Index>,
    /// When the last read that succeeded began.
    last_read: Mutex<Option<Instant>>,
}

#[derive(Default)]
struct Index {
    by_id: BTreeMap<AppId, Arc<App>>,
    by_key: BTreeMap<KeyId, Arc<App>>,
}

impl KnownApps {
    pub fn opened_by(&self, key: &AppKey) -> Option<Arc<App>> {
        self.index().by_key.get(&key.id).filter(|app| key.opens(app)).cloned()
    }

    pub fn has_key(&self, id: KeyId) -> bool {
        self.index().by_key.contains_key(&id)
    }

    pub fn with_id(&self, id: AppId) -> Option<Arc<App>> {
        self.index().by_id.get(&id).cloned()
    }

    pub fn all(&self) -> Vec<Arc<App>> {
        self.index().by_id.values().cloned().collect()
    }

    fn index(&self) -> RwLockReadGuard<'_, Index> {
        self.index.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// Says whether an app or a key has gone.
    fn set(&self, AppList(apps): AppList) -> bool {
        let mut index = Index::default();
        for app in apps.into_iter().filter(|app| !app.is_being_deleted).map(Arc::new) {
            index.by_key.extend(app.keys.iter().map(|key| (key.id, Arc::clone(&app))));
            index.by_id.insert(app.id, app);
        }
        let mut known = self.index.write().unwrap_or_else(PoisonError::into_inner);
        let old = std::mem::replace(&mut *known, index);
        old.by_id.keys().any(|id| !known.by_id.contains_key(id))
            || old.by_key.keys().any(|id| !known.by_key.contains_key(id))
    }
}

impl Apps {
    /// After this, the server knows every change that was made before it.
    pub async fn refresh_apps(&self) -> Result<()> {
        let asked = Instant::now();
        retry::within_deadline(async {
            let mut last_read = self.known.last_read.lock().await;
            if last_read.is_none_or(|began| began < asked) {
                sleep_until(last_read.map_or(asked, |began| began + SHORTEST_GAP)).await;
                let began = Instant::now();
                if self.known.set(self.apps().await?) {
                    self.losses.notify_one();
                }
                *last_read = Some(began);
            }
            Ok(())
        })
        .await
    }

    /// As the store has them, with those that are being deleted.
    pub async fn apps(&self) -> Result<AppList> {
        Ok(self.records.record_of(APPS_OWNER, APP_LIST).await?.unwrap_or_default())
    }

    pub async fn app_with_id(&self, id: AppId) -> Result<Option<Arc<App>>> {
        self.find_app(|apps| apps.with_id(id)).await
    }

    pub fn name_of(&self, app: AppId) -> Result<String> {
        Ok(self.known.with_id(app).ok_or(APP_NOT_FOUND)?.name.clone())
    }

    /// Without a name, it is the app `default`.
    pub async fn app_named(&self, name: Option<&str>) -> Result<Arc<App>> {
        let named = |apps: &KnownApps| match name {
            Some(name) => apps.index().by_id.values().find(|app| app.name == name).cloned(),
            None => apps.with_id(AppId::default()),
        };
        self.find_app(named).await?.ok_or(APP_NOT_FOUND)
    }

    /// An app can be used as soon as it is made.
    async fn find_app(&self, find: impl Fn(&KnownApps) -> Option<Arc<App>>) -> Result<Option<Arc<App>>> {
        match find(&self.known) {
            None => Box::pin(self.refresh_apps()).await.map(|()| find(&self.known)),
            found => Ok(found),
        }
    }
}
