//! Removes an app with all that it owns, in steps that are safe to repeat.

use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};

use crate::ids::{AppId, PlayerId};
use crate::service::{Error, Service};
use crate::store::record::{Account, Club, Lobby, SavedRoom};
use crate::store::{Owner, OwnerKind, RecordKey};

/// By then every server has heard, and has finished the requests that it had begun.
const UNTIL_SERVERS_KNOW: Duration = Duration::from_secs(5);
const OWNERS_AT_ONCE: usize = 32;

impl Service {
    pub async fn delete_app(&self, name: &str) -> Result<(), Error> {
        let mark = self.change_apps(|apps| match apps.iter_mut().find(|app| app.name == name) {
            Some(app) if app.id == AppId::default() => Err(Error::DefaultAppStays),
            Some(app) => {
                app.is_being_deleted = true;
                Ok(app.id)
            }
            None => Err(Error::AppNotFound),
        });
        let app = mark.await?;
        tokio::time::sleep(UNTIL_SERVERS_KNOW).await;
        for kind in
            [OwnerKind::Club, OwnerKind::Lobby, OwnerKind::Room, OwnerKind::Player, OwnerKind::Daily, OwnerKind::Counts]
        {
            let owners = stream::iter(self.store.owners(kind, usize::MAX).await?);
            owners
                .map(|owner| self.delete_if_of(app, owner))
                .buffer_unordered(OWNERS_AT_ONCE)
                .try_collect::<()>()
                .await?;
        }
        self.change_apps(|apps| {
            apps.retain(|known| known.id != app);
            Ok(())
        })
        .await
    }

    async fn delete_if_of(&self, app: AppId, owner: Owner) -> Result<(), Error> {
        let its_app = match owner.kind() {
            OwnerKind::Player => {
                self.record_of::<Account>(owner, RecordKey::Account).await.map(|it| it.map(|it| it.app))
            }
            OwnerKind::Club => self.record_of::<Club>(owner, RecordKey::Club).await.map(|it| it.map(|it| it.app)),
            OwnerKind::Lobby => self.record_of::<Lobby>(owner, RecordKey::Lobby).await.map(|it| it.map(|it| it.app)),
            OwnerKind::Room => self.record_of::<SavedRoom>(owner, RecordKey::Room).await.map(|it| it.map(|it| it.app)),
            _ => Ok(owner.is_within(app).then_some(app)),
        };
        match its_app {
            Ok(its_app) if its_app != Some(app) => Ok(()),
            Ok(_) if owner.kind() == OwnerKind::Player => self.erase(PlayerId(owner.id()), |_| true).await.map(drop),
            Ok(_) => self.delete_owner(owner).await,
            Err(Error::UnreadableRecord { cause, .. }) => {
                log::warn!("{owner} {cause}, and is left as it is");
                Ok(())
            }
            Err(error) => Err(error),
        }
    }
}
