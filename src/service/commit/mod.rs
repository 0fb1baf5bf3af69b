//! Load, decide, commit: the one way in which an owner's records are read and changed.

mod cache;
pub mod retry;
mod transaction;

use std::rc::Rc;

pub use self::cache::RecordCache;
use self::retry::Tries;
pub use self::transaction::Transaction;
use super::{Error, Resource, Service};
use crate::store::record::{CommitId, Fate, Record, Sealed};
use crate::store::{Commit, Lifetime, Owner, RecordKey, Unavailable, Verdict};

/// What one request keeps through all its tries.
struct Request<T> {
    owner: Owner,
    anchor: RecordKey,
    id: CommitId,
    /// Even an outcome that was only read, such as a repeat, counts only once an empty commit has confirmed it.
    must_confirm: bool,
    unsettled: Option<Unsettled<T>>,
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
    /// Runs `look`, with the owner's root record and `first` loaded in one round trip.
    pub(super) async fn read_from<T>(
        &self,
        owner: impl Into<Owner>,
        first: RecordKey,
        look: impl AsyncFnMut(&mut Transaction) -> Result<T, Error>,
    ) -> Result<T, Error> {
        retry::within_deadline(self.transact(Request::new(owner.into(), first, false), look)).await
    }

    pub(super) async fn record_of<R: Record>(
        &self,
        owner: impl Into<Owner>,
        key: RecordKey,
    ) -> Result<Option<R>, Error> {
        self.read_from(owner, key, async |transaction| transaction.get(key).await).await
    }

    /// Removes the records that last as long as their owner, whatever they hold.
    pub(super) async fn delete_owner(&self, owner: Owner) -> Result<(), Error> {
        let deletes = RecordKey::lasting(owner.kind()).collect();
        let commit = Commit { deletes, makes_room: true, ..Commit::new(owner, self.shared.clock.now()) };
        retry::until_answered(|| self.store.commit(commit.clone())).await.map(drop)
    }

    /// Runs `decide` until its changes are committed exactly once. If it changes anything, it must
    /// rewrite the record `anchor`, where a later try looks for the fate of an earlier one.
    pub(super) async fn write_to<T>(
        &self,
        owner: impl Into<Owner>,
        anchor: RecordKey,
        mut decide: impl AsyncFnMut(&mut Transaction) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut request = Request::new(owner.into(), anchor, self.store.shows_unconfirmed_writes());
        retry::within_deadline(async {
            match self.try_from_cache(&mut request, &mut decide).await {
                Some(outcome) => Ok(outcome),
                None => self.transact(request, decide).await,
            }
        })
        .await
    }

    /// Saves the read. Only the commit shows that the cache was current, so any other end counts for nothing.
    async fn try_from_cache<T>(
        &self,
        request: &mut Request<T>,
        decide: &mut impl AsyncFnMut(&mut Transaction) -> Result<T, Error>,
    ) -> Option<T> {
        let keys = request.first_keys();
        let mut transaction = self.begin(request, &keys, self.shared.cache.get(request.owner, &keys)?);
        let outcome = decide(&mut transaction).await.ok().filter(|_| transaction.has_changes())?;
        self.send(request, transaction, outcome).await.ok()?
    }

    async fn transact<T>(
        &self,
        mut request: Request<T>,
        mut decide: impl AsyncFnMut(&mut Transaction) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut tries = Tries::default();
        loop {
            match self.try_once(&mut request, &mut decide).await {
                Ok(Some(outcome)) => return Ok(outcome),
                Ok(None) => tries.after_conflict().await,
                Err(Error::StoreUnavailable(cause)) => tries.after_failure(cause).await?,
                // A refusal promises that nothing changed, and the earlier commit may yet arrive.
                Err(_) if request.may_be_applied() => return Err(unknown_fate().into()),
                Err(error) => return Err(error),
            }
        }
    }

