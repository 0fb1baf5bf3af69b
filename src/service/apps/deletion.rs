//! Removes an app with all that it owns, in steps that are safe to repeat.

use std::time::Duration;

use play::ids::{AppId, PlayerId};

use crate::service::{Error, Service};
use crate::store::record::{Account, Club, Lobby, SavedRoom};
use crate::store::{Owner, OwnerKind, RecordKey};

/// By then every server has heard, and has finished the requests that it had begun.
const UNTIL_SERVERS_KNOW: Duration = Duration::from_secs(5);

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
        self.delete_owners_of(|of| of == app).await?;
        self.change_apps(|apps| {
            apps.retain(|known| known.id != app);
            Ok(())
        })
        .await
    }

    /// Deletes all that belongs to the apps that are `chosen`.
    pub(in crate::service) async fn delete_owners_of(&self, chosen: impl Fn(AppId) -> bool) -> Result<(), Error> {
        use OwnerKind::{Club, Counts, Daily, Lobby, Player, Room};
        for kind in [Club, Lobby, Room, Player, Daily, Counts] {
            self.for_each_owner(kind, async |owner| match self.app_owning(owner).await?.filter(|&app| chosen(app)) {
                None => Ok(()),
                Some(_) if kind == Player => self.erase(PlayerId(owner.id()), |_| true).await.map(drop),
                Some(_) => self.delete_owner(owner).await,
            })
            .await?;
        }
        Ok(())
    }

    async fn app_owning(&self, owner: Owner) -> Result<Option<AppId>, Error> {
        match owner.kind() {
            OwnerKind::Player => {
                self.record_of::<Account>(owner, RecordKey::Account).await.map(|it| it.map(|it| it.app))
            }
            OwnerKind::Club => self.record_of::<Club>(owner, RecordKey::Club).await.map(|it| it.map(|it| it.app)),
            OwnerKind::Lobby => self.record_of::<Lobby>(owner, RecordKey::Lobby).await.map(|it| it.map(|it| it.app)),
            OwnerKind::Room => self.record_of::<SavedRoom>(owner, RecordKey::Room).await.map(|it| it.map(|it| it.app)),
            _ => Ok(Some(owner.app_in_id())),
        }
    }
}
