//! The part that unfinished merges have in erasing, merging and mending.

use std::cell::RefCell;
use std::sync::Arc;

use async_trait::async_trait;
use play::ids::{GameId, PlayerId};
use shapes::Result;

use super::SignIn;
use crate::outbox::Task;
use crate::players::{ACCOUNT, Credential, Export, Farewell, MERGES, Merge, MergeStage, Merges, PlayerData};
use crate::store::{is_unreadable, unless};

#[async_trait(?Send)]
impl PlayerData for SignIn {
    /// The external id is a part of the profile.
    async fn export(self: Arc<Self>, _: &Credential) -> Result<Export> {
        Ok(Export::default())
    }

    /// A guest who was on their way into the account goes with it.
    async fn erase(&self, player: PlayerId) -> Result<()> {
        for guest in self.records.what_is_readable::<Merges>(ACCOUNT.owner(player.0), MERGES).await?.unfinished() {
            self.accounts.erase(guest, Farewell::Deleted, |account| account.is_being_merged).await?;
        }
        Ok(())
    }

    /// The first step copies nothing. It lets a later sign-in find the guest, and the outbox finish once the guest is gone.
    async fn merge(&self, merge: &Merge<'_>) -> Result<()> {
        merge
            .step(MergeStage::GamesUpTo(GameId([0; 12])), async |transaction| {
                transaction.posts.fallbacks.push(Task::Merge { guest: merge.guest, account: merge.player });
                Ok(())
            })
            .await
    }

    async fn mend(&self) -> Result<()> {
        self.records.for_each_owner(ACCOUNT, async |player| self.accounts.restore_link(player).await).await?;
        let frozen = RefCell::new(Vec::new());
        let mend = async |player| {
            let Some(account) = self.accounts.stored(player).await? else { return Ok(()) };
            frozen.borrow_mut().extend(account.is_being_merged.then_some(player));
            if self.apps.known.with_id(account.app).is_some() {
                self.mend_merges(player, &account).await
            } else {
                Ok(())
            }
        };
        self.records.for_each_owner(ACCOUNT, mend).await?;
        for guest in frozen.into_inner() {
            unless(self.mend_frozen_guest(guest).await, is_unreadable)?;
        }
        Ok(())
    }
}
