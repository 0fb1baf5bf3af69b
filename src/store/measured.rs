//! A wrapper that times and counts the calls to a store.

use std::collections::BTreeSet;
use std::sync::Arc;

use async_trait::async_trait;
use jiff::Timestamp;
use play::ids::PlayerId;

use super::catalogue::Catalogue;
use super::key::{Owner, RecordKey};
use super::leaderboard::{Leaderboard, LeaderboardEntry, LeaderboardPage, LeaderboardQuery};
use super::listing::{Listing, ListingRange};
use super::{Commit, Due, NodeState, Store, Unavailable, Verdict, Wake};
use crate::metrics::{Metrics, StoreCalls};
use crate::work::Caller;

/// A store whose calls on behalf of requests are timed and counted.
pub struct Measured {
    store: Arc<dyn Store>,
    load: StoreCalls,
    commit: StoreCalls,
    list: StoreCalls,
    count: StoreCalls,
    leaderboard: StoreCalls,
    ping: StoreCalls,
}

impl Measured {
    pub fn new(store: Arc<dyn Store>, metrics: &Metrics) -> Self {
        let [load, commit, list, count, leaderboard, ping] =
            ["load", "commit", "list", "count", "board", "ping"].map(|it| metrics.store_calls(it));
        Self { store, load, commit, list, count, leaderboard, ping }
    }
}

#[async_trait(?Send)]
impl Store for Measured {
    async fn load(&self, owner: Owner, keys: &[RecordKey]) -> Result<Vec<Option<Vec<u8>>>, Unavailable> {
        measure(&self.load, self.store.load(owner, keys)).await
    }

    async fn commit(&self, commit: Commit) -> Result<Verdict, Unavailable> {
        measure(&self.commit, self.store.commit(commit)).await
    }

    fn shows_unconfirmed_writes(&self) -> bool {
        self.store.shows_unconfirmed_writes()
    }

    async fn list(&self, owner: Owner, ranges: &[ListingRange], limit: usize) -> Result<Vec<Listing>, Unavailable> {
        measure(&self.list, self.store.list(owner, ranges, limit)).await
    }

    async fn count(&self, owner: Owner, range: &ListingRange) -> Result<usize, Unavailable> {
        measure(&self.count, self.store.count(owner, range)).await
    }

    async fn leaderboard(&self, board: Leaderboard, query: LeaderboardQuery) -> Result<LeaderboardPage, Unavailable> {
        measure(&self.leaderboard, self.store.leaderboard(board, query)).await
    }

    async fn entries_of(&self, board: Leaderboard, players: &[PlayerId]) -> Result<Vec<LeaderboardEntry>, Unavailable> {
        measure(&self.leaderboard, self.store.entries_of(board, players)).await
    }

    async fn due(&self, catalogue: Catalogue, now: Timestamp, limit: usize) -> Result<Vec<Due>, Unavailable> {
        self.store.due(catalogue, now, limit).await
    }

    async fn watch(&self, wake: Wake) {
        self.store.watch(wake).await;
    }

    async fn ping(&self) -> Result<(), Unavailable> {
        measure(&self.ping, self.store.ping()).await
    }

    async fn nodes(&self) -> Vec<NodeState> {
        self.store.nodes().await
    }

    async fn reclaim(
        &self,
        catalogue: Catalogue,
        now: Timestamp,
        after: Option<i64>,
    ) -> Result<Option<i64>, Unavailable> {
        self.store.reclaim(catalogue, now, after).await
    }

    async fn owners(&self, root: RecordKey, enough: usize) -> Result<BTreeSet<[u8; 12]>, Unavailable> {
        self.store.owners(root, enough).await
    }

    async fn restore_mark(&self) -> Result<Option<Vec<u8>>, Unavailable> {
        self.store.restore_mark().await
    }

    async fn set_restore_mark(&self, mark: Option<Vec<u8>>) -> Result<(), Unavailable> {
        self.store.set_restore_mark(mark).await
    }
}

async fn measure<T>(calls: &StoreCalls, call: impl Future<Output = Result<T, Unavailable>>) -> Result<T, Unavailable> {
    if Caller::is_in_request() { calls.measure(call).await } else { call.await }
}
