//! Members who follow a room. A stream queues nothing: it has the room as last read, and the version that it has sent.

mod feeds;
mod slots;

use std::sync::Arc;
use std::time::Duration;

use play::ids::{AppId, RoomId};
use tokio::time::{Instant, sleep, timeout_at};

use self::feeds::{Feeds, Subscription};
use self::slots::{Slot, Slots};
use super::{Pass, RoomView, Ticket, seat_of};
use crate::service::{Credential, Error, Service};
use crate::store::RecordKey;
use crate::store::record::{Account, SavedRoom};

/// For a loss of access that no room was told of.
const CHECK_EVERY: Duration = Duration::from_secs(300);
const CHECK_AGAIN_AFTER: Duration = Duration::from_secs(1);

/// All streams of a server.
pub struct Streams {
    feeds: Feeds,
    slots: Arc<Slots>,
}

pub struct Follower {
    service: Service,
    view: RoomView,
    pass: Pass,
    /// Whether the pass is from an app's key, and not from a token.
    is_by_key: bool,
    /// `None` until the whole state has been sent.
    sent: Option<u64>,
    check_at: Instant,
    subscription: Subscription,
    _slot: Slot,
}

/// What to send next.
pub enum Delivery {
    Whole,
    /// The event that made this version.
    Event(u64),
}

impl Streams {
    /// Without `is_fair`, one caller may have all of them.
    pub fn new(most: usize, is_fair: bool) -> Self {
        Self { feeds: Feeds::default(), slots: Arc::new(Slots::new(most, is_fair)) }
    }

    pub fn open(&self) -> usize {
        self.slots.taken()
    }

    /// For good.
    pub fn end_all(&self) {
        self.feeds.close();
    }

    /// Has every stream look at its room and its key.
    pub fn wake_all(&self) {
        self.feeds.wake(None);
    }
}

impl Service {
    pub async fn follow_room(&self, credential: &Credential, id: RoomId, last: Option<u64>) -> Result<Follower, Error> {
        let entrant = self.entrant(credential).await?;
        let saved = self.stored_room(id).await?.filter(|saved| saved.app == entrant.app);
        self.follow(id, saved.ok_or(Error::RoomNotFound)?, entrant.pass, last).await
    }

    pub async fn follow_by_ticket(&self, ticket: &Ticket, id: RoomId, last: Option<u64>) -> Result<Follower, Error> {
        let saved = self.stored_room(id).await?.filter(|saved| ticket.opens(saved));
        self.follow(id, saved.ok_or(Error::RoomNotFound)?, ticket.pass, last).await
    }

    async fn follow(&self, id: RoomId, found: SavedRoom, pass: Pass, last: Option<u64>) -> Result<Follower, Error> {
        let (streams, who) = (&self.shared.streams, (found.app, Some(pass)));
        seat_of(&found, who)?;
        let slot = streams.slots.take(self.caller.origin, pass.player)?;
        // Subscribing comes before both reads, so that no later change goes unheard.
        let subscription = streams.feeds.subscribe(self, id).ok_or(Error::Stopping)?;
        let saved = self.confirmed_room(id).await?;
        let is_by_key = self.check_pass(found.app, pass).await?;
        self.caller.prove_to_be(pass.player)?;
        seat_of(&saved, who)?;
        let room = &saved.room;
        let can_resume = |&last: &u64| last == room.version || room.event(last.saturating_add(1)).is_some();
        Ok(Follower {
            service: self.on_its_own(),
            sent: last.filter(can_resume),
            view: self.view(id, saved, who),
            pass,
            is_by_key,
            check_at: Instant::now() + CHECK_EVERY,
            subscription,
            _slot: slot,
        })
    }

