//! Transactions on behalf of a player. The check of a credential rides on the read that a request makes anyway.

use std::ops::{Deref, DerefMut};
use std::pin::pin;
use std::sync::Arc;

use play::ids::{AppId, PlayerId};
use shapes::Result;

use super::Accounts;
use super::credential::{Credential, Visitor};
use super::record::ACCOUNT;
use super::record::account::Account;
use super::refusals::{PLAYER_BUSY, PLAYER_NOT_FOUND, UNAUTHORIZED};
use crate::apps::{App, Apps, UNKNOWN_KEY};
use crate::hooks::Hooks;
use crate::outbox::{Delivery, Event, Happening, Outbox, Posts};
use crate::retention::Retention;
use crate::store::{Record, RecordKey, Records, Transaction, retry};
use crate::work::{Caller, Locks};

/// How many requests with one credential may wait for their turn.
const MOST_WAITING: usize = 128;
const REMEMBERED_LINKS: usize = 100_000;

/// An app, and its player unless its key acts by itself.
pub type Actor = (AppId, Option<PlayerId>);

/// A transaction on the records of a player whom the caller has proved to be.
pub struct PlayerTransaction<'a> {
    transaction: &'a mut Transaction,
    pub player: PlayerId,
    pub account: Account,
    pub app: Arc<App>,
    /// What the commit is to put into the player's outbox.
    pub posts: Posts,
}

impl Accounts {
    pub fn new(records: Arc<Records>, outbox: Arc<Outbox>, apps: Arc<Apps>, retention: Retention) -> Self {
        let (links, locks) = (quick_cache::sync::Cache::new(REMEMBERED_LINKS), Locks::new(MOST_WAITING));
        Self { records, outbox, apps, retention, links, locks, features: Hooks::default() }
    }

    /// The account as it is stored, whoever asks and whatever has become of it.
    pub async fn stored(&self, player: PlayerId) -> Result<Option<Account>> {
        self.records.record_of(ACCOUNT.owner(player.0), ACCOUNT).await
    }

    /// [`Records::read_from`] the credential's player.
    pub async fn read<T: 'static>(
        &self,
        credential: &Credential,
        first: RecordKey,
        mut look: impl AsyncFnMut(&mut PlayerTransaction<'_>) -> Result<T>,
    ) -> Result<T> {
        self.with_player(credential, async |player| {
            self.records
                .read_from(ACCOUNT.owner(player.0), first, async |transaction| {
                    look(&mut self.authenticate(transaction, credential, player).await?).await
                })
                .await
        })
        .await
    }

    /// [`Records::write_to`] the credential's player. Every change of their own keeps the player alive.
    ///
    /// One credential's requests take turns, so that compare-and-set only has to settle races between devices or
    /// servers. A lock for the player could be held by anybody who writes their id into a token.
    pub async fn write<T: 'static>(
        &self,
        credential: &Credential,
        anchor: RecordKey,
        mut decide: impl AsyncFnMut(&mut PlayerTransaction<'_>) -> Result<T>,
    ) -> Result<T> {
        self.with_player(credential, async |player| {
            let as_the_player = async |transaction: &mut Transaction| {
                let mut transaction = self.authenticate(transaction, credential, player).await?;
                let outcome = decide(&mut transaction).await?;
                Ok((outcome, self.close(&mut transaction, credential).await?))
            };
            let in_turn = pin!(async {
                let _lock = self.locks.lock(credential.fingerprint(player)).await.ok_or(PLAYER_BUSY)?;
                self.records.write_to(ACCOUNT.owner(player.0), anchor, as_the_player).await
            });
            let (outcome, delivery) = retry::within_deadline(in_turn).await?;
            self.outbox.deliver(delivery).await;
            Ok(outcome)
        })
        .await
    }

    /// Adds to the commit the account's renewal, if that is due, and what was posted.
    async fn close(
        &self,
        transaction: &mut PlayerTransaction<'_>,
        credential: &Credential,
    ) -> Result<Option<Box<Delivery>>> {
        let is_activity = transaction.has_changes() && !matches!(credential, Credential::Support(..));
        let renewal = transaction.account.renewal(&self.retention, transaction.now);
        if let Some(kept_until) = renewal.filter(|_| is_activity) {
            transaction.account.kept_until = kept_until;
            Box::pin(self.keep_linked(transaction.player, &mut transaction.account)).await?;
            transaction.put_account();
        }
        std::mem::take(&mut transaction.posts).add_to(transaction).await
    }

