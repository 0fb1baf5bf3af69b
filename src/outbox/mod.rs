//! The outbox. A commit changes one owner, so whatever must follow elsewhere is committed with it, as a message.
//!
//! The request that has posted a message delivers it at once. The owner stays in the store's schedule until its outbox is
//! empty, so if that request is cut off, any server finishes the work (`sweep.rs`). A message can therefore arrive twice.

mod event;
mod post;
mod record;
mod sweep;

use std::sync::Arc;

use async_trait::async_trait;
use jiff::SignedDuration;
use play::ids::AppId;
use shapes::Result;
use tokio::sync::oneshot;
use tokio::time::timeout_at;

pub use self::event::{Event, Happening, Placing};
pub use self::post::{Delivery, Posts};
pub use self::record::{Messages, OUTBOX, Task, has_events};
use crate::hooks::Hooks;
use crate::metrics::Metrics;
use crate::store::{Commit, Owner, Records, is_unreadable, retry, unless};
use crate::work::Caller;

/// How long a message is left to the request that has posted it, and how long it waits after a failure.
const GRACE: SignedDuration = SignedDuration::from_secs(5);

pub struct Outbox {
    records: Arc<Records>,
    metrics: Arc<Metrics>,
    pub consumers: Hooks<dyn Consumer>,
}

/// Every consumer is given every message, and passes over what is not for it. Each method must be safe to repeat.
#[async_trait(?Send)]
pub trait Consumer: Send + Sync {
    /// `owner` is whose outbox has the task. Tasks come in no order, so this goes by the records as they are now.
    async fn perform(&self, _owner: Owner, _task: Task) -> Result<()> {
        Ok(())
    }

    /// One owner's events come in their order.
    async fn publish(&self, _app: AppId, _events: &[Event]) -> Result<()> {
        Ok(())
    }
}

impl Outbox {
    pub fn new(records: Arc<Records>, metrics: Arc<Metrics>) -> Self {
        Self { records, metrics, consumers: Hooks::default() }
    }

    /// For after the commit, and outside its lock. It waits for the tasks, so that the caller's next read shows what they
    /// did, but not for the events. It goes on if the caller leaves, and a failure is left to the sweep.
    pub async fn deliver(self: &Arc<Self>, delivery: Option<Box<Delivery>>) {
        let Some(delivery) = delivery else { return };
        let (outbox, caller, (performed, wait)) = (Arc::clone(self), Caller::current(), oneshot::channel::<()>());
        let has_tasks = !delivery.messages.tasks.is_empty();
        tokio::task::spawn_local(async move {
            let mut progress = Progress::default();
            caller.scope(outbox.perform_all(&delivery, &mut progress)).await;
            drop(performed);
            drop(outbox.finish(&delivery, progress).await);
        });
        if has_tasks {
            drop(timeout_at(retry::deadline(), wait).await);
        }
    }

    /// For a request that is sent again, because the first may have been cut off before it could deliver.
    pub async fn deliver_waiting(self: &Arc<Self>, owner: Owner) {
        let Ok(mut delivery) = self.waiting_in(owner).await else { return };
        delivery.messages.tasks.retain(|planned| planned.wanted_at <= self.records.now());
        self.deliver((!delivery.messages.tasks.is_empty()).then(|| Box::new(delivery))).await;
    }

    /// Publishes an owner's events, and leaves them in its outbox. For an owner that is about to go.
    pub async fn publish_events_of(&self, owner: Owner) -> Result<()> {
        self.publish(&self.waiting_in(owner).await?).await
    }

    /// For an owner that is about to go, which damage must not prevent.
    pub async fn drop_if_unreadable(&self, owner: Owner) -> Result<()> {
        if unless(self.records.record_of::<Messages>(owner, OUTBOX).await, is_unreadable)?.is_some() {
            return Ok(());
        }
        let deletes = vec![OUTBOX];
        self.records.commit(Commit { deletes, makes_room: true, ..Commit::new(owner, self.records.now()) }).await
    }

    /// A write, because nobody may hear of a change that a failover could still take back.
    async fn waiting_in(&self, owner: Owner) -> Result<Delivery> {
        self.records
            .write_to(owner, OUTBOX, async |transaction| {
                let facts = transaction.owner_facts()?;
                let messages = transaction.get(OUTBOX).await?.filter(|_| facts.is_some()).unwrap_or_default();
                Ok(Delivery { owner, app: facts.and_then(|facts| facts.app), messages })
            })
            .await
    }

    async fn perform_all(&self, Delivery { owner, messages, .. }: &Delivery, progress: &mut Progress) {
        for planned in &messages.tasks {
            let performed = async {
                for consumer in self.consumers.all() {
                    consumer.perform(*owner, planned.task).await?;
                }
                Ok(())
            };
            match performed.await {
                // Waiting does not mend a record.
                Err(cause) if is_unreadable(&cause) => log::warn!("a task of {owner} is dropped: {}", cause.in_words()),
                Err(cause) => {
                    progress.failure = Some(cause);
                    continue;
                }
                Ok(()) => self.metrics.message_delivered(self.records.now().duration_since(planned.wanted_at)),
            }
            progress.delivered.push(planned.id);
        }
    }

    async fn publish(&self, Delivery { app, messages: Messages { events, .. }, .. }: &Delivery) -> Result<()> {
        let Some(app) = app.filter(|_| !events.is_empty()) else { return Ok(()) };
        for consumer in self.consumers.all() {
            consumer.publish(app, events).await?;
        }
        events.iter().for_each(|event| self.metrics.message_delivered(self.records.now().duration_since(event.at)));
        Ok(())
    }

    /// Publishes the events, and takes all that has been delivered out of the outbox.
    async fn finish(&self, delivery: &Delivery, Progress { mut delivered, mut failure }: Progress) -> Result<()> {
        match self.publish(delivery).await {
            Ok(()) => delivered.extend(delivery.messages.events.iter().map(|event| event.id)),
            Err(cause) => failure = Some(cause),
        }
        let strike_off = self.records.write_to(delivery.owner, OUTBOX, async |transaction| {
            let mut messages: Messages = transaction.get(OUTBOX).await?.unwrap_or_default();
            messages.events.retain(|event| !delivered.contains(&event.id));
            messages.tasks.retain(|planned| !delivered.contains(&planned.id));
            let pause = if failure.is_some() { GRACE } else { SignedDuration::ZERO };
            transaction.make_room();
            messages.put(transaction, pause).map(drop)
        });
        strike_off.await.and(failure.map_or(Ok(()), Err))
    }
}

/// How far one delivery has come.
#[derive(Default)]
struct Progress {
    delivered: Vec<[u8; 12]>,
    failure: Option<shapes::Problem>,
}
