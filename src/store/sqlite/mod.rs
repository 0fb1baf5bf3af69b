//! SQLite: one connection on a thread of its own, so that no request thread waits for the disk.

mod disk;
mod known_entries;
mod leaderboards;
mod queries;
mod schema;
mod thread;
mod upkeep;

use std::collections::BTreeSet;
use std::path::Path;

use async_trait::async_trait;
use crossbeam_channel::Sender;
use jiff::Timestamp;
use play::ids::PlayerId;
use rusqlite::Connection;
use tokio::sync::{broadcast, oneshot};

use self::disk::Disk;
use self::thread::{Job, Writer};
use super::catalogue::Catalogue;
use super::durability::Durability;
use super::key::{Owner, RecordKey};
use super::leaderboard::{Leaderboard, LeaderboardEntry, LeaderboardPage, LeaderboardQuery};
use super::listing::{Listing, ListingRange};
use super::{Commit, Due, NodeState, OpenError, Store, Unavailable, Verdict, Wake};

/// Beyond this many unheard changes, all watchers are woken.
const WAITING_CHANGES: usize = 1024;

pub struct Sqlite {
    jobs: Sender<Job>,
    changes: broadcast::Sender<[u8; 12]>,
}

impl Sqlite {
    pub fn open(path: &Path, durability: Durability) -> Result<Self, OpenError> {
        let changes = broadcast::Sender::new(WAITING_CHANGES);
        let writer = Writer::new(schema::open(path, durability)?, durability, Disk::of(path), changes.clone());
        let started = thread::start(writer, schema::open_beside(path, durability)?);
        let jobs = started.map_err(|error| {
            OpenError(format!("cannot start the database thread ({error}); raise the thread limit"))
        })?;
        Ok(Self { jobs, changes })
    }

    async fn query<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Unavailable> {
        let (reply, answer) = oneshot::channel();
        let job = Job::Query(Box::new(move |connection| {
            if !reply.is_closed() {
                let _ = reply.send(query(connection).map_err(Unavailable::from));
            }
        }));
        self.send(job, answer).await
    }

    async fn send<T>(&self, job: Job, answer: oneshot::Receiver<Result<T, Unavailable>>) -> Result<T, Unavailable> {
        self.jobs.try_send(job).map_err(|_| Unavailable("SQLite has too much waiting".into()))?;
        answer.await.map_err(|_| Unavailable("the database thread has stopped".into()))?
    }
}

#[async_trait(?Send)]
impl Store for Sqlite {
    async fn load(&self, owner: Owner, keys: &[RecordKey]) -> Result<Vec<Option<Vec<u8>>>, Unavailable> {
        let (reply, answer) = oneshot::channel();
        self.send(Job::Load((owner, keys.into()), reply), answer).await
    }

    async fn commit(&self, commit: Commit) -> Result<Verdict, Unavailable> {
        let (reply, answer) = oneshot::channel();
        self.send(Job::Commit(Box::new(commit), reply), answer).await
    }

    fn shows_unconfirmed_writes(&self) -> bool {
        false
    }

    async fn list(&self, owner: Owner, ranges: &[ListingRange], limit: usize) -> Result<Vec<Listing>, Unavailable> {
        let ranges = ranges.to_vec();
        self.query(move |connection| queries::list(connection, owner, &ranges, limit)).await
    }

    async fn count(&self, owner: Owner, range: &ListingRange) -> Result<usize, Unavailable> {
        let range = range.clone();
        self.query(move |connection| queries::count(connection, owner, &range)).await
    }

    async fn leaderboard(&self, board: Leaderboard, query: LeaderboardQuery) -> Result<LeaderboardPage, Unavailable> {
        self.query(move |connection| leaderboards::page(connection, board, query)).await
    }

    async fn entries_of(&self, board: Leaderboard, players: &[PlayerId]) -> Result<Vec<LeaderboardEntry>, Unavailable> {
        let (reply, answer) = oneshot::channel();
        self.send(Job::Entries(board, players.to_vec(), reply), answer).await
    }

    async fn due(&self, catalogue: Catalogue, now: Timestamp, limit: usize) -> Result<Vec<Due>, Unavailable> {
        self.query(move |connection| queries::due(connection, catalogue, now, limit)).await
    }

    /// Reports only the changes that this process makes.
    async fn watch(&self, wake: Wake) {
        let mut changes = self.changes.subscribe();
        wake(None);
        loop {
            wake(changes.recv().await.ok());
        }
    }

    /// Takes the write lock, because a database that another process holds is of no use.
    async fn ping(&self) -> Result<(), Unavailable> {
        self.query(|connection| connection.execute_batch("BEGIN IMMEDIATE; ROLLBACK")).await
    }

    async fn nodes(&self) -> Vec<NodeState> {
        vec![self.ping().await.map_or(NodeState::Down, |()| NodeState::Writable)]
    }

    async fn reclaim(
        &self,
        catalogue: Catalogue,
        now: Timestamp,
        after: Option<i64>,
    ) -> Result<Option<i64>, Unavailable> {
        self.query(move |connection| upkeep::reclaim(connection, catalogue, now, after.unwrap_or(0))).await
    }

    async fn owners(&self, root: RecordKey, enough: usize) -> Result<BTreeSet<[u8; 12]>, Unavailable> {
        let mut owners = BTreeSet::new();
        loop {
            let after = owners.last().copied();
            let found = self.query(move |connection| upkeep::owners(connection, root, after)).await?;
            owners.extend(&found);
            if found.is_empty() || owners.len() >= enough {
                return Ok(owners);
            }
        }
    }

    async fn restore_mark(&self) -> Result<Option<Vec<u8>>, Unavailable> {
        self.query(upkeep::restore_mark).await
    }

    async fn set_restore_mark(&self, mark: Option<Vec<u8>>) -> Result<(), Unavailable> {
        self.query(|connection| upkeep::set_restore_mark(connection, mark)).await
    }
}

impl From<rusqlite::Error> for Unavailable {
    fn from(error: rusqlite::Error) -> Self {
        Self(format!("SQLite: {error}"))
    }
}
