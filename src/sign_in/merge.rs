//! A guest joins an account. The two share no commit, so the guest is first frozen, then copied in steps that the
//! account records, and erased only at the end.

use std::time::Duration;

use async_trait::async_trait;
use play::ids::PlayerId;
use shapes::Result;
use tokio::time::{Instant, sleep};

use super::SignIn;
use super::refusals::NOT_A_GUEST;
use crate::outbox::{Consumer, Posts, Task};
use crate::players::{
    ACCOUNT, Account, Credential, External, Farewell, MERGES, Merge, MergeStage, Merges, PLAYER_BUSY, PLAYER_NOT_FOUND,
    Token,
};
use crate::store::{Owner, unless};

/// A sign-in that has claimed a guest and got no further in this time has been given up.
const CLAIM_TIMEOUT: Duration = Duration::from_secs(3);
const BETWEEN_LOOKS_AT_CLAIM: Duration = Duration::from_millis(25);

enum Claim {
    Made,
    /// The token is that of the external id's account.
    NotNeeded,
    /// Another sign-in has claimed the guest, and has not finished.
    Contested,
}

impl SignIn {
    /// Binds the token's guest to the external id, and lets them play on. `None` if the token is that id's already.
    ///
    /// Of two sign-ins with one guest, the second waits for the first. If it takes over, the first fails at its next step.
    pub(super) async fn claim_guest(&self, external: &External, token: &Token) -> Result<Option<PlayerId>> {
        let deadline = Instant::now() + CLAIM_TIMEOUT;
        loop {
            match self.try_claim(external, token, Instant::now() >= deadline).await {
                Ok(Claim::Made) => return Ok(Some(token.player)),
                Ok(Claim::NotNeeded) => return Ok(None),
                Ok(Claim::Contested) => sleep(BETWEEN_LOOKS_AT_CLAIM).await,
                Err(error) if error == NOT_A_GUEST && self.has_merged(external, token.player).await? => {
                    return Ok(None);
                }
                Err(error) => return Err(error),
            }
        }
    }

    async fn try_claim(&self, external: &External, token: &Token, takes_over: bool) -> Result<Claim> {
        self.records
            .write_to(ACCOUNT.owner(token.player.0), ACCOUNT, async |transaction| {
                let account: Option<Account> = transaction.get(ACCOUNT).await?;
                let is_open = |it: &Account| token.opens(it) && it.app == external.app && !it.is_gone(transaction.now);
                let mut account = account.filter(is_open).ok_or(NOT_A_GUEST)?;
                if external.has_claimed(&account) {
                    return Ok(if account.external_id().is_none() { Claim::Made } else { Claim::NotNeeded });
                }
                if account.external_id().is_some() || account.is_being_merged {
                    return Err(NOT_A_GUEST);
                }
                if account.identity.is_some() && !takes_over {
                    return Ok(Claim::Contested);
                }
                account.identity = Some(external.identity(None));
                transaction.put(ACCOUNT, &account, account.kept_until);
                Ok(Claim::Made)
            })
            .await
    }

    /// Moves all that the `guest` has to the account `player`. It can be cut off anywhere and run again.
    pub(super) async fn merge_guest(&self, external: &External, player: PlayerId, guest: PlayerId) -> Result<()> {
        let merge =
            Merge { accounts: &self.accounts, account: Credential::Support(external.app, player), player, guest };
        let is_the_guest = |it: &Account| external.has_claimed(it) && it.external_id().is_none();
        let freeze = self.records.write_to(ACCOUNT.owner(guest.0), ACCOUNT, async |transaction| {
            let found: Option<Account> = transaction.get(ACCOUNT).await?;
            let Some(found) = found.filter(|it| is_the_guest(it) && !it.is_being_deleted) else { return Ok(false) };
            if !found.is_being_merged {
                transaction.put(ACCOUNT, &Account { is_being_merged: true, ..found }, found.kept_until);
                let fallbacks = vec![Task::Merge { guest, account: player }];
                Posts { fallbacks, ..Posts::default() }.add_to(transaction).await?;
            }
            Ok(true)
        });
        let copy = async {
            if freeze.await? {
                for feature in self.accounts.features.all() {
                    feature.merge(&merge).await?;
                }
            } else if !self.has_begun_merge(player, guest).await? {
                // Another sign-in has taken the guest, or they have deleted themselves.
                return Err(NOT_A_GUEST);
            }
            self.accounts.erase(guest, Farewell::MergedInto(player), is_the_guest).await?;
            merge
                .step(MergeStage::Finished, async |transaction| {
                    transaction.posts.tasks.push(Task::UpdateLeaderboards(None));
                    Ok(())
                })
                .await
        };
        // The account has been deleted meanwhile, so another try makes the guest the account.
        copy.await.map_err(|problem| if problem == PLAYER_NOT_FOUND { PLAYER_BUSY } else { problem })
    }

    async fn has_merged(&self, external: &External, guest: PlayerId) -> Result<bool> {
        let Some(player) = self.accounts.linked_player(external).await? else { return Ok(false) };
        self.has_begun_merge(player, guest).await
    }

    async fn has_begun_merge(&self, player: PlayerId, guest: PlayerId) -> Result<bool> {
        let merges: Merges = self.records.record_of(ACCOUNT.owner(player.0), MERGES).await?.unwrap_or_default();
        Ok(merges.stage_of(guest).is_some())
    }
}

#[async_trait(?Send)]
impl Consumer for SignIn {
    /// If the account has gone, the guest waits for the next sign-in, which makes them the account.
    async fn perform(&self, _: Owner, task: Task) -> Result<()> {
        let Task::Merge { guest, account: player } = task else { return Ok(()) };
        let account = self.accounts.stored(player).await?.filter(|account| !account.is_gone(self.records.now()));
        if let Some(user) = account.and_then(|it| Some(External::new(it.app, it.external_id()?))) {
            unless(self.merge_guest(&user, player, guest).await, |problem| *problem == NOT_A_GUEST)?;
        }
        Ok(())
    }
}
