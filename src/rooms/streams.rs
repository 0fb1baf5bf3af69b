//! Members who follow a room. A stream queues nothing: it has the room as last read, and the version that it has sent.

use std::sync::Arc;
use std::time::Duration;

use play::ids::{AppId, RoomId};
use shapes::{Code, Result};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep, timeout_at};

use super::codes::Ticket;
use super::feeds::{Feeds, Subscription};
use super::record::ROOM;
use super::record::room::SavedRoom;
use super::refusals::ROOM_NOT_FOUND;
use super::slots::{Slot, Slots};
use super::store::RoomStore;
use super::view::{Pass, RoomView, seat_of};
use crate::players::{Credential, UNAUTHORIZED};
use crate::work::{Caller, STOPPING};

/// For a loss of access that no room was told of.
const CHECK_EVERY: Duration = Duration::from_secs(300);
const CHECK_AGAIN_AFTER: Duration = Duration::from_secs(1);

/// All streams of a server.
pub struct Streams {
    store: RoomStore,
    feeds: Arc<Feeds>,
    slots: Arc<Slots>,
}

pub struct Follower {
    store: RoomStore,
    view: RoomView,
    pass: Pass,
    /// Whether the pass is from an app's key, and not from a token.
    is_by_key: bool,
    /// `None` until the whole state has been sent.
    sent: Option<u64>,
    check_at: Instant,
    subscription: Subscription,
    _slot: Slot,
    _presence: oneshot::Sender<()>,
}

/// What to send next.
pub enum Delivery {
    Whole,
    /// The event that made this version.
    Event(u64),
}

impl Streams {
    /// Without `is_fair`, one caller may have all of them.
    pub fn new(store: RoomStore, most: usize, is_fair: bool) -> Self {
        Self { store, feeds: Arc::default(), slots: Arc::new(Slots::new(most, is_fair)) }
    }

    pub fn open(&self) -> usize {
        self.slots.taken()
    }

    /// Ends every stream, and lets no new one follow a room.
    pub fn end_all(&self) {
        self.feeds.close();
    }

    pub async fn follow_room(&self, credential: &Credential, id: RoomId, last: Option<u64>) -> Result<Follower> {
        let entrant = self.store.entrant(credential).await?;
        let saved = self.store.stored_room(id).await?.filter(|saved| saved.app == entrant.app);
        self.follow(id, saved.ok_or(ROOM_NOT_FOUND)?, entrant.pass, last).await
    }

    pub async fn follow_by_ticket(&self, ticket: &Ticket, id: RoomId, last: Option<u64>) -> Result<Follower> {
        let saved = self.store.stored_room(id).await?.filter(|saved| ticket.opens(saved));
        self.follow(id, saved.ok_or(ROOM_NOT_FOUND)?, ticket.pass, last).await
    }

    async fn follow(&self, id: RoomId, found: SavedRoom, pass: Pass, last: Option<u64>) -> Result<Follower> {
        let who = (found.app, Some(pass));
        seat_of(&found, who)?;
        let slot = self.slots.take(Caller::current().origin, pass.player)?;
        // Subscribing comes before both reads, so that no later change goes unheard.
        let subscription = self.feeds.subscribe(&self.store, id).ok_or(STOPPING)?;
        let saved = self.store.confirmed_room(id).await?;
        let is_by_key = self.store.check_pass(found.app, pass).await?;
        Caller::current().prove_to_be(pass.player)?;
        seat_of(&saved, who)?;
        let room = &saved.room;
        let can_resume = |&last: &u64| last == room.version || room.event(last.saturating_add(1)).is_some();
        let watch = self.feeds.subscribe(&self.store, id).ok_or(STOPPING)?;
        Ok(Follower {
            _presence: self.store.keep_present((id, Arc::clone(&saved)), pass.player, watch),
            store: self.store.clone(),
            sent: last.filter(can_resume),
            view: self.store.view(id, saved, who),
            pass,
            is_by_key,
            check_at: Instant::now() + CHECK_EVERY,
            subscription,
            _slot: slot,
        })
    }

    /// Wakes the streams whose rooms change, and all of them when an app or a key has gone. A server that never has a
    /// stream never listens.
    pub async fn listen_for_ever(&self) {
        self.feeds.until_used().await;
        let feeds = Arc::clone(&self.feeds);
        let on_losses = async {
            loop {
                self.store.apps.losses.notified().await;
                self.feeds.wake(None);
            }
        };
        tokio::select! {
            () = self.store.records.store.watch(Arc::new(move |room| feeds.wake(room.map(RoomId)))) => {}
            () = on_losses => {}
        }
    }
}

impl RoomStore {
    /// An event that a failover could take back must not be sent, and a write that changes nothing makes sure.
    pub(super) async fn confirmed_room(&self, id: RoomId) -> Result<Arc<SavedRoom>> {
        self.records
            .write_to(ROOM.owner(id.0), ROOM, async |transaction| {
                let saved: Option<SavedRoom> = transaction.get(ROOM).await?;
                saved.filter(|saved| saved.expires_at > transaction.now).map(Arc::new).ok_or(ROOM_NOT_FOUND)
            })
            .await
    }

    /// Checks that the pass is still good, and says whether it came from an app's key.
    async fn check_pass(&self, app: AppId, pass: Pass) -> Result<bool> {
        let account = self.accounts.stored(pass.player).await?;
        let account = account.filter(|it| !it.is_gone(self.records.now())).ok_or(UNAUTHORIZED)?;
        self.apps.app_with_id(app).await?.ok_or(UNAUTHORIZED)?;
        if account.tokens.iter().any(|token| token.id.0 == pass.grant) {
            return Ok(false);
        }
        if !self.apps.known.has_key(pass.grant.into()) {
            self.apps.refresh_apps().await?;
        }
        self.apps.known.has_key(pass.grant.into()).then_some(true).ok_or(UNAUTHORIZED)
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
            let apps = &self.store.apps.known;
            apps.with_id(self.view.saved.app).filter(|_| !self.is_by_key || apps.has_key(self.pass.grant.into()))?;
            if Instant::now() >= self.check_at {
                Box::pin(self.check()).await?;
            }
            if let Some((delivery, version)) = self.due()? {
                (self.sent, self.view.now) = (Some(version), self.store.records.now());
                self.store.metrics.event_sent();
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
        let is_in = room.seat_if_current(self.pass.player).is_some();
        // Somebody who is out still learns of that, and of nothing after it.
        let last = if is_in { room.version } else { room.left_in(seat)? };
        match self.sent {
            Some(sent) if sent >= last => is_in.then_some(None),
            Some(sent) if !room.is_all_new_since(sent) => {
                room.event(sent + 1).map(|_| Some((Delivery::Event(sent + 1), sent + 1)))
            }
            _ => is_in.then_some(Some((Delivery::Whole, room.version))),
        }
    }

    /// Nothing is sent while the store cannot say. `None` if the pass is no longer good.
    async fn check(&mut self) -> Option<()> {
        loop {
            match self.store.check_pass(self.view.saved.app, self.pass).await {
                Ok(_) => break,
                Err(error) if error.code == Code::StoreUnavailable && self.subscription.is_open() => {
                    sleep(CHECK_AGAIN_AFTER).await
                }
                Err(_) => return None,
            }
        }
        self.check_at = Instant::now() + CHECK_EVERY;
        Some(())
    }
}
