//! Makes a restored store agree with itself. A backup copies one owner after another while people play, so two records
//! that name each other may be from different moments. Every step here is safe to repeat.

use std::cell::RefCell;

use futures_util::{StreamExt, TryStreamExt, stream};
use play::ids::{ClubId, PlayerId};

use super::{Error, Service};
use crate::store::record::Account;
use crate::store::{Owner, OwnerKind, RecordKey};

const OWNERS_AT_ONCE: usize = 32;

/// How many of the restored players are gone.
pub struct Mended {
    /// Guests whose games are in the account that they joined while the backup ran.
    pub merged: u64,
    /// Players of an app that was deleted while the backup ran.
    pub deleted: u64,
}

impl Service {
    /// No server may be using the store.
    pub async fn mend_store(&self) -> Result<Mended, Error> {
        let count_players =
            async || Ok::<_, Error>(self.store.owners(OwnerKind::Player, usize::MAX).await?.len() as u64);
        let restored = count_players().await?;
        let apps = match self.apps().await {
            Err(Error::UnreadableRecord { .. }) => return Ok(Mended { merged: 0, deleted: 0 }),
            apps => apps?.0,
        };
        self.refresh_apps().await?;
        self.delete_owners_of(|app| apps.iter().all(|known| known.id != app)).await?;
        let with_an_app = count_players().await?;

        // Merges come first, because they change who is in a club or a room.
        let frozen = RefCell::new(Vec::new());
        self.for_each_owner(OwnerKind::Player, async |owner| {
            let player = PlayerId(owner.id());
            let Some(account) = self.record_of::<Account>(player, RecordKey::Account).await? else { return Ok(()) };
            frozen.borrow_mut().extend(account.is_being_merged.then_some(player));
            if self.shared.apps.with_id(account.app).is_some() {
                self.mend_merges(player, &account).await
            } else {
                Ok(())
            }
        })
        .await?;
        for guest in frozen.into_inner() {
            skip_unreadable(guest.into(), self.mend_frozen_guest(guest).await)?;
        }
        self.for_each_owner(OwnerKind::Club, async |owner| self.mend_club(ClubId(owner.id())).await).await?;
        self.mend_rooms().await?;
        Ok(Mended { merged: with_an_app - count_players().await?, deleted: restored - with_an_app })
    }

    /// An owner whose records cannot be read holds up no other.
    pub(super) async fn for_each_owner(
        &self,
        kind: OwnerKind,
        visit: impl AsyncFn(Owner) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let owners = stream::iter(self.store.owners(kind, usize::MAX).await?);
        let visits = owners.map(async |owner| skip_unreadable(owner, visit(owner).await));
        visits.buffer_unordered(OWNERS_AT_ONCE).try_collect().await
    }
}

fn skip_unreadable(owner: Owner, outcome: Result<(), Error>) -> Result<(), Error> {
    match outcome {
        Err(Error::UnreadableRecord { cause, .. }) => {
            log::warn!("a record of {owner} {cause}, and is left as it is");
            Ok(())
        }
        outcome => outcome,
    }
}
