use std::collections::BTreeSet;
use std::rc::Rc;

use async_trait::async_trait;
use jiff::Timestamp;
use play::ids::PlayerId;

use super::{
    Commit, LeaderboardEntry, LeaderboardPage, LeaderboardQuery, Listing, ListingRange, NodeState, Owner, OwnerKind,
    RecordKey, Store, Unavailable, Verdict, Wake,
};
use crate::metrics::{Metrics, StoreCalls};

/// A store whose calls on behalf of requests are timed and counted.
pub struct Measured {
    store: Rc<dyn Store>,
    load: StoreCalls,
    commit: StoreCalls,
    list: StoreCalls,
    count: StoreCalls,
    leaderboard: StoreCalls,
    ping: StoreCalls,
}

impl Measured {
    pub fn new(store: Rc<dyn Store>, metrics: &Metrics) -> Self {
        let [load, commit, list, count, leaderboard, ping] =
            ["load", "commit", "list", "count", "board", "ping"].map(|it| metrics.store_calls(it));
        Self { store, load, commit, list, count, leaderboard, ping }
    }
}

#[async_trait(?Send)]
impl Store for Measured {
    async fn load(&self, owner: Owner, keys: &[RecordKey]) -> Result<Vec<Option<Vec<u8>>>, Unavailable> {
        self.load.measure(self.store.load(owner, keys)).await
    }

    async fn commit(&self, commit: Commit) -> Result<Verdict, Unavailable> {
        self.commit.measure(self.store.commit(commit)).await
    }

    fn shows_unconfirmed_writes(&self) -> bool {
        self.store.shows_unconfirmed_writes()
    }

    async fn list(&self, owner: Owner, ranges: &[ListingRange], limit: usize) -> Result<Vec<Listing>, Unavailable> {
        self.list.measure(self.store.list(owner, ranges, limit)).await
    }

    async fn count(&self, owner: Owner, range: &ListingRange) -> Result<usize, Unavailable> {
        self.count.measure(self.store.count(owner, range)).await
    }

    async fn leaderboard(&self, owner: Owner, query: LeaderboardQuery) -> Result<LeaderboardPage, Unavailable> {
        self.leaderboard.measure(self.store.leaderboard(owner, query)).await
    }

    async fn entries_of(&self, owner: Owner, players: &[PlayerId]) -> Result<Vec<LeaderboardEntry>, Unavailable> {
        self.leaderboard.measure(self.store.entries_of(owner, players)).await
    }

    async fn watch_rooms(&self, wake: Wake) {
        self.store.watch_rooms(wake).await;
    }

    async fn ping(&self) -> Result<(), Unavailable> {
        self.ping.measure(self.store.ping()).await
    }

    async fn nodes(&self) -> Vec<NodeState> {
        self.store.nodes().await
    }

    async fn reclaim(&self, now: Timestamp, after: Option<i64>) -> Result<Option<i64>, Unavailable> {
        self.store.reclaim(now, after).await
    }

    async fn owners(&self, kind: OwnerKind, enough: usize) -> Result<BTreeSet<Owner>, Unavailable> {
        self.store.owners(kind, enough).await
    }

    async fn restore_mark(&self) -> Result<Option<Vec<u8>>, Unavailable> {
        self.store.restore_mark().await
    }

    async fn set_restore_mark(&self, mark: Option<Vec<u8>>) -> Result<(), Unavailable> {
        self.store.set_restore_mark(mark).await
    }
}
