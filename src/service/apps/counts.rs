//! A server adds up what happens in an app, and stores the sums now and then, so that a game writes nothing more.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use jiff::civil::Date;
use jiff::tz::Offset;
use play::ids::AppId;

use crate::service::{Error, Service};
use crate::store::record::{Counts, DayCounts};
use crate::store::{Owner, RecordKey};

#[derive(Default)]
pub struct PendingCounts(Mutex<BTreeMap<AppId, Counts>>);

impl PendingCounts {
    fn lock(&self) -> MutexGuard<'_, BTreeMap<AppId, Counts>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Service {
    /// Nobody could read the counts of an app without a key.
    pub(in crate::service) fn count(&self, app: AppId, more: DayCounts) {
        if self.shared.apps.with_id(app).is_some_and(|app| !app.keys.is_empty()) {
            *self.shared.counts.lock().entry(app).or_default().0.entry(self.today()).or_default() += more;
        }
    }

    pub async fn counts(&self, app: AppId) -> Result<Counts, Error> {
        // A store that takes no writes can still show what it has.
        let _ = self.store_counts_of(app).await;
        let mut counts: Counts = self.record_of(Owner::counts(app), RecordKey::Counts).await?.unwrap_or_default();
        counts.forget_old_days(self.today());
        Ok(counts)
    }

    pub async fn store_counts(&self) -> Result<(), Error> {
        let apps: Vec<AppId> = self.shared.counts.lock().keys().copied().collect();
        futures_util::future::join_all(apps.into_iter().map(|app| self.store_counts_of(app)))
            .await
            .into_iter()
            .collect()
    }

    async fn store_counts_of(&self, app: AppId) -> Result<(), Error> {
        let pending = self.shared.counts.lock().remove(&app);
        let Some(more) = pending.filter(|_| self.shared.apps.with_id(app).is_some()) else { return Ok(()) };
        let stored = self.write_to(Owner::counts(app), RecordKey::Counts, async |transaction| {
            let mut counts: Counts = transaction.get(RecordKey::Counts).await?.unwrap_or_default();
            counts.add(&more);
            counts.forget_old_days(self.today());
            transaction.put(RecordKey::Counts, &counts, counts.kept_until());
            Ok(())
        });
        stored.await.inspect_err(|_| self.shared.counts.lock().entry(app).or_default().add(&more))
    }

    fn today(&self) -> Date {
        Offset::UTC.to_datetime(self.shared.clock.now()).date()
    }
}
