//! The part that collections have in exporting, erasing, merging and mending.

use std::sync::Arc;

use async_trait::async_trait;
use play::ids::PlayerId;
use shapes::Result;

use super::Collections;
use super::progress::{AllProgress, PROGRESS, progress_of};
use super::record::{COLLECTION, Closing, Collection, KEPT_UNTIL, entrants_board};
use super::shapes::CollectionRecord;
use super::standings::entrant;
use super::starting::forfeit_ranks;
use crate::leaderboards::posting;
use crate::players::{ACCOUNT, Credential, Export, Merge, PlayerData, PlayerTransaction};
use crate::store::{is_unreadable, unless};

#[async_trait(?Send)]
impl PlayerData for Collections {
    async fn export(self: Arc<Self>, credential: &Credential) -> Result<Export> {
        let AllProgress(mut all) = self.accounts.read(credential, PROGRESS, async |it| progress_of(it).await).await?;
        for progress in &mut all {
            self.forget_lost_games(credential, progress).await?;
        }
        Ok(Export::default().with("collections", Vec::from_iter(all.into_iter().map(CollectionRecord::from))))
    }

    /// Damage holds nothing up, because a leaderboard also drops a gone player's entry when it is read.
    async fn erase(&self, player: PlayerId) -> Result<()> {
        unless(self.update_standings(player, None, None).await, is_unreadable).map(drop)
    }

    async fn merge(&self, merge: &Merge<'_>) -> Result<()> {
        let AllProgress(guests) = merge.read_guest(progress_of).await?;
        let Some(account) = self.accounts.stored(merge.player).await?.filter(|_| !guests.is_empty()) else {
            return Ok(());
        };
        let mut current = Vec::new();
        for progress in guests {
            let Some(collection) = self.find(account.app, &progress.name).await?.filter(|it| it.id == progress.id)
            else {
                continue;
            };
            if collection.is_ranked && collection.closing != Closing::Final {
                let board = entrants_board(collection.owner());
                self.records.commit(posting(board, entrant(merge.player), KEPT_UNTIL, self.records.now())).await?;
            }
            current.push((collection, progress));
        }
        let join = async |transaction: &mut PlayerTransaction<'_>| {
            let mut all = progress_of(transaction).await?;
            for (collection, guests) in &current {
                all.enter(collection).join(guests, collection.has_closed(transaction.now));
            }
            transaction.keep(PROGRESS, &all);
            // The guest may have seen a puzzle before the account began it.
            forfeit_ranks(transaction, &all, |begun, game| begun.outranks(game.created_at)).await
        };
        merge.repeatable_step(join).await
    }

    /// A backup has no leaderboards, and may have an app's list from another moment than its collections.
    async fn mend(&self) -> Result<()> {
        let list = async |id| match self.records.record_of::<Collection>(COLLECTION.owner(id), COLLECTION).await? {
            Some(collection) => self.list_as_stored(collection.app, &collection.name).await,
            None => Ok(()),
        };
        self.records.for_each_owner(COLLECTION, list).await?;
        self.records.for_each_owner(ACCOUNT, async |player| self.update_standings(player, None, None).await).await
    }
}
