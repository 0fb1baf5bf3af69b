//! Makes a restored store agree with itself. Every step is safe to repeat.

use shapes::{Problem, Result};

use super::Features;
use crate::apps::AppList;
use crate::players::{ACCOUNT, Farewell};
use crate::store::{is_unreadable, unless};

/// How many of the restored players are gone.
pub struct Mended {
    /// Guests whose games are in the account that they joined while the backup ran.
    pub merged: u64,
    /// Players who, or whose app, were being deleted while the backup ran.
    pub deleted: u64,
}

impl Features {
    /// No server may be using the store.
    pub async fn mend_store(&self) -> Result<Mended> {
        let count_players =
            async || Ok::<_, Problem>(self.records.store.owners(ACCOUNT, usize::MAX).await?.len() as u64);
        let restored = count_players().await?;
        if let Some(AppList(apps)) = unless(self.apps.apps().await, is_unreadable)? {
            self.apps.refresh_apps().await?;
            self.delete_owners_of(|app| apps.iter().all(|known| known.id != app)).await?;
        }
        let finish_deleting =
            async |player| self.accounts.erase(player, Farewell::Deleted, |it| it.is_being_deleted).await.map(drop);
        self.records.for_each_owner(ACCOUNT, finish_deleting).await?;
        let not_deleted = count_players().await?;
        for feature in self.accounts.features.all() {
            feature.mend().await?;
        }
        self.outbox.mend().await?;
        Ok(Mended { merged: not_deleted - count_players().await?, deleted: restored - not_deleted })
    }
}
