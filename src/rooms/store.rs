//! Reading and changing a room's record.

use std::sync::Arc;

use futures_util::future::try_join_all;
use jiff::Timestamp;
use play::DailyKey;
use play::ids::{PlayerId, RoomId};
use play::room::{Room, RoomStatus, Seat};
use shapes::{Code, Result};

use super::posts::Outline;
use super::presence::{Lease, REQUEST};
use super::record::room::SavedRoom;
use super::record::{ROOM, room_expiry};
use super::refusals::{ROOM_BUSY, ROOM_NOT_FOUND};
use super::view::{Entrant, Pass, RoomView, Viewer, seat_of};
use crate::apps::Apps;
use crate::daily::Daily;
use crate::games::{DatedPuzzles, Games};
use crate::metrics::Metrics;
use crate::players::{ACCOUNT, Accounts, Credential, PlayerTransaction, UNAUTHORIZED, Visitor};
use crate::store::{Records, retry};
use crate::work::{Caller, Locks, Resource};

/// How many changes to one room may wait for their turn.
const MOST_WAITING: usize = 128;

/// A clone is a handle to the same rooms.
#[derive(Clone)]
pub struct RoomStore {
    pub(super) records: Arc<Records>,
    pub(super) apps: Arc<Apps>,
    pub(super) accounts: Arc<Accounts>,
    pub(super) games: Arc<Games>,
    pub(super) daily: Arc<Daily>,
    pub(super) metrics: Arc<Metrics>,
    locks: Arc<Locks<RoomId>>,
}

impl RoomStore {
    pub fn new(games: Arc<Games>, daily: Arc<Daily>, metrics: Arc<Metrics>) -> Self {
        let (records, apps, accounts) = (games.records.clone(), games.apps.clone(), games.accounts.clone());
        Self { records, apps, accounts, games, daily, metrics, locks: Arc::new(Locks::new(MOST_WAITING)) }
    }

    pub(super) async fn entrant(&self, credential: &Credential) -> Result<Entrant> {
        self.accounts.read(credential, ACCOUNT, async |player| Ok(self.entrant_of(player, credential))).await
    }

    pub(super) fn entrant_of(&self, transaction: &PlayerTransaction<'_>, credential: &Credential) -> Entrant {
        let token = transaction.tokens(credential).into_iter().find(|token| token.is_current).map(|token| token.id.0);
        let grant = token.or(Caller::current().key.get().map(|(id, _)| id.0)).unwrap_or_default();
        let pass = Pass { player: transaction.player, grant };
        let (person, is_hidden) = (transaction.account.as_person(transaction.player), transaction.account.is_hidden);
        Entrant { app: transaction.app.id, pass, person, is_hidden }
    }

    pub(super) async fn who_is(&self, visitor: &Visitor) -> Result<Viewer> {
        match (&visitor.player, &visitor.key) {
            (Some(credential), _) => Ok(self.entrant(credential).await?.who()),
            (None, key) => key.map(|app| (app, None)).ok_or(UNAUTHORIZED),
        }
    }

    pub(super) fn view(&self, id: RoomId, saved: Arc<SavedRoom>, (_, pass): Viewer) -> RoomView {
        RoomView { id, now: self.records.now(), saved, pass }
    }

    pub(super) async fn settled_view(&self, id: RoomId, who: Viewer) -> Result<RoomView> {
        let mut saved = Arc::new(self.stored_room(id).await?.ok_or(ROOM_NOT_FOUND)?);
        seat_of(&saved, who)?;
        if who.1.is_some_and(|pass| REQUEST.is_due(&saved.room, pass.player, self.records.now())) {
            // A room can be read even while the store takes no writes.
            saved = Box::pin(self.change_as(id, who, |_, _, _| Ok(()))).await.map_or(saved, |(renewed, ())| renewed);
        }
        Ok(self.view(id, self.settle(id, saved).await?, who))
    }

    /// As it was last written, so something may be due.
    pub(super) async fn stored_room(&self, id: RoomId) -> Result<Option<SavedRoom>> {
        let saved: Option<SavedRoom> = self.records.record_of(ROOM.owner(id.0), ROOM).await?;
        Ok(saved.filter(|saved| saved.expires_at > self.records.now()))
    }

