//! One reader for each room that has streams on this server, however many those are.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use dashmap::DashMap;
use play::ids::RoomId;
use shapes::Code;
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep_until};

use super::record::room::SavedRoom;
use super::store::RoomStore;

/// A look covers a wake-up or a racer's news that was lost. It is sooner than a countdown, so that the racers' games
/// are there in time even if the server that began the race has died.
const SOONEST_LOOK: Duration = Duration::from_secs(2);
/// The pause doubles up to this while nothing happens.
const LONGEST_PAUSE: Duration = Duration::from_secs(120);

#[derive(Default)]
pub struct Relays {
    by_room: DashMap<RoomId, Arc<Relay>>,
    is_closed: AtomicBool,
    first_use: Notify,
}

struct Relay {
    news: watch::Sender<News>,
    wake: Notify,
}

#[derive(Clone)]
enum News {
    NoneYet,
    Room(Arc<SavedRoom>),
    Over,
}

pub struct Subscription(watch::Receiver<News>);

impl Subscription {
    /// The room as it was next read. `None` when the relay is over.
    pub async fn changed(&mut self) -> Option<Arc<SavedRoom>> {
        self.0.changed().await.ok()?;
        if let News::Room(saved) = &*self.0.borrow_and_update() { Some(Arc::clone(saved)) } else { None }
    }

    pub fn is_open(&self) -> bool {
        !matches!(*self.0.borrow(), News::Over)
    }
}

impl Relays {
    /// `None` once the server is stopping.
    pub fn subscribe(self: &Arc<Self>, store: &RoomStore, id: RoomId) -> Option<Subscription> {
        let start = || {
            let relay = Arc::new(Relay { news: watch::Sender::new(News::NoneYet), wake: Notify::new() });
            tokio::task::spawn_local(Arc::clone(self).relay(store.clone(), id, Arc::clone(&relay)));
            self.first_use.notify_one();
            relay
        };
        let subscription = Subscription(self.by_room.entry(id).or_insert_with(start).news.subscribe());
        (!self.is_closed.load(SeqCst)).then_some(subscription)
    }

    /// `None` wakes all.
    pub fn wake(&self, room: Option<RoomId>) {
        match room {
            Some(id) => self.by_room.get(&id).iter().for_each(|relay| relay.wake.notify_one()),
            None => self.by_room.iter().for_each(|relay| relay.wake.notify_one()),
        }
    }

    pub fn close(&self) {
        self.is_closed.store(true, SeqCst);
        self.by_room.iter().for_each(|relay| relay.publish(News::Over));
    }

    pub async fn until_used(&self) {
        self.first_use.notified().await;
    }
}

impl Relay {
    fn publish(&self, news: News) {
        self.news.send_if_modified(|last| {
            let is_open = !matches!(last, News::Over);
            if is_open {
                *last = news;
            }
            is_open
        });
    }
}

impl Relays {
    async fn relay(self: Arc<Self>, store: RoomStore, id: RoomId, relay: Arc<Relay>) {
        let relays = &self.by_room;
        let (mut pause, mut revision, mut look_at) = (SOONEST_LOOK, 0, Instant::now() + SOONEST_LOOK);
        loop {
            let is_look = tokio::select! {
                () = relay.wake.notified() => false,
                () = sleep_until(look_at) => true,
                () = relay.news.closed() => match relays.remove_if(&id, |_, relay| relay.news.is_closed()) {
                    Some(_) => return,
                    None => continue,
                },
            };
            if is_look {
                pause = LONGEST_PAUSE.min(2 * pause);
                look_at = Instant::now() + pause.mul_f64(rand::random_range(0.75..1.0));
            }
            let saved = match Box::pin(store.confirmed_room(id)).await {
                // A room that has gone back was lost in a failover, and its streams have to begin again.
                Ok(saved) if saved.room.revision >= revision => saved,
                Err(error) if error.code == Code::StoreUnavailable => {
                    look_at = look_at.min(Instant::now() + SOONEST_LOOK);
                    continue;
                }
                _ => break,
            };
            if std::mem::replace(&mut revision, saved.room.revision) < revision {
                (pause, look_at) = (SOONEST_LOOK, look_at.min(Instant::now() + SOONEST_LOOK));
            }
            let now = store.records.now();
            if let Some(left) = saved.room.due_at().and_then(|due| due.duration_since(now).try_into().ok()) {
                look_at = look_at.min(Instant::now() + Duration::from_millis(1).saturating_add(left));
            }
            relay.publish(News::Room(Arc::clone(&saved)));
            if is_look {
                // Beside the relay, which must not wait for it. What it changes comes back as a wake-up.
                Self::settle_beside(store.clone(), id, saved, &relay);
            }
        }
        relays.remove(&id);
        relay.publish(News::Over);
    }

    fn settle_beside(store: RoomStore, id: RoomId, saved: Arc<SavedRoom>, relay: &Arc<Relay>) {
        let (relay, revision) = (Arc::clone(relay), saved.room.revision);
        tokio::task::spawn_local(async move {
            if store.settle(id, saved).await.is_ok_and(|settled| settled.room.revision != revision) {
                relay.wake.notify_one();
            }
        });
    }
}