    /// `None` after a conflict.
    async fn try_once<T>(
        &self,
        request: &mut Request<T>,
        decide: &mut impl AsyncFnMut(&mut Transaction) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let keys = request.first_keys();
        let mut transaction = self.begin(request, &keys, self.store.load(request.owner, &keys).await?);
        if let Some(sent) = &request.unsettled {
            match Sealed::fate(transaction.sealed(request.anchor)?, request.id, sent.base) {
                Fate::Applied => {
                    let counts = !request.must_confirm || self.confirm(transaction).await?;
                    return Ok(request.unsettled.take_if(|_| counts).map(|sent| sent.outcome));
                }
                Fate::Unknown if sent.may_be_applied => return Err(unknown_fate().into()),
                // It may still be on its way. It has the same id and base as this try, so at most one lands.
                Fate::NotApplied if sent.base == request.base(&transaction) => {}
                Fate::NotApplied | Fate::Unknown => request.unsettled = None,
            }
        }
        let outcome = decide(&mut transaction).await;
        // Damage leaves a record's commit id as it was, so a commit from the cache would overwrite it.
        transaction.unreadable().for_each(|key| self.shared.cache.set(request.owner, key, None));
        let outcome = outcome?;
        if !transaction.has_changes() {
            return Ok((!request.must_confirm || self.confirm(transaction).await?).then_some(outcome));
        }
        self.send(request, transaction, outcome).await
    }

    /// Commits the changes. `None` after a conflict.
    async fn send<T>(
        &self,
        request: &mut Request<T>,
        transaction: Transaction,
        outcome: T,
    ) -> Result<Option<T>, Error> {
        let (base, growth) = (request.base(&transaction), transaction.growth());
        if growth > 0 && !transaction.makes_room() {
            self.caller.begin(Resource::Storage)?;
        }
        let records = transaction.outcome(|key| key == request.anchor || key.lifetime() != Lifetime::WithOwner);
        let verdict = self.store.commit(transaction.into_commit()?).await;
        let is_applied = matches!(verdict, Ok(Verdict::Applied));
        records
            .into_iter()
            .for_each(|(key, bytes)| self.shared.cache.set(request.owner, key, bytes.filter(|_| is_applied)));
        if is_applied {
            self.caller.charge(Resource::Storage, growth);
            return Ok(Some(outcome));
        }
        let may_be_applied = verdict.is_err() || request.may_be_applied();
        request.unsettled = Some(Unsettled { outcome, base, may_be_applied });
        Ok(verdict.map(|_| None)?)
    }

    fn begin<T>(&self, request: &Request<T>, keys: &[RecordKey], records: Vec<Option<Vec<u8>>>) -> Transaction {
        let mut transaction =
            Transaction::new(Rc::clone(&self.store), request.owner, self.shared.clock.now(), request.id);
        transaction.take_in(keys, records);
        transaction
    }

    async fn confirm(&self, unchanged: Transaction) -> Result<bool, Error> {
        Ok(self.store.commit(unchanged.into_commit()?).await? == Verdict::Applied)
    }
}

impl<T> Request<T> {
    fn new(owner: Owner, anchor: RecordKey, must_confirm: bool) -> Self {
        Self { owner, anchor, id: CommitId::random(), must_confirm, unsettled: None }
    }

    fn first_keys(&self) -> Vec<RecordKey> {
        let mut keys = vec![self.owner.kind().root(), self.anchor];
        keys.dedup();
        keys
    }

    fn base(&self, transaction: &Transaction) -> Option<CommitId> {
        transaction.sealed(self.anchor).ok().flatten().map(Sealed::last_commit)
    }

    fn may_be_applied(&self) -> bool {
        self.unsettled.as_ref().is_some_and(|sent| sent.may_be_applied)
    }
}

fn unknown_fate() -> Unavailable {
    Unavailable("a commit got no reply, and what became of it cannot be told".into())
}
