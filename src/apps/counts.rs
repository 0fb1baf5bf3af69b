//! A server adds up what happens in an app, and stores the sums now and then, so that a game writes nothing more.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use jiff::civil::Date;
use jiff::tz::Offset;
use play::ids::AppId;
use play::{Ending, Game};
use shapes::Result;

use super::Apps;
use super::counts_record::{COUNTS, Counts, DayCounts, counts_owner};

#[derive(Default)]
pub struct PendingCounts(Mutex<BTreeMap<AppId, Counts>>);

impl PendingCounts {
    fn lock(&self) -> MutexGuard<'_, BTreeMap<AppId, Counts>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Apps {
    /// Nobody could read the counts of an app without a key.
    pub fn count(&self, app: AppId, more: DayCounts) {
        if self.known.with_id(app).is_some_and(|app| !app.keys.is_empty()) {
            *self.counts.lock().entry(app).or_default().0.entry(self.today()).or_default() += more;
        }
    }

    pub async fn counts(&self, app: AppId) -> Result<Counts> {
        // A store that takes no writes can still show what it has.
        let _ = self.store_counts_of(app).await;
        let mut counts: Counts = self.records.record_of(counts_owner(app), COUNTS).await?.unwrap_or_default();
        counts.forget_old_days(self.today());
        Ok(counts)
    }

    pub async fn store_counts(&self) -> Result<()> {
        let apps: Vec<AppId> = self.counts.lock().keys().copied().collect();
        futures_util::future::join_all(apps.into_iter().map(|app| self.store_counts_of(app)))
            .await
            .into_iter()
            .collect()
    }

    async fn store_counts_of(&self, app: AppId) -> Result<()> {
        let pending = self.counts.lock().remove(&app);
        let Some(more) = pending.filter(|_| self.known.with_id(app).is_some()) else { return Ok(()) };
        let stored = self.records.write_to(counts_owner(app), COUNTS, async |transaction| {
            let mut counts: Counts = transaction.get(COUNTS).await?.unwrap_or_default();
            counts.add(&more);
            counts.forget_old_days(self.today());
            transaction.put(COUNTS, &counts, counts.expiry());
            Ok(())
        });
        stored.await.inspect_err(|_| self.counts.lock().entry(app).or_default().add(&more))
    }

    fn today(&self) -> Date {
        Offset::UTC.to_datetime(self.records.now()).date()
    }

    pub fn count_start(&self, app: AppId, game: &Game) {
        self.metrics.game_started(game.puzzle.level());
        self.count(app, DayCounts { games_started: 1, ..DayCounts::default() });
    }

    pub fn count_end(&self, app: AppId, Ending { summary, .. }: &Ending) {
        self.metrics.game_ended(summary.level, summary.outcome().id());
        self.count(app, DayCounts { games_ended: 1, ..DayCounts::default() });
    }
}
