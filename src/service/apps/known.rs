//! Every server keeps all apps at hand, so that no request makes a round trip for its own.

use std::collections::BTreeMap;
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};
use std::time::Duration;

use play::ids::{AppId, KeyId};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

use crate::service::commit::retry;
use crate::service::{AppKey, Error, Service, Visitor};
use crate::store::record::{App, Apps};
use crate::store::{Owner, RecordKey};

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
    pub(in crate::service) fn opened_by(&self, key: &AppKey) -> Option<Arc<App>> {
        self.index().by_key.get(&key.id).filter(|app| key.opens(app)).cloned()
    }

    pub(in crate::service) fn has_key(&self, id: KeyId) -> bool {
        self.index().by_key.contains_key(&id)
    }

    pub(in crate::service) fn with_id(&self, id: AppId) -> Option<Arc<App>> {
        self.index().by_id.get(&id).cloned()
    }

    fn index(&self) -> RwLockReadGuard<'_, Index> {
        self.index.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// Says whether an app or a key has gone.
    fn set(&self, Apps(apps): Apps) -> bool {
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

impl Service {
    /// After this, the server knows every change that was made before it.
    pub async fn refresh_apps(&self) -> Result<(), Error> {
        let asked = Instant::now();
        retry::within_deadline(async {
            let mut last_read = self.shared.apps.last_read.lock().await;
            if last_read.is_none_or(|began| began < asked) {
                sleep_until(last_read.map_or(asked, |began| began + SHORTEST_GAP)).await;
                let began = Instant::now();
                if self.shared.apps.set(self.apps().await?) {
                    self.shared.streams.wake_all();
                }
                *last_read = Some(began);
            }
            Ok(())
        })
        .await
    }

    /// As the store has them, with those that are being deleted.
    pub async fn apps(&self) -> Result<Apps, Error> {
        Ok(self.record_of(Owner::APPS, RecordKey::Apps).await?.unwrap_or_default())
    }

    pub(in crate::service) async fn app_with_id(&self, id: AppId) -> Result<Option<Arc<App>>, Error> {
        self.find_app(|apps| apps.with_id(id)).await
    }

    /// The app of the visitor's key or token, or else the one that they name. A token that is no good counts as none.
    pub async fn app_of(&self, visitor: &Visitor, name: Option<&str>) -> Result<Arc<App>, Error> {
        if let Some(app) = &visitor.key {
            return Ok(Arc::clone(app));
        }
        if let Some(credential) = &visitor.player {
            match self.read(credential, RecordKey::Account, async |player| Ok(Arc::clone(&player.app))).await {
                Err(Error::Unauthorized) => {}
                found => return found,
            }
        }
        let named = |apps: &KnownApps| match name {
            Some(name) => apps.index().by_id.values().find(|app| app.name == name).cloned(),
            None => apps.with_id(AppId::default()),
        };
        self.find_app(named).await?.ok_or(Error::AppNotFound)
    }

    /// An app can be used as soon as it is made.
    async fn find_app(&self, find: impl Fn(&KnownApps) -> Option<Arc<App>>) -> Result<Option<Arc<App>>, Error> {
        match find(&self.shared.apps) {
            None => Box::pin(self.refresh_apps()).await.map(|()| find(&self.shared.apps)),
            found => Ok(found),
        }
    }
}
