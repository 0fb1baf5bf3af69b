//! Transactions on behalf of a player. The check of a credential rides on the read that a request makes anyway.

mod credential;
mod key;
mod secret;
mod token;

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use play::ids::PlayerId;

use super::commit::{Transaction, retry};
use super::{Error, Service};
use crate::store::RecordKey;
use crate::store::record::{Account, App, Record};

pub use self::credential::{Credential, External, Visitor};
pub use self::key::AppKey;
pub use self::secret::Secret;
pub use self::token::{Fingerprint, Token};

/// A transaction on the records of a player whom the caller has proved to be.
pub struct PlayerTransaction<'a> {
    transaction: &'a mut Transaction,
    pub player: PlayerId,
    pub account: Account,
    pub app: Arc<App>,
}

impl Service {
    /// [`Self::read_from`] the credential's player.
    pub(super) async fn read<T>(
        &self,
        credential: &Credential,
        first: RecordKey,
        mut look: impl AsyncFnMut(&mut PlayerTransaction<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.with_player(credential, async |player| {
            self.read_from(player, first, async |transaction| {
                look(&mut self.authenticate(transaction, credential, player).await?).await
            })
            .await
        })
        .await
    }

    /// [`Self::write_to`] the credential's player. Every change of their own keeps the player alive.
    ///
    /// One credential's requests take turns, so that compare-and-set only has to settle races between devices or
    /// servers. A lock for the player could be held by anybody who writes their id into a token.
    pub(super) async fn write<T>(
        &self,
        credential: &Credential,
        anchor: RecordKey,
        mut decide: impl AsyncFnMut(&mut PlayerTransaction<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.with_player(credential, async |player| {
            let as_the_player = async |transaction: &mut Transaction| {
                let mut transaction = self.authenticate(transaction, credential, player).await?;
                let outcome = decide(&mut transaction).await?;
                let is_activity = transaction.has_changes() && !matches!(credential, Credential::Support(..));
                let renewal = self.shared.retention.renewal(&transaction.account, transaction.now);
                if let Some(kept_until) = renewal.filter(|_| is_activity) {
                    transaction.account.kept_until = kept_until;
                    Box::pin(self.keep_linked(player, &mut transaction.account)).await?;
                    transaction.put_account();
                }
                Ok(outcome)
            };
            retry::within_deadline(async {
                let _lock =
                    self.shared.player_locks.lock(credential.fingerprint(player)).await.ok_or(Error::PlayerBusy)?;
                self.write_to(player, anchor, as_the_player).await
            })
            .await
        })
        .await
    }

    /// `work` must check the credential against the account, and fail as unauthorized.
    pub(super) async fn with_player<T>(
        &self,
        credential: &Credential,
        mut work: impl AsyncFnMut(PlayerId) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut is_first_try = true;
        loop {
            let player = match credential {
                Credential::Token(token) => token.player,
                Credential::Support(_, player) => *player,
                Credential::External(external) => {
                    match self.shared.links.get(&external.link).filter(|_| is_first_try) {
                        Some(player) => player,
                        None => Box::pin(self.find_or_create(external, None)).await?.0,
                    }
                }
            };
            match (work(player).await, credential) {
                // The player that this server knew by that id has been deleted since.
                (Err(Error::Unauthorized), Credential::External(_)) if is_first_try => is_first_try = false,
                (Err(Error::Unauthorized), Credential::Support(..)) => return Err(Error::PlayerNotFound),
                (outcome, _) => return outcome,
            }
        }
    }

    async fn authenticate<'a>(
        &self,
        transaction: &'a mut Transaction,
        credential: &Credential,
        player: PlayerId,
    ) -> Result<PlayerTransaction<'a>, Error> {
        let account: Option<Account> = transaction.get(RecordKey::Account).await?;
        let is_open = |it: &Account| credential.opens(it) && !it.is_gone(transaction.now) && !it.is_being_merged;
        let account = account.filter(is_open).ok_or(Error::Unauthorized)?;
        let app = self.app_with_id(account.app).await?.ok_or(Error::Unauthorized)?;
        if !matches!(credential, Credential::Support(..)) {
            self.caller.prove_to_be(player)?;
        }
        Ok(PlayerTransaction { transaction, player, account, app })
    }
}

impl PlayerTransaction<'_> {
    /// Replaces a record that lasts as long as its player.
    pub fn keep(&mut self, key: RecordKey, record: &impl Record) {
        self.transaction.put(key, record, self.account.kept_until);
    }

    pub fn put_account(&mut self) {
        self.transaction.put(RecordKey::Account, &self.account, self.account.kept_until);
    }
}

impl Deref for PlayerTransaction<'_> {
    type Target = Transaction;

    fn deref(&self) -> &Transaction {
        self.transaction
    }
}

impl DerefMut for PlayerTransaction<'_> {
    fn deref_mut(&mut self) -> &mut Transaction {
        self.transaction
    }
}
