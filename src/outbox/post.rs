//! Adds messages to a commit.

use jiff::{SignedDuration, Timestamp};
use play::ids::AppId;
use shapes::Result;

use super::GRACE;
use super::event::Event;
use super::record::{Messages, OUTBOX, PlannedTask, Task};
use crate::retention::after;
use crate::store::{Owner, Transaction, Unavailable, is_unreadable};

/// While its app's feed cannot be written, an owner gathers this many events, and is then refused what would add more.
const MOST_EVENTS: usize = 1000;
/// An outbox with this many tasks takes no further chore.
const MOST_TASKS_FOR_A_CHORE: usize = 256;

/// The messages that one try at a commit wants to send.
#[derive(Default)]
pub struct Posts {
    pub events: Vec<Event>,
    /// The request waits for these.
    pub tasks: Vec<Task>,
    /// Work that the request goes on to do by itself. The sweep does it again, in case the request was cut off.
    pub fallbacks: Vec<Task>,
    /// The sweep does each at its time.
    pub timers: Vec<(Timestamp, Task)>,
    /// Timers for work that only saves room. They cost the caller nothing, and are dropped rather than fail a commit.
    pub chores: Vec<(Timestamp, Task)>,
}

/// What a commit has left for [`super::Outbox::deliver`].
pub struct Delivery {
    pub(super) owner: Owner,
    pub(super) app: Option<AppId>,
    pub(super) messages: Messages,
}

impl Posts {
    /// Comes last in a transaction, and only once. Without any message it reads and writes nothing.
    pub async fn add_to(self, transaction: &mut Transaction) -> Result<Option<Box<Delivery>>> {
        if self.has_only_chores() && self.chores.is_empty() {
            return Ok(None);
        }
        Box::pin(self.store(transaction)).await
    }

    fn has_only_chores(&self) -> bool {
        self.events.is_empty() && self.tasks.is_empty() && self.fallbacks.is_empty() && self.timers.is_empty()
    }

    async fn store(self, transaction: &mut Transaction) -> Result<Option<Box<Delivery>>> {
        let stored = transaction.get::<Messages>(OUTBOX).await;
        if self.has_only_chores() {
            if stored.as_ref().is_err_and(is_unreadable) {
                transaction.forget(OUTBOX);
                return Ok(None);
            }
            transaction.leave_uncharged(OUTBOX);
        }
        let (mut messages, now) = (stored?.unwrap_or_default(), transaction.now);
        if !self.events.is_empty() && messages.events.len() >= MOST_EVENTS && !transaction.makes_room() {
            return Err(
                Unavailable(format!("{} has too many events that wait for its app's feed", transaction.owner)).into()
            );
        }
        let soon = |task| PlannedTask { id: rand::random(), task, wanted_at: now, due_at: after(now, GRACE) };
        let at = |(due_at, task)| PlannedTask { wanted_at: due_at, due_at, ..soon(task) };
        let (tasks, is_for_now) = (Vec::from_iter(self.tasks.iter().copied().map(soon)), !self.events.is_empty());
        // A task that keeps failing must not pile up.
        messages.tasks.retain(|old| old.due_at > now || !self.tasks.contains(&old.task));
        messages.tasks.extend(&tasks);
        messages
            .tasks
            .extend(self.fallbacks.into_iter().map(|task| (after(now, GRACE), task)).chain(self.timers).map(at));
        // Two servers may both put off one chore.
        messages.tasks.retain(|old| self.chores.iter().all(|&(_, task)| task != old.task));
        let room = MOST_TASKS_FOR_A_CHORE.saturating_sub(messages.tasks.len());
        messages.tasks.extend(self.chores.into_iter().take(room).map(|(due_at, task)| at((due_at.max(now), task))));
        messages.events.extend(self.events);
        let (owner, app) = (transaction.owner, messages.put(transaction, SignedDuration::ZERO)?);
        // Earlier events go along, because none may overtake another.
        Ok((is_for_now || !tasks.is_empty())
            .then(|| Box::new(Delivery { owner, app, messages: Messages { tasks, ..messages } })))
    }
}
