//! Delivers what no request has. It runs on every server's main thread, and two servers may visit the same owner.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use jiff::SignedDuration;
use shapes::Result;
use tokio::time::sleep;

use super::record::OUTBOX;
use super::{GRACE, Outbox, Progress};
use crate::retention::after;
use crate::store::{Commit, Due, Owner, ScheduleChange, retry};

const BETWEEN_SWEEPS: Duration = Duration::from_secs(2);
const OWNERS_PER_SWEEP: usize = 512;
const OWNERS_AT_ONCE: usize = 64;

impl Outbox {
    pub async fn sweep_for_ever(&self) {
        let mut was_failing = false;
        loop {
            let swept = self.sweep().await;
            if let Some(cause) = swept.as_ref().err().filter(|_| !was_failing) {
                log::warn!("some of the outbox has to wait: {}", cause.in_words());
            }
            was_failing = swept.is_err();
            if !swept.is_ok_and(|visited| visited >= OWNERS_PER_SWEEP) {
                sleep(BETWEEN_SWEEPS).await;
            }
        }
    }

    /// A backup has no schedule, so after a restore every outbox is visited.
    pub async fn mend(&self) -> Result<()> {
        for kind in self.records.catalogue.0.iter().filter(|kind| kind.others.contains(&OUTBOX)) {
            let visit = async |id| {
                let stored = retry::until_answered(|| self.records.store.load(kind.root.owner(id), &[OUTBOX])).await?;
                if stored[0].is_some() { self.visit(kind.root.owner(id)).await } else { Ok(()) }
            };
            self.records.for_each_owner(kind.root, visit).await?;
        }
        Ok(())
    }

    /// Says how many owners were due.
    async fn sweep(&self) -> Result<usize> {
        let (store, now) = (&self.records.store, self.records.now());
        let due = retry::until_answered(|| store.due(self.records.catalogue, now, OWNERS_PER_SWEEP)).await?;
        self.metrics
            .outbox_overdue(due.iter().map(|it| now.duration_since(it.since)).max().unwrap_or(SignedDuration::ZERO));
        let visit = async |&Due { owner, .. }: &Due| {
            let visited = self.visit(owner).await;
            if visited.is_err() {
                // An owner that cannot be served goes to the back, so that it holds up no other.
                let now = self.records.now();
                let schedule = Some(ScheduleChange::Set(after(now, GRACE)));
                drop(store.commit(Commit { schedule, makes_room: true, ..Commit::new(owner, now) }).await);
            }
            visited
        };
        let outcomes: Vec<Result<()>> = stream::iter(&due).map(visit).buffer_unordered(OWNERS_AT_ONCE).collect().await;
        outcomes.into_iter().collect::<Result<()>>().map(|()| due.len())
    }

    async fn visit(&self, owner: Owner) -> Result<()> {
        let (mut delivery, mut progress) = (self.waiting_in(owner).await?, Progress::default());
        delivery.messages.tasks.retain(|planned| planned.due_at <= self.records.now());
        self.perform_all(&delivery, &mut progress).await;
        self.finish(&delivery, progress).await
    }
}
