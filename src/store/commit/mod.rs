//! Load, decide, commit: the one way in which an owner's records are read and changed.

mod cache;
mod decision;
pub mod transaction;

use std::pin::pin;
use std::sync::Arc;

use bytes::Bytes;
use futures_util::{StreamExt, TryStreamExt, stream};
use jiff::Timestamp;
use play::ids::AppId;
use shapes::{Code, Result};

use self::cache::RecordCache;
use self::decision::{Decided, Decision};
use self::transaction::Transaction;
use super::catalogue::Catalogue;
use super::key::{Lifetime, Owner, RecordKey};
use super::listing::{Listing, ListingRange};
use super::record::{CommitId, Fate, Record, Sealed};
use super::refusals::{is_unreadable, unless, unreadable};
use super::retry::{self, Tries};
use super::{Commit, Store, Unavailable, Verdict};
use crate::clock::Clock;
use crate::work::{Caller, Resource};

const OWNERS_AT_ONCE: usize = 32;
const DELETED_AT_ONCE: usize = 200;

/// Every feature's way to its records.
pub struct Records {
    pub store: Arc<dyn Store>,
    pub clock: Clock,
    pub catalogue: Catalogue,
    cache: RecordCache,
}

impl Records {
    pub fn new(store: Arc<dyn Store>, clock: Clock, catalogue: Catalogue) -> Self {
        Self { store, clock, catalogue, cache: RecordCache::default() }
    }

    pub fn now(&self) -> Timestamp {
        self.clock.now()
    }

    /// Sends a commit that expects nothing, and so is safe to repeat.
    pub async fn commit(&self, commit: Commit) -> Result<()> {
        retry::until_answered(|| self.store.commit(commit.clone())).await.map(drop)
    }

    /// The first `limit` entries of an owner's list.
    pub async fn listings(&self, owner: Owner, limit: usize) -> Result<Vec<Listing>> {
        let everything = [ListingRange::everything()];
        retry::until_answered(|| self.store.list(owner, &everything, limit)).await
    }

    /// Visits the id of every owner with this root. One whose records cannot be read holds up no other.
    pub async fn for_each_owner<Id: From<[u8; 12]>>(
        &self,
        root: RecordKey,
        visit: impl AsyncFn(Id) -> Result<()>,
    ) -> Result<()> {
        let visit = async |id: [u8; 12]| match visit(id.into()).await {
            Err(problem) if is_unreadable(&problem) => {
                log::warn!("a record of {} is left as it is: {}", root.owner(id), problem.in_words());
                Ok(())
            }
            outcome => outcome,
        };
        let ids = stream::iter(self.store.owners(root, usize::MAX).await?);
        ids.map(visit).buffer_unordered(OWNERS_AT_ONCE).try_collect().await
    }
}

/// What one request keeps through all its tries.
struct Request {
    owner: Owner,
    anchor: RecordKey,
    /// The records that every try begins with: the owner's root and the anchor.
    first_keys: Vec<RecordKey>,
    id: CommitId,
    /// Even an outcome that was only read, such as a repeat, counts only once an empty commit has confirmed it.
    must_confirm: bool,
    unsettled: Option<Unsettled>,
}

/// A commit that was sent and not confirmed.
struct Unsettled {
    outcome: Decided,
    /// The commit that it was to follow in the anchor record.
    base: Option<CommitId>,
    /// False after a plain conflict.
    may_be_applied: bool,
}

