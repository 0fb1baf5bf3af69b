//! What an operator sees of the service, and what it does by itself.

use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::time::{sleep, timeout_at};

use super::commit::retry;
use super::{Error, Service, Shared};
use crate::metrics::Metrics;
use crate::store::NodeState;

/// Leaves the store to requests between two steps of a sweep.
const BETWEEN_STEPS: Duration = Duration::from_millis(20);
const BETWEEN_SWEEPS: Duration = Duration::from_secs(3600);
const BETWEEN_LOOKS_AT_APPS: Duration = Duration::from_secs(2);

impl Shared {
    pub fn begin_stopping(&self) {
        self.stopping.store(true, Ordering::Relaxed);
    }

    pub fn end_streams(&self) {
        self.streams.end_all();
    }
}

impl Service {
    pub fn metrics(&self) -> &Metrics {
        &self.shared.metrics
    }

    pub async fn render_metrics(&self) -> String {
        // A store that does not answer in time counts as one node that is down.
        let nodes = timeout_at(retry::deadline(), self.store.nodes()).await.unwrap_or(vec![NodeState::Down]);
        for (state, name) in
            [(NodeState::Writable, "writable"), (NodeState::ReadOnly, "read_only"), (NodeState::Down, "down")]
        {
            self.metrics().store_nodes(name, nodes.iter().filter(|&&node| node == state).count());
        }
        self.metrics().streams_open(self.shared.streams.open());
        self.metrics().render(self.shared.pool.readings())
    }

    /// Ready means that this server should get traffic: some part of the store takes its writes.
    pub async fn check_ready(&self) -> Result<(), Error> {
        if self.shared.stopping.load(Ordering::Relaxed) {
            return Err(Error::Stopping);
        }
        retry::until_answered(|| self.store.ping()).await
    }

    /// Hears of changes to apps, and stores their counts. While the store is down, the apps stay as they were.
    pub async fn follow_apps_for_ever(&self) {
        let mut was_failing = false;
        loop {
            let (refreshed, counted, ()) =
                tokio::join!(self.refresh_apps(), self.store_counts(), sleep(BETWEEN_LOOKS_AT_APPS));
            let failure = refreshed.and(counted).err();
            if let Some(cause) = failure.as_ref().filter(|_| !was_failing) {
                log::warn!("the apps cannot be kept up to date for now: {cause:?}");
            }
            was_failing = failure.is_some();
        }
    }

    /// Gives the space of expired games and players back.
    pub async fn reclaim_for_ever(&self) {
        let (mut after, between_sweeps) = (None, BETWEEN_SWEEPS.min(self.shared.retention.shortest()));
        loop {
            let next = self.store.reclaim(self.shared.clock.now(), after).await;
            after =
                next.inspect_err(|cause| log::warn!("a sweep failed, and will start again: {cause}")).ok().flatten();
            sleep(if after.is_some() { BETWEEN_STEPS } else { between_sweeps }).await;
        }
    }
}
