//! Keeps records. The rules never run here: a store loads bytes and commits with a compare-and-set.

mod address;
mod catalogue;
mod commit;
mod durability;
mod fields;
mod key;
mod leaderboard;
mod listing;
mod measured;
mod receipts;
pub mod record;
mod redis;
mod refusals;
pub mod retry;
mod schedule;
mod sqlite;

use std::collections::BTreeSet;
use std::sync::Arc;

use async_trait::async_trait;
use bytes::Bytes;
use jiff::Timestamp;
use play::ids::PlayerId;
use shapes::{Code, Problem};

pub use self::address::{RedisOptions, StoreAddress};
pub use self::catalogue::{Catalogue, Listed, OwnerFacts, OwnerKind, Root, app_in_id, id_for_name, id_in_app};
pub use self::commit::Records;
pub use self::commit::transaction::Transaction;
pub use self::durability::{Durability, Safety};
pub use self::fields::{
    AttemptFields, DateFields, DaysFields, LevelFields, bits_of, milliseconds, only_where, optional,
    optional_milliseconds,
};
pub use self::key::{Lifetime, Owner, RecordKey, RecordKind};
pub use self::leaderboard::{Leaderboard, LeaderboardChange, LeaderboardEntry, LeaderboardPage, LeaderboardQuery};
pub use self::listing::{Listing, ListingRange, Shelf};
pub use self::measured::Measured;
pub use self::receipts::{IdempotencyKey, KeyedRequest, Receipts};
use self::record::CommitId;
pub use self::record::{Parts, Record, RecordError, StoredAsItIs, decode, encode, instant, numbered, short_hash};
pub use self::refusals::{KEY_REUSED, is_unreadable, unless, unreadable};
pub use self::schedule::{Due, ScheduleChange};

/// Changes to the data of one owner that happen together or not at all.
#[derive(Clone, Debug)]
pub struct Commit {
    pub owner: Owner,
    pub now: Timestamp,
    /// Each record must still be from this commit, or absent.
    pub expected: Vec<(RecordKey, Option<CommitId>)>,
    pub puts: Vec<Put>,
    /// The bytes that expected records were read as, so that a store may send only how a put differs from them.
    pub as_read: Vec<(RecordKey, Bytes)>,
    pub deletes: Vec<RecordKey>,
    pub listed: Vec<Listing>,
    pub unlisted: Vec<Listing>,
    /// The boards must be the owner's.
    pub leaderboard: Vec<(Leaderboard, LeaderboardChange)>,
    pub schedule: Option<ScheduleChange>,
    /// When all that belongs to the owner, listed records aside, may be reclaimed. `None` leaves it as it is.
    pub keep_owner_until: Option<Timestamp>,
    /// The records whose expiry moves to `keep_owner_until`, though they are not written.
    pub renewed: Vec<RecordKey>,
    /// It is part of a deletion, so a store that is full takes it all the same.
    pub makes_room: bool,
}

#[derive(Clone, Debug)]
pub struct Put {
    pub key: RecordKey,
    pub bytes: Bytes,
    pub expires_at: Timestamp,
}

