//! Removes an app with all that it owns, in steps that are safe to repeat.

use std::time::Duration;

use play::ids::{AppId, PlayerId};
use shapes::Result;

use super::Features;
use crate::apps::{APP_NOT_FOUND, DEFAULT_APP_STAYS};
use crate::clubs::CLUB;
use crate::collections::{COLLECTION, COLLECTION_NAMES};
use crate::daily::DAILY_PUZZLE;
use crate::feed::FEED_HEAD;
use crate::players::{ACCOUNT, Farewell};
use crate::rooms::{LOBBY, ROOM};
use crate::solve_times::SOLVE_TIMES;
use crate::webhooks::WEBHOOK_PROGRESS;

/// By then every server has heard, and has finished the requests that it had begun.
const UNTIL_SERVERS_KNOW: Duration = Duration::from_secs(5);

impl Features {
    pub async fn delete_app(&self, name: &str) -> Result<()> {
        let mark = self.apps.change_apps(|apps| match apps.iter_mut().find(|app| app.name == name) {
            Some(app) if app.id == AppId::default() => Err(DEFAULT_APP_STAYS),
            Some(app) => {
                app.is_being_deleted = true;
                Ok(app.id)
            }
            None => Err(APP_NOT_FOUND),
        });
        let app = mark.await?;
        tokio::time::sleep(UNTIL_SERVERS_KNOW).await;
        self.delete_owners_of(|of| of == app).await?;
        self.apps
            .change_apps(|apps| {
                apps.retain(|known| known.id != app);
                Ok(())
            })
            .await
    }

    /// Deletes all that belongs to the apps that are `chosen`.
    pub async fn delete_owners_of(&self, chosen: impl Fn(AppId) -> bool) -> Result<()> {
        // Erasing a player visits their clubs and rooms, and then their leaderboards, so players go between those.
        for root in [
            CLUB,
            LOBBY,
            ROOM,
            ACCOUNT,
            DAILY_PUZZLE,
            COLLECTION,
            COLLECTION_NAMES,
            SOLVE_TIMES,
            WEBHOOK_PROGRESS,
            FEED_HEAD,
        ] {
            let delete = async |id| match self.records.app_of(root.owner(id)).await?.filter(|&app| chosen(app)) {
                None => Ok(()),
                Some(_) if root == ACCOUNT => {
                    self.accounts.erase(PlayerId(id), Farewell::Unsaid, |_| true).await.map(drop)
                }
                Some(_) if root == COLLECTION => self.collections.delete_owner(root.owner(id)).await.map(drop),
                Some(_) => {
                    self.records.delete_listed(root.owner(id)).await?;
                    self.records.delete_owner(root.owner(id)).await
                }
            };
            self.records.for_each_owner(root, delete).await?;
        }
        Ok(())
    }
}
