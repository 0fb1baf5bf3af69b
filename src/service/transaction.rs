//! Load, decide, commit: the one way in which a player's data is read and changed.

use std::pin::pin;

use jiff::Timestamp;

use super::retry::{self, Tries};
use super::{Error, Retention, Service, Token};
use crate::store::record::{Account, CommitId, Fate, Record, Sealed};
use crate::store::{Commit, Listing, PlayerId, Put, RecordKey, Store, Unavailable, Verdict};

/// One try: the records that it has read, and the changes that it wants.
pub struct Transaction<'a> {
    pub store: &'a dyn Store,
    pub player: PlayerId,
    pub now: Timestamp,
    pub account: Account,
    id: CommitId,
    /// The commit requires all of these to be unchanged.
    loaded: Vec<(RecordKey, Option<Sealed>)>,
    commit: Commit,
}

/// A commit that was sent and not confirmed.
struct Unsettled<T> {
    outcome: T,
    /// The commit that it was to follow in the anchor record.
    base: Option<CommitId>,
    /// False after a plain conflict.
    may_be_applied: bool,
}

impl Service {
    /// Runs `look` for the token's player, with the record `first` loaded in the same round trip.
    pub(super) async fn read<T>(
        &self,
        token: &Token,
        first: RecordKey,
        look: impl AsyncFnMut(&mut Transaction<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        retry::within_deadline(self.transact(token, first, false, look)).await
    }

    /// Runs `decide` until its changes are committed exactly once. If it changes anything, it must
    /// rewrite the record `anchor`, where a later try looks for the fate of an earlier one.
    pub(super) async fn write<T>(
        &self,
        token: &Token,
        anchor: RecordKey,
        decide: impl AsyncFnMut(&mut Transaction<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        // Pinned here, so that the deadline need not copy it.
        let in_turn = pin!(async {
            let _turn = self.shared.turns.take(token.player).await?;
            self.transact(token, anchor, self.store.shows_unconfirmed_writes(), decide).await
        });
        retry::within_deadline(in_turn).await
    }

    /// With `must_confirm`, even an outcome that was only read, such as a repeat, is confirmed by
    /// an empty commit before it counts.
    async fn transact<T>(
        &self,
        token: &Token,
        anchor: RecordKey,
        must_confirm: bool,
        mut decide: impl AsyncFnMut(&mut Transaction<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (id, mut tries, mut unsettled) = (CommitId::random(), Tries::default(), None);
        loop {
            let one_try = async {
                let mut transaction = Transaction::begin(self, token, anchor, id).await?;
                self.try_once(&mut transaction, anchor, must_confirm, &mut unsettled, &mut decide).await
            };
            match one_try.await {
                Ok(Some(outcome)) => return Ok(outcome),
                Ok(None) => tries.after_conflict().await,
                Err(Error::StoreUnavailable(cause)) => tries.after_failure(cause).await?,
                // A refusal promises that nothing changed, and the earlier commit may yet arrive.
                Err(_) if unsettled.is_some_and(|sent| sent.may_be_applied) => return Err(unknown_fate().into()),
                Err(error) => return Err(error),
            }
        }
    }

    /// `None` after a conflict.
    async fn try_once<T>(
        &self,
        transaction: &mut Transaction<'_>,
        anchor: RecordKey,
        must_confirm: bool,
        unsettled: &mut Option<Box<Unsettled<T>>>,
        decide: &mut impl AsyncFnMut(&mut Transaction<'_>) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let base = transaction.sealed(anchor).map(Sealed::last_commit);
        if let Some(sent) = unsettled {
            match Sealed::fate(transaction.sealed(anchor), transaction.id, sent.base) {
                Fate::Applied => {
                    let counts = !must_confirm || self.confirm(transaction).await?;
                    return Ok(unsettled.take_if(|_| counts).map(|sent| sent.outcome));
                }
                Fate::Unknown if sent.may_be_applied => return Err(unknown_fate().into()),
                // It may still be on its way. It has the same id and base as this try, so at most one lands.
                Fate::NotApplied if sent.base == base => {}
                Fate::NotApplied | Fate::Unknown => *unsettled = None,
            }
        }
        let outcome = decide(transaction).await?;
        if transaction.commit.is_empty() {
            return Ok((!must_confirm || self.confirm(transaction).await?).then_some(outcome));
        }
        transaction.renew_player(&self.shared.retention);
        let verdict = self.store.commit(transaction.take_commit()).await;
        if let Ok(Verdict::Applied) = verdict {
            return Ok(Some(outcome));
        }
        let may_be_applied = verdict.is_err() || unsettled.as_ref().is_some_and(|sent| sent.may_be_applied);
        *unsettled = Some(Box::new(Unsettled { outcome, base, may_be_applied }));
        Ok(verdict.map(|_| None)?)
    }

    async fn confirm(&self, unchanged: &mut Transaction<'_>) -> Result<bool, Unavailable> {
        Ok(self.store.commit(unchanged.take_commit()).await? == Verdict::Applied)
    }
}

fn unknown_fate() -> Unavailable {
    Unavailable("a commit got no reply, and what became of it cannot be told".into())
}

impl<'a> Transaction<'a> {
    async fn begin(service: &'a Service, token: &Token, first: RecordKey, id: CommitId) -> Result<Self, Error> {
        let (store, player) = (&*service.store, token.player);
        let both = [RecordKey::Account, first];
        let keys = if first == RecordKey::Account { &both[..1] } else { &both };
        let mut records = store.load(player, keys).await?.into_iter();
        let now = service.shared.clock.now();
        let sealed = open(RecordKey::Account, records.next().flatten())?.ok_or(Error::Unauthorized)?;
        let account: Account = sealed.read().map_err(|cause| Error::UnreadableRecord(RecordKey::Account, cause))?;
        if !token.opens(&account) || account.is_gone(now) {
            return Err(Error::Unauthorized);
        }
        let mut loaded = Vec::with_capacity(4);
        loaded.push((RecordKey::Account, Some(sealed)));
        if let Some(bytes) = records.next() {
            loaded.push((first, open(first, bytes)?));
        }
        Ok(Self { store, player, now, account, id, loaded, commit: Commit::new(player, now) })
    }

    /// Loads those that are not loaded yet in one round trip, so as of one moment.
    pub async fn load(&mut self, keys: &[RecordKey]) -> Result<(), Error> {
        let missing: Vec<RecordKey> =
            keys.iter().copied().filter(|&key| self.loaded.iter().all(|(loaded, _)| *loaded != key)).collect();
        if !missing.is_empty() {
            for (&key, bytes) in missing.iter().zip(self.store.load(self.player, &missing).await?) {
                self.loaded.push((key, open(key, bytes)?));
            }
        }
        Ok(())
    }

    pub async fn get<R: Record>(&mut self, key: RecordKey) -> Result<Option<R>, Error> {
        self.load(&[key]).await?;
        self.sealed(key).map(Sealed::read).transpose().map_err(|cause| Error::UnreadableRecord(key, cause))
    }

    /// Replaces a record that lasts as long as its player.
    pub fn put(&mut self, key: RecordKey, record: &impl Record) {
        self.commit.keep_player_until = Some(self.account.kept_until);
        self.put_until(key, record, self.account.kept_until);
    }

    pub fn put_until(&mut self, key: RecordKey, record: &impl Record, expires_at: Timestamp) {
        let bytes = Sealed::seal(record, self.id, self.sealed(key));
        self.commit.puts.retain(|put| put.key != key);
        self.commit.puts.push(Put { key, bytes, expires_at });
    }

    pub fn put_account(&mut self) {
        self.put(RecordKey::Account, &self.account.clone());
    }

    pub fn delete(&mut self, key: RecordKey) {
        self.commit.deletes.push(key);
    }

    /// Moves a game in the player's list, into it, or out of it.
    pub fn relist(&mut self, old: Option<Listing>, new: Option<Listing>) {
        if old != new {
            self.commit.unlisted.extend(old);
            self.commit.listed.extend(new);
        }
    }

    fn sealed(&self, key: RecordKey) -> Option<&Sealed> {
        self.loaded.iter().find(|(loaded, _)| *loaded == key).and_then(|(_, sealed)| sealed.as_ref())
    }

    /// Every change is an action of the player's, and keeps them alive.
    fn renew_player(&mut self, retention: &Retention) {
        if let Some(kept_until) = retention.renewal(&self.account, self.now) {
            self.account.kept_until = kept_until;
            self.put_account();
        }
    }

    fn take_commit(&mut self) -> Commit {
        let last_commit = |(key, sealed): (RecordKey, Option<Sealed>)| (key, sealed.as_ref().map(Sealed::last_commit));
        let commit = std::mem::replace(&mut self.commit, Commit::new(self.player, self.now));
        Commit { expected: self.loaded.drain(..).map(last_commit).collect(), ..commit }
    }
}

fn open(key: RecordKey, bytes: Option<Vec<u8>>) -> Result<Option<Sealed>, Error> {
    bytes.map(Sealed::open).transpose().map_err(|cause| Error::UnreadableRecord(key, cause))
}