impl Commit {
    pub fn new(owner: Owner, now: Timestamp) -> Self {
        Self {
            owner,
            renewed: Vec::new(),
            now,
            expected: Vec::new(),
            puts: Vec::new(),
            as_read: Vec::new(),
            deletes: Vec::new(),
            listed: Vec::new(),
            unlisted: Vec::new(),
            leaderboard: Vec::new(),
            schedule: None,
            keep_owner_until: None,
            makes_room: false,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.puts.is_empty()
            && self.deletes.is_empty()
            && self.listed.is_empty()
            && self.unlisted.is_empty()
            && self.leaderboard.is_empty()
            && self.schedule.is_none()
    }

    /// Whether a full store has to refuse it.
    fn needs_room(&self) -> bool {
        !self.makes_room && !self.is_empty()
    }

    /// The id of the owner whose watchers it has to wake.
    fn wakes(&self) -> Option<[u8; 12]> {
        let root = self.owner.root();
        (root.is_watched() && (self.deletes_owner() || self.puts.iter().any(|put| put.key == root)))
            .then_some(self.owner.id())
    }

    fn schedule_change(&self) -> Option<ScheduleChange> {
        if self.deletes_owner() { Some(ScheduleChange::Clear) } else { self.schedule }
    }

    /// With the root goes all that the owner has.
    fn deletes_owner(&self) -> bool {
        self.deletes.contains(&self.owner.root())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Applied,
    /// A record was not as expected, and nothing was written.
    Conflict,
}

/// The store gave no answer. After a commit, that means it may or may not have been applied.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unavailable(pub String);

impl From<Unavailable> for Problem {
    fn from(cause: Unavailable) -> Self {
        let detail = "The store did not answer. An action may or may not have been saved; \
            send it again with the same Idempotency-Key.";
        Self::new(Code::StoreUnavailable, detail).caused_by(cause)
    }
}

/// How one node of the store answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeState {
    Writable,
    ReadOnly,
    Down,
}

/// Is told the id of a watched owner that has changed, or `None` when any may have.
pub type Wake = Arc<dyn Fn(Option<[u8; 12]>) + Send + Sync>;

/// An open store, shared by all threads.
#[async_trait(?Send)]
pub trait Store: Send + Sync {
    /// The records, in the order of their keys, as of one moment.
    async fn load(&self, owner: Owner, keys: &[RecordKey]) -> Result<Vec<Option<Vec<u8>>>, Unavailable>;

    async fn commit(&self, commit: Commit) -> Result<Verdict, Unavailable>;

    /// Whether a read can show a write that a failover may still lose. If so, an empty commit
    /// confirms all that it expects.
    fn shows_unconfirmed_writes(&self) -> bool;

    /// Up to `limit` listings from each of the ranges.
    async fn list(&self, owner: Owner, ranges: &[ListingRange], limit: usize) -> Result<Vec<Listing>, Unavailable>;

    async fn count(&self, owner: Owner, range: &ListingRange) -> Result<usize, Unavailable>;

    /// Costs about the same whatever the number of entries.
    async fn leaderboard(&self, board: Leaderboard, query: LeaderboardQuery) -> Result<LeaderboardPage, Unavailable>;

    /// The entries of these players on a leaderboard, in no order. Its cost follows their number, and not the entries'.
    async fn entries_of(&self, board: Leaderboard, players: &[PlayerId]) -> Result<Vec<LeaderboardEntry>, Unavailable>;

    /// Up to about `limit` owners whose time in the schedule has come. In a Cluster, each call looks at the next eighth
    /// of the slots.
    async fn due(&self, catalogue: Catalogue, now: Timestamp, limit: usize) -> Result<Vec<Due>, Unavailable>;

    /// Reports changes to the owners whose root is watched. It never ends, and it may miss one.
    async fn watch(&self, wake: Wake);

    /// Succeeds as soon as any node takes writes.
    async fn ping(&self) -> Result<(), Unavailable>;

    /// One for each node that should take writes.
    async fn nodes(&self) -> Vec<NodeState>;

    /// Does one short step of deleting what has expired, and says where the next one goes on.
    async fn reclaim(
        &self,
        catalogue: Catalogue,
        now: Timestamp,
        after: Option<i64>,
    ) -> Result<Option<i64>, Unavailable>;

    /// The ids of all owners with this root that exist throughout the call, or else at least `enough` of them.
    /// Lists the owners that have a `root` record. It fails rather than miss one.
    async fn owners(&self, root: RecordKey, enough: usize) -> Result<BTreeSet<[u8; 12]>, Unavailable>;

    /// Names the backup that is being restored, from before its first write until after its last.
    async fn restore_mark(&self) -> Result<Option<Vec<u8>>, Unavailable>;

    async fn set_restore_mark(&self, mark: Option<Vec<u8>>) -> Result<(), Unavailable>;
}

/// Says in one line what failed and what to do about it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct OpenError(String);

pub async fn open(address: &StoreAddress, safety: Safety) -> Result<Arc<dyn Store>, OpenError> {
    Ok(match address {
        StoreAddress::Sqlite(_) if safety.replicas > Some(0) => {
            return Err(OpenError("SQLite has no replicas; leave --redis-wait-replicas out, or set --store".into()));
        }
        StoreAddress::Sqlite(path) => Arc::new(sqlite::Sqlite::open(path, safety.durability)?),
        StoreAddress::Redis(address) => Arc::new(redis::Redis::open(address, safety).await?),
    })
}
