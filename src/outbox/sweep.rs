//! Delivers what no request has. It runs on every server's main thread, and two servers may visit the same owner.

use std::cell::Cell;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use jiff::{SignedDuration, Timestamp};
use shapes::Result;
use tokio::time::sleep;

use super::record::OUTBOX;
use super::{GRACE, Outbox, Progress};
use crate::retention::after;
use crate::store::{Commit, Due, Owner, ScheduleChange, retry};

const BETWEEN_SWEEPS: Duration = Duration::from_secs(2);
const OWNERS_PER_SWEEP: usize = 512;
const OWNERS_AT_ONCE: usize = 64;
/// An owner whose delivery keeps failing is met again within this many sweeps, also in a Cluster.
const SWEEPS_IN_METRIC: usize = 10;

impl Outbox {
    pub async fn sweep_for_ever(&self) {
        let (mut was_failing, mut waits) = (false, [SignedDuration::ZERO; SWEEPS_IN_METRIC]);
        loop {
            let now = self.records.now();
            let oldest = Cell::new(now);
            let swept = self.sweep(&oldest).await;
            waits.rotate_right(1);
            waits[0] = now.duration_since(oldest.get());
            self.metrics.outbox_overdue(waits.into_iter().max().unwrap_or_default());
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
                if stored[0].is_some() { self.visit(kind.root.owner(id), &Cell::default()).await } else { Ok(()) }
            };
            self.records.for_each_owner(kind.root, visit).await?;
        }
        Ok(())
    }

    /// Says how many owners were due, and lowers `oldest` to when the oldest of their messages was wanted.
    async fn sweep(&self, oldest: &Cell<Timestamp>) -> Result<usize> {
        let (store, now) = (&self.records.store, self.records.now());
        let due = retry::until_answered(|| store.due(self.records.catalogue, now, OWNERS_PER_SWEEP)).await?;
        let visit = async |&Due { owner, since }: &Due| {
            oldest.set(oldest.get().min(since));
            let visited = self.visit(owner, oldest).await;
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

    async fn visit(&self, owner: Owner, oldest: &Cell<Timestamp>) -> Result<()> {
        let (mut delivery, mut progress) = (self.waiting_in(owner).await?, Progress::default());
        delivery.messages.tasks.retain(|planned| planned.due_at <= self.records.now());
        let (events, tasks) = (&delivery.messages.events, &delivery.messages.tasks);
        let wanted = events.iter().map(|event| event.at).chain(tasks.iter().map(|planned| planned.wanted_at));
        oldest.set(wanted.fold(oldest.get(), Timestamp::min));
        self.perform_all(&delivery, &mut progress).await;
        self.finish(&delivery, progress).await
    }
}
