//! Keeps records. The rules never run here: a store loads bytes and commits with a compare-and-set.

mod address;
mod durability;
mod key;
mod leaderboard;
mod listing;
mod measured;
mod owner;
pub mod record;
mod redis;
mod sqlite;

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use async_trait::async_trait;
use jiff::Timestamp;
use play::ids::{PlayerId, RoomId};

use self::record::CommitId;

pub use self::address::{RedisOptions, StoreAddress};
pub use self::durability::{Durability, Safety};
pub use self::key::{Lifetime, RecordKey};
pub use self::leaderboard::{LeaderboardChange, LeaderboardEntry, LeaderboardPage, LeaderboardQuery};
pub use self::listing::{Listing, ListingRange, Shelf};
pub use self::measured::Measured;
pub use self::owner::{Owner, OwnerKind};

/// Changes to the data of one owner that happen together or not at all.
#[derive(Clone, Debug)]
pub struct Commit {
    pub owner: Owner,
    pub now: Timestamp,
    /// Each record must still be from this commit, or absent.
    pub expected: Vec<(RecordKey, Option<CommitId>)>,
    pub puts: Vec<Put>,
    pub deletes: Vec<RecordKey>,
    pub listed: Vec<Listing>,
    pub unlisted: Vec<Listing>,
    pub leaderboard: Vec<LeaderboardChange>,
    /// When all that belongs to the owner, listed records aside, may be reclaimed. `None` leaves it as it is.
    pub keep_owner_until: Option<Timestamp>,
    /// It is part of a deletion, so a store that is full takes it all the same.
    pub makes_room: bool,
}

#[derive(Clone, Debug)]
pub struct Put {
    pub key: RecordKey,
    pub bytes: Vec<u8>,
    pub expires_at: Timestamp,
}

impl Commit {
    pub fn new(owner: impl Into<Owner>, now: Timestamp) -> Self {
        Self {
            owner: owner.into(),
            now,
            expected: Vec::new(),
            puts: Vec::new(),
            deletes: Vec::new(),
            listed: Vec::new(),
            unlisted: Vec::new(),
            leaderboard: Vec::new(),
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
    }

    /// Whether a full store has to refuse it.
    fn needs_room(&self) -> bool {
        !self.makes_room && !self.is_empty()
    }

    /// The room whose streams it has to wake.
    fn changed_room(&self) -> Option<RoomId> {
        (self.owner.kind() == OwnerKind::Room && !self.is_empty()).then_some(RoomId(self.owner.id()))
    }

    /// The new expiry of the records that last as long as their owner. It moves only with the root.
    fn renewal(&self) -> Option<Timestamp> {
        self.keep_owner_until.filter(|_| self.puts.iter().any(|put| put.key.lifetime() == Lifetime::Root))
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

/// How one node of the store answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeState {
    Writable,
    ReadOnly,
    Down,
}

/// Is told of a room that has changed, or of `None` when any may have.
pub type Wake = Arc<dyn Fn(Option<RoomId>) + Send + Sync>;

/// One thread's way to a store.
#[async_trait(?Send)]
pub trait Store {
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
    async fn leaderboard(&self, owner: Owner, query: LeaderboardQuery) -> Result<LeaderboardPage, Unavailable>;

    /// The entries of these players on a leaderboard, in no order. Its cost follows their number, and not the entries'.
    async fn entries_of(&self, owner: Owner, players: &[PlayerId]) -> Result<Vec<LeaderboardEntry>, Unavailable>;

    /// Never ends. It may miss a change.
    async fn watch_rooms(&self, wake: Wake);

    /// Succeeds as soon as any node takes writes.
    async fn ping(&self) -> Result<(), Unavailable>;

    /// One for each node that should take writes.
    async fn nodes(&self) -> Vec<NodeState>;

    /// Does one short step of deleting what has expired, and says where the next one goes on.
    async fn reclaim(&self, now: Timestamp, after: Option<i64>) -> Result<Option<i64>, Unavailable>;

    /// Each once: all owners of this kind that exist throughout the call, or else at least `enough` of them.
    /// It fails rather than miss one.
    async fn owners(&self, kind: OwnerKind, enough: usize) -> Result<BTreeSet<Owner>, Unavailable>;

    /// Names the backup that is being restored, from before its first write until after its last.
    async fn restore_mark(&self) -> Result<Option<Vec<u8>>, Unavailable>;

    async fn set_restore_mark(&self, mark: Option<Vec<u8>>) -> Result<(), Unavailable>;
}

/// An open store, shared by all threads.
pub trait Backend: Send + Sync {
    fn connect(&self) -> Rc<dyn Store>;
}

/// Says in one line what failed and what to do about it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct OpenError(String);

pub async fn open(address: &StoreAddress, safety: Safety) -> Result<Arc<dyn Backend>, OpenError> {
    Ok(match address {
        StoreAddress::Sqlite(_) if safety.replicas > Some(0) => {
            return Err(OpenError("SQLite has no replicas; leave --redis-wait-replicas out, or set --store".into()));
        }
        StoreAddress::Sqlite(path) => Arc::new(sqlite::Sqlite::open(path, safety.durability)?),
        StoreAddress::Redis(address) => Arc::new(redis::Redis::open(address, safety).await?),
    })
}
