//! Merges that the records contradict each other about.
//!
//! A backup copies a guest and their account at different moments. And an earlier release could mark a merge as
//! finished although another account had taken the guest, so that mark alone proves nothing of a guest who exists.

use play::PastAttempt;
use play::ids::{AppId, GameId, PlayerId};
use shapes::Result;

use super::SignIn;
use crate::players::{ACCOUNT, Account, Credential, External, MERGES, MergeStage, Merges, history_of};

impl SignIn {
    /// For a merge that has been read as finished. A guest is erased before that is noted, so one who exists disproves it.
    pub(super) async fn drop_false_mark(&self, user: &External, player: PlayerId, guest: PlayerId) -> Result<()> {
        match self.accounts.stored(guest).await? {
            Some(_) => self.replace_finished_mark(user.app, player, guest, None).await,
            None => Ok(()),
        }
    }

    /// Finishes every merge that a restored account has begun, and removes the marks of those that never happened.
    pub async fn mend_merges(&self, player: PlayerId, account: &Account) -> Result<()> {
        let Some(user) = account.external_id().map(|id| External::new(account.app, id)) else { return Ok(()) };
        let Merges(merges) = self.records.what_is_readable(ACCOUNT.owner(player.0), MERGES).await?;
        for (guest, stage) in merges {
            match self.accounts.stored(guest).await? {
                None if stage == MergeStage::Finished => continue,
                None => {}
                Some(found)
                    if stage == MergeStage::Finished && !self.has_taken_in(&user, player, guest, &found).await? =>
                {
                    self.replace_finished_mark(user.app, player, guest, None).await?;
                    continue;
                }
                // The guest was copied before the merge had got as far as the account says.
                Some(_) => {
                    self.change_guest(guest, |it| {
                        (it.identity, it.is_being_merged) = (Some(user.identity(None)), true)
                    })
                    .await?;
                    self.replace_finished_mark(user.app, player, guest, Some(MergeStage::Joined)).await?;
                }
            }
            self.merge_guest(&user, player, guest).await?;
        }
        Ok(())
    }

    /// For a guest who was copied during their merge, after their account. Without that account, they play on.
    pub async fn mend_frozen_guest(&self, guest: PlayerId) -> Result<()> {
        let Some(frozen) = self.accounts.stored(guest).await? else {
            return Ok(());
        };
        if let Some(user) = frozen.identity.map(|identity| External::new(frozen.app, &identity.external_id))
            && let Some(player) = self.accounts.linked_player(&user).await?.filter(|&player| player != guest)
        {
            self.drop_false_mark(&user, player, guest).await?;
            return self.merge_guest(&user, player, guest).await;
        }
        self.change_guest(guest, |it| it.is_being_merged = false).await
    }

    /// Whether the account really has what the guest had. A guest of whom it has nothing is kept, which doubles nothing.
    async fn has_taken_in(&self, user: &External, player: PlayerId, guest: PlayerId, found: &Account) -> Result<bool> {
        if found.external_id().is_some() || found.is_being_merged {
            return Ok(found.is_being_merged && user.has_claimed(found));
        }
        let ((own_games, own_history), (games, history)) =
            (self.played_by(player).await?, self.played_by(guest).await?);
        let is_own =
            |past: &PastAttempt| own_history.iter().any(|it| (&it.source, it.summary) == (&past.source, past.summary));
        Ok(games.iter().any(|game| own_games.contains(game)) || history.iter().any(is_own))
    }

    async fn played_by(&self, player: PlayerId) -> Result<(Vec<GameId>, Vec<PastAttempt>)> {
        let listings = self.records.listings(ACCOUNT.owner(player.0), usize::MAX).await?;
        let history = self
            .records
            .read_from(ACCOUNT.owner(player.0), ACCOUNT, async |transaction| history_of(transaction).await)
            .await?;
        Ok((listings.iter().map(|listing| GameId(listing.id)).collect(), history))
    }

    async fn replace_finished_mark(
        &self,
        app: AppId,
        player: PlayerId,
        guest: PlayerId,
        stage: Option<MergeStage>,
    ) -> Result<()> {
        self.accounts
            .write(&Credential::Support(app, player), MERGES, async |transaction| {
                let mut merges: Merges = transaction.get(MERGES).await?.unwrap_or_default();
                if merges.stage_of(guest) == Some(MergeStage::Finished) {
                    merges.remove(guest);
                    stage.into_iter().for_each(|stage| merges.set(guest, stage));
                    transaction.keep(MERGES, &merges);
                }
                Ok(())
            })
            .await
    }

    /// Leaves somebody alone who has become an account.
    async fn change_guest(&self, guest: PlayerId, change: impl Fn(&mut Account)) -> Result<()> {
        self.records
            .write_to(ACCOUNT.owner(guest.0), ACCOUNT, async |transaction| {
                let found: Option<Account> = transaction.get(ACCOUNT).await?;
                if let Some(mut account) = found.filter(|it| it.external_id().is_none()) {
                    change(&mut account);
                    transaction.put(ACCOUNT, &account, account.kept_until);
                }
                Ok(())
            })
            .await
    }
}