    /// An event that a failover could take back must not be sent, and a write that changes nothing makes sure.
    async fn confirmed_room(&self, id: RoomId) -> Result<Arc<SavedRoom>, Error> {
        self.write_to(id, RecordKey::Room, async |transaction| {
            let saved: Option<SavedRoom> = transaction.get(RecordKey::Room).await?;
            saved.filter(|saved| saved.expires_at > transaction.now).map(Arc::new).ok_or(Error::RoomNotFound)
        })
        .await
    }

    /// Says whether it is from a key.
    async fn check_pass(&self, app: AppId, pass: Pass) -> Result<bool, Error> {
        let account: Option<Account> = self.record_of(pass.player, RecordKey::Account).await?;
        let account = account.filter(|it| !it.is_gone(self.shared.clock.now())).ok_or(Error::Unauthorized)?;
        self.app_with_id(app).await?.ok_or(Error::Unauthorized)?;
        if account.tokens.iter().any(|token| token.id.0 == pass.grant) {
            return Ok(false);
        }
        if !self.shared.apps.has_key(pass.grant.into()) {
            self.refresh_apps().await?;
        }
        self.shared.apps.has_key(pass.grant.into()).then_some(true).ok_or(Error::Unauthorized)
    }

    /// Wakes the streams whose rooms change. A server that never has a stream never listens.
    pub async fn hear_of_rooms_for_ever(&self) {
        self.shared.streams.feeds.until_used().await;
        let shared = Arc::downgrade(&self.shared);
        let wake = move |room| shared.upgrade().iter().for_each(|shared| shared.streams.feeds.wake(room));
        self.store.watch_rooms(Arc::new(wake)).await;
    }
}

impl Follower {
    /// The room that the last delivery is from.
    pub fn view(&self) -> &RoomView {
        &self.view
    }

    /// `None` when the stream is over.
    pub async fn next(&mut self) -> Option<Delivery> {
        loop {
            let apps = &self.service.shared.apps;
            apps.with_id(self.view.saved.app).filter(|_| !self.is_by_key || apps.has_key(self.pass.grant.into()))?;
            if Instant::now() >= self.check_at {
                Box::pin(self.check()).await?;
            }
            if let Some((delivery, version)) = self.due()? {
                (self.sent, self.view.now) = (Some(version), self.service.shared.clock.now());
                self.service.metrics().event_sent();
                return Some(delivery);
            }
            let Ok(news) = timeout_at(self.check_at, self.subscription.changed()).await else { continue };
            // The stream's own first read may be newer than its feed's.
            if let Some(saved) = Some(news?).filter(|saved| saved.room.revision >= self.view.saved.room.revision) {
                if saved.revocations != self.view.saved.revocations {
                    self.check_at = Instant::now();
                }
                self.view.saved = saved;
            }
        }
    }

    /// The next delivery with its version, if there is one yet. `None` if there will be none.
    fn due(&self) -> Option<Option<(Delivery, u64)>> {
        let room = self.view.room();
        let seat = room.seat_of(self.pass.player)?;
        let is_present = room.seat_if_present(self.pass.player).is_some();
        // Somebody who is out still learns of that, and of nothing after it.
        let last = if is_present { room.version } else { room.left_in(seat)? };
        match self.sent {
            Some(sent) if sent >= last => is_present.then_some(None),
            Some(sent) if !room.is_all_new_since(sent) => {
                room.event(sent + 1).map(|_| Some((Delivery::Event(sent + 1), sent + 1)))
            }
            _ => is_present.then_some(Some((Delivery::Whole, room.version))),
        }
    }

    /// Nothing is sent while the store cannot say. `None` if the pass is no longer good.
    async fn check(&mut self) -> Option<()> {
        loop {
            match self.service.check_pass(self.view.saved.app, self.pass).await {
                Ok(_) => break,
                Err(Error::StoreUnavailable(_)) if self.subscription.is_open() => sleep(CHECK_AGAIN_AFTER).await,
                Err(_) => return None,
            }
        }
        self.check_at = Instant::now() + CHECK_EVERY;
        Some(())
    }
}
