//! Adds events to a feed. All of an app's events meet at its head, so a server puts those that wait into one commit.

use std::collections::{HashSet, VecDeque};
use std::sync::{Mutex, MutexGuard, PoisonError};

use futures_util::FutureExt;
use play::ids::AppId;
use shapes::Result;
use tokio::sync::oneshot::error::TryRecvError;
use tokio::sync::{Notify, oneshot};
use tokio::time::Instant;

use super::Feed;
use super::record::{FEED_EVENT, FEED_HEAD, Head, STORED_FOR, Track, feed_owner};
use super::trim::{drop_oldest, plan_trim};
use crate::outbox::{Event, Happening};
use crate::retention::after;
use crate::store::{Listing, Transaction, Unavailable, retry};

const EVENTS_PER_COMMIT: usize = 200;

/// The events of one owner, and who waits for them to be appended.
type Waiting = (Vec<Event>, oneshot::Sender<Result<()>>);

/// One app's appends on this server.
#[derive(Default)]
pub struct Queue {
    waiting: Mutex<VecDeque<Waiting>>,
    turn: tokio::sync::Mutex<()>,
    pub appended: Notify,
}

impl Queue {
    fn waiting(&self) -> MutexGuard<'_, VecDeque<Waiting>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn next_batch(&self) -> (Vec<Event>, Vec<oneshot::Sender<Result<()>>>) {
        let (mut waiting, mut events, mut replies) = (self.waiting(), Vec::new(), Vec::new());
        waiting.retain(|(_, reply)| !reply.is_closed());
        while let Some((more, reply)) = waiting.pop_front_if(|(more, _)| events.len() + more.len() <= EVENTS_PER_COMMIT)
        {
            events.extend(more);
            replies.push(reply);
        }
        (events, replies)
    }
}

impl Feed {
    /// Keeps the order of the `events`, and passes over those that the feed has already. It gives up if the
    /// appends ahead of it take too long, so that one app's stalled feed holds up nothing else.
    pub async fn append(&self, app: AppId, events: &[Event]) -> Result<()> {
        let queue = self.queue_of(app);
        for events in events.chunks(EVENTS_PER_COMMIT) {
            let ((reply, mut outcome), deadline) = (oneshot::channel(), retry::deadline());
            queue.waiting().push_back((events.to_vec(), reply));
            let _turn = retry::by(deadline, queue.turn.lock().map(Ok)).await?;
            // Whoever had an earlier turn may have taken these events along.
            loop {
                match outcome.try_recv() {
                    Ok(appended) => break appended?,
                    Err(TryRecvError::Empty) if Instant::now() < deadline => self.append_next_batch(app, &queue).await,
                    Err(_) => return Err(Unavailable("an append to a feed was cut off".into()).into()),
                }
            }
        }
        Ok(())
    }

    async fn append_next_batch(&self, app: AppId, queue: &Queue) {
        let ((mut events, replies), mut seen) = (queue.next_batch(), HashSet::new());
        events.retain(|event| seen.insert(event.id));
        let outcome = self.records.write_to(feed_owner(app), FEED_HEAD, async |it| add_new(it, &events).await).await;
        queue.appended.notify_one();
        replies.into_iter().for_each(|reply| drop(reply.send(outcome.clone())));
    }
}

async fn add_new(transaction: &mut Transaction, events: &[Event]) -> Result<()> {
    transaction.load(&Vec::from_iter(events.iter().map(|event| FEED_EVENT.with_id(event.id)))).await?;
    let mut head: Head = transaction.get(FEED_HEAD).await?.unwrap_or_default();
    let (now, expires_at) = (transaction.now, after(transaction.now, STORED_FOR));
    for event in events {
        let (key, track) = (FEED_EVENT.with_id(event.id), Track::of(event));
        if transaction.get::<Event>(key).await?.is_none() {
            head.span(track).last += 1;
            head.counts.count(event);
            transaction.put(key, event, expires_at);
            let order = head.span(track).last;
            transaction.relist(None, Some(Listing { shelf: track.shelf(), order, id: event.id, expires_at }));
        }
        // A deletion waits for its event, and must get through a store that is full.
        if matches!(event.what, Happening::PlayerDeleted) {
            transaction.make_room();
        }
    }
    if !transaction.has_changes() {
        return Ok(());
    }
    for track in Track::ALL {
        let span = head.span(track);
        let surplus = (span.last - span.start.number).saturating_sub(track.most_kept());
        drop_oldest(transaction, track, span, surplus as usize, |_| true).await?;
    }
    head.counts.forget_old_days(now);
    head.kept_until = expires_at;
    let oldest = head.trim_at.is_none().then_some(now);
    plan_trim(transaction, head, oldest).await
}