    /// The seat that `change` gets is `None` for the app.
    pub(super) async fn change_as<T: 'static>(
        &self,
        id: RoomId,
        who: Viewer,
        change: impl Fn(&mut SavedRoom, Option<Seat>, Timestamp) -> Result<T>,
    ) -> Result<(Arc<SavedRoom>, T)> {
        let member = who.1.map(|pass| (pass.player, REQUEST));
        self.change_room_by(id, None, member, |saved, now| change(saved, seat_of(saved, who)?, now)).await
    }

    /// Does what is due, and then `change`.
    pub(super) async fn change_room<T: 'static>(
        &self,
        id: RoomId,
        change: impl Fn(&mut SavedRoom, Timestamp) -> Result<T>,
    ) -> Result<(Arc<SavedRoom>, T)> {
        self.change_room_by(id, None, None, change).await
    }

    /// As `change_room`, for a `member` who is thereby present. Where there is no room, it begins from `new`.
    ///
    /// A server's changes to one room take turns, so that compare-and-set only has to settle races between servers.
    pub(super) async fn change_room_by<T: 'static>(
        &self,
        id: RoomId,
        new: Option<&SavedRoom>,
        member: Option<(PlayerId, Lease)>,
        change: impl Fn(&mut SavedRoom, Timestamp) -> Result<T>,
    ) -> Result<(Arc<SavedRoom>, T)> {
        let write = self.records.write_to(ROOM.owner(id.0), ROOM, async |transaction| {
            let now = transaction.now;
            let found = transaction.get::<SavedRoom>(ROOM).await?.filter(|saved| saved.expires_at > now);
            let outline = found.as_ref().map(|saved| Outline::of(&saved.room)).unwrap_or_default();
            let mut saved = found.or_else(|| new.cloned()).ok_or(ROOM_NOT_FOUND)?;
            let (Room { version, revision, status, .. }, members) = (&saved.room, saved.room.current().count());
            let before = (*version, *revision, *status);
            let renew = |room: &mut Room| member.iter().for_each(|&(player, lease)| lease.renew(room, player, now));
            // First so that they are not found away, and again because they may only just have joined.
            renew(&mut saved.room);
            saved.room.pass_time(now);
            let outcome = change(&mut saved, now)?;
            renew(&mut saved.room);
            if saved.room.has_acted_since(before.0) {
                saved.expires_at = room_expiry(now);
            }
            if saved.room.current().count() < members || saved.room.is_all_new_since(before.0) {
                transaction.make_room();
            }
            if saved.room.revision != before.1 {
                transaction.put(ROOM, &saved, saved.expires_at);
            }
            let has_feed = self.apps.known.with_id(saved.app).is_some_and(|app| app.has_feed());
            let delivery = outline.posts(id, &saved, has_feed, now).add_to(transaction).await?;
            Ok((Arc::new(saved), outcome, before, delivery))
        });
        let in_turn = retry::within_deadline(async {
            let _lock = self.locks.lock(id).await.ok_or(ROOM_BUSY)?;
            write.await
        });
        let (saved, outcome, (version, _, status), delivery) = Box::pin(in_turn).await?;
        if version == 0 {
            self.metrics.room_opened(saved.room.settings.kind.id());
        }
        if saved.room.status == RoomStatus::Ended && status != RoomStatus::Ended {
            self.metrics.room_ended(saved.room.settings.kind.id());
        }
        self.accounts.outbox.deliver(delivery).await;
        Ok((saved, outcome))
    }

    /// A room that is gone, or cannot be read, holds nothing up.
    pub(super) async fn change_if_open(&self, id: RoomId, change: impl Fn(&mut SavedRoom)) -> Result<()> {
        let changed = self.change_room(id, |saved, _| {
            change(saved);
            Ok(())
        });
        match changed.await {
            Err(error) if error == ROOM_NOT_FOUND || error.code == Code::UnreadableRecord => Ok(()),
            changed => changed.map(drop),
        }
    }

    pub(super) async fn readable_rooms(&self, ids: &[RoomId]) -> Result<Vec<(RoomId, SavedRoom)>> {
        Caller::current().charge(Resource::Requests, ids.len() as u64);
        let read = async |&id: &RoomId| match self.stored_room(id).await {
            Err(error) if error.code == Code::UnreadableRecord => Ok(None),
            found => found.map(|saved| saved.map(|saved| (id, saved))),
        };
        Ok(try_join_all(ids.iter().map(read)).await?.into_iter().flatten().collect())
    }

    /// The daily puzzles that can be ranked now and are on the room's shared board.
    pub(super) async fn dailies_played_in(&self, saved: &SavedRoom) -> Result<Vec<DailyKey>> {
        match saved.room.shared_game() {
            Ok(game) => DatedPuzzles::same_as(&*self.daily, saved.app, &game.puzzle, self.records.now()).await,
            Err(_) => Ok(Vec::new()),
        }
    }
}
