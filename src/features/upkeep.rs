//! What an operator sees of the server, and what it does by itself.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use shapes::Result;
use tokio::time::{sleep, timeout_at};

use super::Features;
use super::catalogue::CATALOGUE;
use crate::store::{NodeState, retry};
use crate::work::STOPPING;

/// Leaves the store to requests between two steps of a sweep.
const BETWEEN_STEPS: Duration = Duration::from_millis(20);
const BETWEEN_SWEEPS: Duration = Duration::from_secs(3600);
const BETWEEN_LOOKS_AT_APPS: Duration = Duration::from_secs(2);

impl Features {
    pub async fn keep_up_for_ever(&self) {
        tokio::join!(
            self.reclaim_for_ever(),
            self.follow_apps_for_ever(),
            self.streams.listen_for_ever(),
            self.outbox.sweep_for_ever(),
            self.webhooks.send_for_ever(),
            self.games.solve_times.exchange_for_ever()
        );
    }

    /// Stores what only this server knows.
    pub async fn finish_stopping(&self) {
        self.games.solve_times.store_all().await;
    }

    pub fn begin_stopping(&self) {
        self.is_stopping.store(true, Relaxed);
    }

    /// Ready means that this server should get traffic: some part of the store takes its writes.
    pub async fn check_ready(&self) -> Result<()> {
        if self.is_stopping.load(Relaxed) {
            Err(STOPPING)
        } else {
            retry::until_answered(|| self.records.store.ping()).await
        }
    }

    pub async fn render_metrics(&self) -> String {
        // A store that does not answer in time counts as one node that is down.
        let nodes = timeout_at(retry::deadline(), self.records.store.nodes()).await.unwrap_or(vec![NodeState::Down]);
        for (state, name) in
            [(NodeState::Writable, "writable"), (NodeState::ReadOnly, "read_only"), (NodeState::Down, "down")]
        {
            self.metrics.store_nodes(name, nodes.iter().filter(|&&node| node == state).count());
        }
        self.metrics.streams_open(self.streams.open());
        self.metrics.render(self.puzzles.pool.readings())
    }

    /// Hears of changes to apps. While the store is down, the apps stay as they were.
    async fn follow_apps_for_ever(&self) {
        let mut was_failing = false;
        loop {
            let (refreshed, ()) = tokio::join!(self.apps.refresh_apps(), sleep(BETWEEN_LOOKS_AT_APPS));
            let failure = refreshed.err();
            if let Some(cause) = failure.as_ref().filter(|_| !was_failing) {
                log::warn!("the apps cannot be kept up to date for now: {}", cause.in_words());
            }
            was_failing = failure.is_some();
        }
    }

    /// Gives the space of expired games and players back.
    async fn reclaim_for_ever(&self) {
        let (mut after, between_sweeps) = (None, BETWEEN_SWEEPS.min(self.retention.shortest()));
        loop {
            let next = self.records.store.reclaim(CATALOGUE, self.records.now(), after).await;
            after =
                next.inspect_err(|cause| log::warn!("a sweep failed, and will start again: {cause}")).ok().flatten();
            sleep(if after.is_some() { BETWEEN_STEPS } else { between_sweeps }).await;
        }
    }
}
