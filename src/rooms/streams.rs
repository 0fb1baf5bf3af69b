//! Members and apps that follow a room. A stream queues nothing: it has the room as last read, and the version that it has sent.

use std::sync::Arc;
use std::time::Duration;

use play::ids::{AppId, KeyId, RoomId};
use shapes::{Code, Result};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep, timeout_at};

use super::codes::Ticket;
use super::record::ROOM;
use super::record::room::SavedRoom;
use super::refusals::ROOM_NOT_FOUND;
use super::relays::{Relays, Subscription};
use super::slots::{Slot, Slots};
use super::store::RoomStore;
use super::view::{Pass, RoomView, seat_of};
use crate::players::{UNAUTHORIZED, Visitor};
use crate::work::{Caller, STOPPING};

/// For a loss of access that no room was told of.
const CHECK_EVERY: Duration = Duration::from_secs(300);
const CHECK_AGAIN_AFTER: Duration = Duration::from_secs(1);

/// All streams of a server.
pub struct Streams {
    store: RoomStore,
    relays: Arc<Relays>,
    slots: Arc<Slots>,
}

pub struct Follower {
    store: RoomStore,
    view: RoomView,
    /// The key by which it follows, unless that is a token.
    key: Option<KeyId>,
    /// `None` until the whole state has been sent.
    sent: Option<u64>,
    check_at: Instant,
    subscription: Subscription,
    _slot: Slot,
    _presence: Option<oneshot::Sender<()>>,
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
        Self { store, relays: Arc::default(), slots: Arc::new(Slots::new(most, is_fair)) }
    }

    pub fn open(&self) -> usize {
        self.slots.taken()
    }

    /// Ends every stream, and lets no new one follow a room.
    pub fn end_all(&self) {
        self.relays.close();
    }

    pub async fn follow_room(&self, visitor: &Visitor, id: RoomId, last: Option<u64>) -> Result<Follower> {
        let (app, pass) = self.store.who_is(visitor).await?;
        let saved = self.store.stored_room(id).await?.filter(|saved| saved.app == app);
        self.follow(id, saved.ok_or(ROOM_NOT_FOUND)?, pass, last).await
    }

    pub async fn follow_by_ticket(&self, ticket: &Ticket, id: RoomId, last: Option<u64>) -> Result<Follower> {
        let saved = self.store.stored_room(id).await?.filter(|saved| ticket.opens(saved));
        self.follow(id, saved.ok_or(ROOM_NOT_FOUND)?, Some(ticket.pass), last).await
    }

    /// Without a pass, it is the app's key by itself.
    async fn follow(&self, id: RoomId, found: SavedRoom, pass: Option<Pass>, last: Option<u64>) -> Result<Follower> {
        let (who, player, caller) = ((found.app, pass), pass.map(|pass| pass.player), Caller::current());
        seat_of(&found, who)?;
        let slot = self.slots.take(caller.origin, player)?;
        // Subscribing comes before both reads, so that no later change goes unheard.
        let subscription = self.relays.subscribe(&self.store, id).ok_or(STOPPING)?;
        let saved = self.store.confirmed_room(id).await?;
        let key = match pass {
            Some(pass) => self.store.check_pass(found.app, pass).await?,
            None => caller.key.get().map(|&(id, _)| id),
        };
        player.map_or(Ok(()), |player| caller.prove_to_be(player))?;
        seat_of(&saved, who)?;
        let room = &saved.room;
        let can_resume = |&last: &u64| last == room.version || room.event(last.saturating_add(1)).is_some();
        let watch = self.relays.subscribe(&self.store, id).ok_or(STOPPING)?;
        Ok(Follower {
            _presence: player.map(|player| self.store.keep_present((id, Arc::clone(&saved)), player, watch)),
            store: self.store.clone(),
            sent: last.filter(can_resume),
            view: self.store.view(id, saved, who),
            key,
            check_at: Instant::now() + CHECK_EVERY,
            subscription,
            _slot: slot,
        })
    }

    /// Wakes the streams whose rooms change, and all of them when an app or a key has gone. A server that never has a
    /// stream never listens.
    pub async fn listen_for_ever(&self) {
        self.relays.until_used().await;
        let relays = Arc::clone(&self.relays);
        let on_losses = async {
            loop {
                self.store.apps.losses.notified().await;
                self.relays.wake(None);
            }
        };
        tokio::select! {
            () = self.store.records.store.watch(Arc::new(move |room| relays.wake(room.map(RoomId)))) => {}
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

    /// Checks that the pass is still good, and gives the app's key that it came from, if it did.
    async fn check_pass(&self, app: AppId, pass: Pass) -> Result<Option<KeyId>> {
        let account = self.accounts.stored(pass.player).await?;
        let account = account.filter(|it| !it.is_gone(self.records.now())).ok_or(UNAUTHORIZED)?;
        self.apps.app_with_id(app).await?.ok_or(UNAUTHORIZED)?;
        if account.tokens.iter().any(|token| token.id.0 == pass.grant) {
            return Ok(None);
        }
        if !self.apps.known.has_key(pass.grant.into()) {
            self.apps.refresh_apps().await?;
        }
        self.apps.known.has_key(pass.grant.into()).then_some(Some(pass.grant.into())).ok_or(UNAUTHORIZED)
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
            apps.with_id(self.view.saved.app).filter(|_| self.key.is_none_or(|key| apps.has_key(key)))?;
            if Instant::now() >= self.check_at {
                Box::pin(self.check()).await?;
            }
            if let Some((delivery, version)) = self.due()? {
                (self.sent, self.view.now) = (Some(version), self.store.records.now());
                self.store.metrics.event_sent();
                return Some(delivery);
            }
            let Ok(news) = timeout_at(self.check_at, self.subscription.changed()).await else { continue };
            // The stream's own first read may be newer than its relay's.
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
        let outsider = self.view.pass.map(|pass| pass.player).filter(|&player| room.seat_if_current(player).is_none());
        let is_in = outsider.is_none();
        // Somebody who is out still learns of that, and of nothing after it.
        let last = outsider.map_or(Some(room.version), |player| room.left_in(room.seat_of(player)?))?;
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
        while let Some(pass) = self.view.pass {
            match self.store.check_pass(self.view.saved.app, pass).await {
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
