//! How long an app's players take at each level, from which a completed game gets its `faster_than`.
//!
//! A move must not wait for this, so every server has each app's times at hand, and stores its own now and then. A
//! server that is killed loses the last few, which a share can bear.

mod record;

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use futures_util::future::join_all;
use play::Summary;
use play::ids::AppId;
use shapes::Result;
use tokio::time::sleep;

pub use self::record::{Distributions, SOLVE_TIMES};
use self::record::{KEPT_FOR, times_owner};
use crate::apps::Apps;
use crate::retention::after;
use crate::store::Records;

const EXCHANGE_EVERY: Duration = Duration::from_secs(15);

pub struct SolveTimes {
    records: Arc<Records>,
    apps: Arc<Apps>,
    by_app: DashMap<AppId, AtHand>,
}

#[derive(Default)]
struct AtHand {
    /// What the store had when it was last read, and this server's results since.
    all: Distributions,
    unstored: Distributions,
}

impl SolveTimes {
    pub fn new(records: Arc<Records>, apps: Arc<Apps>) -> Self {
        Self { records, apps, by_app: DashMap::new() }
    }

    /// How many in a thousand of the app's results at that level were slower. `None` until there are enough.
    pub fn thousandths_slower(&self, app: AppId, summary: &Summary) -> Option<u16> {
        self.by_app.get(&app)?.all.thousandths_slower(summary)
    }

    pub fn add(&self, app: AppId, summary: &Summary) {
        let mut at_hand = self.by_app.entry(app).or_default();
        at_hand.all.add(summary);
        at_hand.unstored.add(summary);
    }

    /// While the store is down, the times stay as they were.
    pub async fn exchange_for_ever(&self) {
        loop {
            self.by_app.retain(|&app, _| self.apps.known.with_id(app).is_some());
            join_all(self.apps.known.all().iter().map(|app| self.exchange(app.id))).await;
            sleep(EXCHANGE_EVERY).await;
        }
    }

    /// For a server that is stopping.
    pub async fn store_all(&self) {
        let has_results = |app: &AppId| self.by_app.get(app).is_some_and(|at_hand| !at_hand.unstored.levels.is_empty());
        join_all(self.apps.known.all().iter().map(|app| app.id).filter(has_results).map(|app| self.exchange(app)))
            .await;
    }

    /// Stores this server's new results, and takes in those of the others.
    async fn exchange(&self, app: AppId) {
        let own = std::mem::take(&mut self.by_app.entry(app).or_default().unstored);
        let stored = self.stored_with(app, &own).await;
        let AtHand { all, unstored } = &mut *self.by_app.entry(app).or_default();
        match stored {
            Ok(stored) => *all = stored.with(unstored),
            Err(_) => *unstored = own.with(unstored),
        }
    }

    async fn stored_with(&self, app: AppId, own: &Distributions) -> Result<Distributions> {
        if own.levels.is_empty() {
            return Ok(self.records.record_of(times_owner(app), SOLVE_TIMES).await?.unwrap_or_default());
        }
        self.records
            .write_to(times_owner(app), SOLVE_TIMES, async |transaction| {
                let mut all = transaction.get::<Distributions>(SOLVE_TIMES).await?.unwrap_or_default().with(own);
                all.kept_until = after(transaction.now, KEPT_FOR);
                transaction.put(SOLVE_TIMES, &all, all.kept_until);
                Ok(all)
            })
            .await
    }
}
