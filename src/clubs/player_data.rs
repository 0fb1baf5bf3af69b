//! The part that clubs have in exporting, erasing, merging and mending.

use std::sync::Arc;

use async_trait::async_trait;
use play::ids::{ClubId, PlayerId};
use shapes::Result;

use super::Clubs;
use super::record::{CLUB, MEMBERSHIPS, Memberships};
use crate::outbox::{Consumer, Task};
use crate::players::{ACCOUNT, Credential, Export, Merge, PlayerData};
use crate::store::Owner;

#[async_trait(?Send)]
impl PlayerData for Clubs {
    async fn export(self: Arc<Self>, credential: &Credential) -> Result<Export> {
        Ok(Export::default().with("clubs", self.clubs(credential).await?))
    }

    async fn erase(&self, player: PlayerId) -> Result<()> {
        for membership in self.records.what_is_readable::<Memberships>(ACCOUNT.owner(player.0), MEMBERSHIPS).await?.0 {
            self.drop_members(membership.club, &[player]).await?;
        }
        Ok(())
    }

    async fn merge(&self, merge: &Merge<'_>) -> Result<()> {
        let theirs: Option<Memberships> = merge.read_guest(async |guest| guest.get(MEMBERSHIPS).await).await?;
        for membership in theirs.unwrap_or_default().0 {
            self.take_place_in(membership.club, &merge.account, merge.guest, merge.player).await?;
        }
        Ok(())
    }

    async fn mend(&self) -> Result<()> {
        self.records.for_each_owner(CLUB, async |id| self.mend_club(id).await).await
    }
}

#[async_trait(?Send)]
impl Consumer for Clubs {
    async fn perform(&self, owner: Owner, task: Task) -> Result<()> {
        match task {
            Task::CheckMember(player) if owner.root() == CLUB => {
                self.named_members(ClubId(owner.id()), &[player]).await.map(drop)
            }
            _ => Ok(()),
        }
    }
}
