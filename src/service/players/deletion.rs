//! Removes all that is stored about a player, in steps that are safe to repeat.

use play::ids::PlayerId;

use crate::service::commit::retry;
use crate::service::{Credential, Error, Service};
use crate::store::record::{Account, Memberships, Merges, Record};
use crate::store::{Commit, Listing, ListingRange, Owner, RecordKey};

const GAMES_PER_COMMIT: usize = 200;

impl Service {
    pub async fn delete_player(&self, credential: &Credential) -> Result<(), Error> {
        let now = self.shared.clock.now();
        // Another request may have begun, and may never get further.
        let may =
            |it: &Account| credential.opens(it) && (it.is_being_deleted || !(it.is_gone(now) || it.is_being_merged));
        self.with_player(credential, async |player| {
            self.erase(player, may).await?.then_some(()).ok_or(Error::Unauthorized)
        })
        .await
    }

    /// False unless there is such a player and `may` agrees. A mark first fails every other commit. The account,
    /// with the tokens, goes last, so that a retry can finish.
    pub(in crate::service) async fn erase(
        &self,
        player: PlayerId,
        may: impl Fn(&Account) -> bool,
    ) -> Result<bool, Error> {
        let marking = self.write_to(player, RecordKey::Account, async |transaction| {
            let account = transaction.get::<Account>(RecordKey::Account).await?.filter(&may);
            if let Some(account) = account.clone().filter(|account| !account.is_being_deleted) {
                let marked = Account { is_being_deleted: true, display_name: None, ..account };
                transaction.put(RecordKey::Account, &marked, marked.kept_until);
                transaction.make_room();
            }
            Ok(account)
        });
        let Some(account) = marking.await? else { return Ok(false) };
        for membership in self.what_is_readable::<Memberships>(player, RecordKey::Memberships).await?.0 {
            self.drop_members(membership.club, &[player]).await?;
        }
        self.forget_in_rooms(player).await?;
        match self.update_leaderboards(player).await {
            // A leaderboard also drops a gone player's entry when it is read.
            Err(Error::UnreadableRecord { .. }) => {}
            updated => updated?,
        }
        for guest in self.what_is_readable::<Merges>(player, RecordKey::Merges).await?.unfinished() {
            Box::pin(self.erase(guest, is_being_merged as fn(&Account) -> bool)).await?;
        }
        self.delete_games(player).await?;
        if let Some(identity) = &account.identity {
            self.unlink(Owner::link(account.app, &identity.external_id), player).await?;
        }
        self.delete_owner(player.into()).await.map(|()| true)
    }

    /// Damage must not keep a player from leaving.
    pub(in crate::service) async fn what_is_readable<R: Record + Default>(
        &self,
        player: PlayerId,
        key: RecordKey,
    ) -> Result<R, Error> {
        match self.record_of(player, key).await {
            Err(Error::UnreadableRecord { .. }) => Ok(R::default()),
            read => Ok(read?.unwrap_or_default()),
        }
    }

    async fn delete_games(&self, player: PlayerId) -> Result<(), Error> {
        let everything = [ListingRange::everything()];
        loop {
            let unlisted =
                retry::until_answered(|| self.store.list(player.into(), &everything, GAMES_PER_COMMIT)).await?;
            if unlisted.is_empty() {
                return Ok(());
            }
            let deletes = unlisted.iter().map(Listing::key).collect();
            let commit = Commit { deletes, unlisted, makes_room: true, ..Commit::new(player, self.shared.clock.now()) };
            retry::until_answered(|| self.store.commit(commit.clone())).await?;
        }
    }
}

fn is_being_merged(account: &Account) -> bool {
    account.is_being_merged
}