impl Records {
    /// Runs `look`, with the owner's root record and `first` loaded in one round trip.
    pub async fn read_from<T: 'static>(
        &self,
        owner: Owner,
        first: RecordKey,
        mut look: impl AsyncFnMut(&mut Transaction) -> Result<T>,
    ) -> Result<T> {
        self.run(Request::new(owner, first, false), None, &mut look).await.map(Decided::take)
    }

    pub async fn record_of<R: Record>(&self, owner: Owner, key: RecordKey) -> Result<Option<R>> {
        self.read_from(owner, key, async |transaction| transaction.get(key).await).await
    }

    /// The app that an owner belongs to, if there is such an owner.
    pub async fn app_of(&self, owner: Owner) -> Result<Option<AppId>> {
        let (root, read_root) = ([owner.root()], self.catalogue.kind_of(owner).read_root);
        let Some(bytes) = retry::until_answered(|| self.store.load(owner, &root)).await?.pop().flatten() else {
            return Ok(None);
        };
        read_root(owner, bytes).map(|facts| facts.app).map_err(|cause| unreadable(owner.root(), cause))
    }

    /// Removes all of an owner's listed records, a few at a time.
    pub async fn delete_listed(&self, owner: Owner) -> Result<()> {
        let Some((kind, _)) = self.catalogue.kind_of(owner).listed else { return Ok(()) };
        loop {
            let unlisted = self.listings(owner, DELETED_AT_ONCE).await?;
            if unlisted.is_empty() {
                return Ok(());
            }
            let deletes = unlisted.iter().map(|listing| kind.with_id(listing.id)).collect();
            self.commit(Commit { deletes, unlisted, makes_room: true, ..Commit::new(owner, self.now()) }).await?;
        }
    }

    /// Fails unless a record that was read as `bytes`, and all that its owner committed before it, outlasts a failover.
    pub async fn confirm_record(&self, owner: Owner, key: RecordKey, bytes: &[u8]) -> Result<()> {
        if !self.store.shows_unconfirmed_writes() {
            return Ok(());
        }
        let sealed = Sealed::open(bytes.to_vec(), key.newest_version()).map_err(|cause| unreadable(key, cause))?;
        let check = Commit { expected: vec![(key, Some(sealed.last_commit()))], ..Commit::new(owner, self.now()) };
        match retry::until_answered(|| self.store.commit(check.clone())).await? {
            Verdict::Applied => Ok(()),
            Verdict::Conflict => Err(Unavailable("a record that was just read is gone".into()).into()),
        }
    }

    /// Removes the records that last as long as their owner, whatever they hold.
    pub async fn delete_owner(&self, owner: Owner) -> Result<()> {
        let deletes = self.catalogue.kind_of(owner).lasting();
        self.commit(Commit { deletes, makes_room: true, ..Commit::new(owner, self.now()) }).await
    }

    /// Runs `decide` until its changes are committed exactly once. If it changes anything, it must
    /// rewrite the record `anchor`, where a later try looks for the fate of an earlier one.
    pub async fn write_to<T: 'static>(
        &self,
        owner: Owner,
        anchor: RecordKey,
        mut decide: impl AsyncFnMut(&mut Transaction) -> Result<T>,
    ) -> Result<T> {
        let request = Request::new(owner, anchor, self.store.shows_unconfirmed_writes());
        let cached = self.cache.get(owner, &request.first_keys);
        self.run(request, cached, &mut decide).await.map(Decided::take)
    }

    async fn run(
        &self,
        mut request: Request,
        cached: Option<Vec<Bytes>>,
        decision: &mut dyn Decision,
    ) -> Result<Decided> {
        let tries = pin!(async {
            if let Some(cached) = cached
                && let Some(outcome) = self.try_from_cache(&mut request, cached, decision).await
            {
                return Ok(outcome);
            }
            self.transact(&mut request, decision).await
        });
        retry::within_deadline(tries).await
    }

    /// Saves the read. Only the commit shows that the cache was current, so any other end counts for nothing.
    async fn try_from_cache(
        &self,
        request: &mut Request,
        cached: Vec<Bytes>,
        decision: &mut dyn Decision,
    ) -> Option<Decided> {
        let mut transaction = self.begin(request, cached.into_iter().map(Some));
        let outcome = decision.make(&mut transaction).await.ok().filter(|_| transaction.has_changes())?;
        self.send(request, transaction, outcome).await.ok()?
    }

    async fn transact(&self, request: &mut Request, decision: &mut dyn Decision) -> Result<Decided> {
        let mut tries = Tries::default();
        loop {
            match self.try_once(request, decision).await {
                Ok(Some(outcome)) => return Ok(outcome),
                Ok(None) => tries.after_conflict().await,
                Err(problem) if problem.code == Code::StoreUnavailable => tries.after_failure(problem).await?,
                // A refusal promises that nothing changed, and the earlier commit may yet arrive.
                Err(_) if request.may_be_applied() => return Err(unknown_fate().into()),
                Err(error) => return Err(error),
            }
        }
    }

    /// `None` after a conflict.
    async fn try_once(&self, request: &mut Request, decision: &mut dyn Decision) -> Result<Option<Decided>> {
        let loaded = self.store.load(request.owner, &request.first_keys).await?;
        let mut transaction = self.begin(request, loaded.into_iter().map(|bytes| bytes.map(Bytes::from)));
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
        let outcome = decision.make(&mut transaction).await;
        // Damage leaves a record's commit id as it was, so a commit from the cache would overwrite it.
        transaction.unreadable().for_each(|key| self.cache.set(request.owner, key, None));
        let outcome = outcome?;
        if !transaction.has_changes() {
            return Ok((!request.must_confirm || self.confirm(transaction).await?).then_some(outcome));
        }
        self.send(request, transaction, outcome).await
    }

    /// Commits the changes. `None` after a conflict.
    async fn send(&self, request: &mut Request, transaction: Transaction, outcome: Decided) -> Result<Option<Decided>> {
        let (base, growth) = (request.base(&transaction), transaction.growth());
        if growth > 0 && !transaction.makes_room() {
            Caller::current().begin(Resource::Storage)?;
        }
        let records = transaction.outcome(|key| key == request.anchor || key.lifetime() != Lifetime::WithOwner);
        let verdict = self.store.commit(transaction.into_commit()?).await;
        let is_applied = matches!(verdict, Ok(Verdict::Applied));
        records.into_iter().for_each(|(key, bytes)| self.cache.set(request.owner, key, bytes.filter(|_| is_applied)));
        if is_applied {
            Caller::current().charge(Resource::Storage, growth);
            return Ok(Some(outcome));
        }
        let may_be_applied = verdict.is_err() || request.may_be_applied();
        request.unsettled = Some(Unsettled { outcome, base, may_be_applied });
        Ok(verdict.map(|_| None)?)
    }

    /// `records` are those of the request's first keys.
    fn begin(&self, request: &Request, records: impl Iterator<Item = Option<Bytes>>) -> Transaction {
        let mut transaction = Transaction::new(
            Arc::clone(&self.store),
            self.catalogue.kind_of(request.owner),
            request.owner,
            self.now(),
            request.id,
        );
        transaction.take_in(&request.first_keys, records);
        transaction
    }

    async fn confirm(&self, unchanged: Transaction) -> Result<bool> {
        Ok(self.store.commit(unchanged.into_commit()?).await? == Verdict::Applied)
    }
}

impl Request {
    fn new(owner: Owner, anchor: RecordKey, must_confirm: bool) -> Self {
        let mut first_keys = vec![owner.root(), anchor];
        first_keys.dedup();
        Self { owner, anchor, first_keys, id: CommitId::random(), must_confirm, unsettled: None }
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

impl Records {
    /// The default stands in for a record that is missing or cannot be read.
    pub async fn what_is_readable<R: Record + Default>(&self, owner: Owner, key: RecordKey) -> Result<R> {
        Ok(unless(self.record_of(owner, key).await, is_unreadable)?.flatten().unwrap_or_default())
    }
}