    /// `work` must check the credential against the account, and fail as unauthorized.
    pub(super) async fn with_player<T>(
        &self,
        credential: &Credential,
        mut work: impl AsyncFnMut(PlayerId) -> Result<T>,
    ) -> Result<T> {
        let mut is_first_try = true;
        loop {
            let player = match credential {
                Credential::Token(token) => token.player,
                Credential::ById(_, player) | Credential::Support(_, player) => *player,
                Credential::External(external) => match self.links.get(&external.link).filter(|_| is_first_try) {
                    Some(player) => player,
                    None => Box::pin(self.player_for(external)).await?,
                },
            };
            match (work(player).await, credential) {
                // The player that this server knew by that id has been deleted since.
                (Err(problem), Credential::External(_)) if problem == UNAUTHORIZED && is_first_try => {
                    is_first_try = false
                }
                (Err(problem), Credential::ById(..) | Credential::Support(..)) if problem == UNAUTHORIZED => {
                    return Err(PLAYER_NOT_FOUND);
                }
                (outcome, _) => return outcome,
            }
        }
    }

    async fn authenticate<'a>(
        &self,
        transaction: &'a mut Transaction,
        credential: &Credential,
        player: PlayerId,
    ) -> Result<PlayerTransaction<'a>> {
        let account: Option<Account> = transaction.get(ACCOUNT).await?;
        let is_open = |it: &Account| credential.opens(it) && !it.is_gone(transaction.now) && !it.is_being_merged;
        let account = account.filter(is_open).ok_or(UNAUTHORIZED)?;
        let app = self.apps.app_with_id(account.app).await?.ok_or(UNAUTHORIZED)?;
        if !matches!(credential, Credential::Support(..)) {
            Caller::current().prove_to_be(player)?;
        }
        Ok(PlayerTransaction { transaction, player, account, app, posts: Posts::default() })
    }
}

impl PlayerTransaction<'_> {
    /// Replaces a record that lasts as long as its player.
    pub fn keep(&mut self, key: RecordKey, record: &impl Record) {
        self.transaction.put(key, record, self.account.kept_until);
    }

    /// Tells the player's app of something, if it has a feed. `subject` is as for [`Event::new`].
    pub fn tell_app(&mut self, subject: &[u8], what: Happening) {
        if self.app.has_feed() {
            self.posts.events.push(Event::new(self.now, Some(self.player), subject, what));
        }
    }

    pub fn put_account(&mut self) {
        self.transaction.put(ACCOUNT, &self.account, self.account.kept_until);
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

impl Accounts {
    /// The app of the visitor's key or token, or else the one that they name. A token that is no good counts as none.
    pub async fn app_of(&self, visitor: &Visitor, name: Option<&str>) -> Result<Arc<App>> {
        if let Some(app) = visitor.key {
            return self.apps.known.with_id(app).ok_or(UNKNOWN_KEY);
        }
        if let Some(credential) = &visitor.player {
            match self.read(credential, ACCOUNT, async |player| Ok(Arc::clone(&player.app))).await {
                Err(error) if error == UNAUTHORIZED => {}
                found => return found,
            }
        }
        self.apps.app_named(name).await
    }

    pub fn new_account(&self, app: AppId) -> Account {
        let now = self.records.now();
        let account = Account { app, time_zone: "UTC".into(), created_at: now, kept_until: now, ..Account::default() };
        Account { kept_until: account.renewal(&self.retention, now).unwrap_or(now), ..account }
    }

    pub async fn identify(&self, visitor: &Visitor) -> Result<Actor> {
        match (&visitor.player, &visitor.key) {
            (Some(credential), _) => self.read(credential, ACCOUNT, async |it| Ok((it.app.id, Some(it.player)))).await,
            (None, key) => key.map(|app| (app, None)).ok_or(UNAUTHORIZED),
        }
    }
}
