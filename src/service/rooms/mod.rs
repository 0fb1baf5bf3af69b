//! Rooms. A room's own record says who is in it, and holds its recent events.

mod codes;
mod entering;
mod lobbies;
mod mending;
mod settling;
mod streams;
mod together;
mod visits;

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use play::ids::{AppId, GameId, PlayerId, RoomId};
use play::room::{Person, Room, RoomStatus, Seat};

use super::auth::PlayerTransaction;
use super::commit::retry;
use super::{Credential, Error, Service, Visitor};
use crate::store::RecordKey;
use crate::store::record::SavedRoom;

pub use self::codes::{RoomInvite, Ticket};
pub use self::entering::NewRoom;
pub use self::streams::{Delivery, Follower, Streams};
pub use self::together::{RoomCommand, RoomPlayed, RoomRequest};
pub use self::visits::RoomPage;

const KEPT_FOR: SignedDuration = SignedDuration::from_hours(24);

/// A room as one caller sees it at one moment.
#[derive(Clone)]
pub struct RoomView {
    pub id: RoomId,
    pub now: Timestamp,
    saved: Arc<SavedRoom>,
    /// `None` for the app's key by itself.
    pass: Option<Pass>,
}

/// A player, and the id of the token or the key by which they came.
#[derive(Clone, Copy)]
struct Pass {
    player: PlayerId,
    grant: [u8; 12],
}

/// A caller who has proved to be a player.
struct Entrant {
    app: AppId,
    pass: Pass,
    person: Person,
    is_hidden: bool,
}

/// A player, or an app's key by itself, which may do in its rooms what a host may.
type Who = (AppId, Option<Pass>);

impl RoomView {
    pub fn room(&self) -> &Room {
        &self.saved.room
    }

    /// The caller's, in a race that they were in at its start.
    pub fn game_id(&self) -> Option<GameId> {
        let seat = self.room().seat_of(self.pass?.player)?;
        (self.room().is_race() && self.room().starts_at.is_some()).then(|| codes::game_at(&self.saved, seat))
    }

    pub fn next_room_id(&self) -> Option<RoomId> {
        Some(self.room().rematches).filter(|&number| number > 0).map(|number| codes::next_room(&self.saved, number))
    }
}

impl Entrant {
    fn who(&self) -> Who {
        (self.app, Some(self.pass))
    }
}

impl Service {
    pub async fn room(&self, visitor: &Visitor, id: RoomId) -> Result<RoomView, Error> {
        self.settled_view(id, self.who_is(visitor).await?).await
    }

    pub async fn start_room(&self, visitor: &Visitor, id: RoomId) -> Result<RoomView, Error> {
        let who = self.who_is(visitor).await?;
        let (saved, ()) = self.change_as(id, who, |saved, seat, now| Ok(saved.room.start(seat, now)?)).await?;
        Ok(self.view(id, self.settle(id, saved).await?, who))
    }

    /// A racer who has just finished keeps their place.
    pub async fn leave_room(&self, credential: &Credential, id: RoomId) -> Result<(), Error> {
        let entrant = self.entrant(credential).await?;
        self.remove(id, entrant.who(), entrant.pass.player).await
    }

    pub async fn remove_from_room(&self, visitor: &Visitor, id: RoomId, player: PlayerId) -> Result<(), Error> {
        self.remove(id, self.who_is(visitor).await?, player).await
    }

    async fn remove(&self, id: RoomId, who: Who, player: PlayerId) -> Result<(), Error> {
        self.settled_view(id, who).await?;
        self.change_as(id, who, |saved, seat, _| Ok(saved.room.remove(seat, player)?)).await.map(drop)
    }

    async fn who_is(&self, visitor: &Visitor) -> Result<Who, Error> {
        match (&visitor.player, &visitor.key) {
            (Some(credential), _) => Ok(self.entrant(credential).await?.who()),
            (None, key) => key.as_ref().map(|app| (app.id, None)).ok_or(Error::Unauthorized),
        }
    }

    async fn entrant(&self, credential: &Credential) -> Result<Entrant, Error> {
        self.read(credential, RecordKey::Account, async |player| Ok(self.entrant_of(player, credential))).await
    }

    fn entrant_of(&self, transaction: &PlayerTransaction<'_>, credential: &Credential) -> Entrant {
        let token = transaction.tokens(credential).into_iter().find(|token| token.is_current).map(|token| token.id.0);
        let grant = token.or(self.caller.key().map(|key| key.id.0)).unwrap_or_default();
        let pass = Pass { player: transaction.player, grant };
        let (person, is_hidden) = (transaction.account.as_person(transaction.player), transaction.account.is_hidden);
        Entrant { app: transaction.app.id, pass, person, is_hidden }
    }

    fn view(&self, id: RoomId, saved: Arc<SavedRoom>, (_, pass): Who) -> RoomView {
        RoomView { id, now: self.shared.clock.now(), saved, pass }
    }

    async fn settled_view(&self, id: RoomId, who: Who) -> Result<RoomView, Error> {
        let saved = self.stored_room(id).await?.ok_or(Error::RoomNotFound)?;
        seat_of(&saved, who)?;
        Ok(self.view(id, self.settle(id, saved.into()).await?, who))
    }

    /// As it was last written, so something may be due.
    async fn stored_room(&self, id: RoomId) -> Result<Option<SavedRoom>, Error> {
        let saved: Option<SavedRoom> = self.record_of(id, RecordKey::Room).await?;
        Ok(saved.filter(|saved| saved.expires_at > self.shared.clock.now()))
    }

    /// The seat that `change` gets is `None` for the app.
    async fn change_as<T>(
        &self,
        id: RoomId,
        who: Who,
        change: impl Fn(&mut SavedRoom, Option<Seat>, Timestamp) -> Result<T, Error>,
    ) -> Result<(Arc<SavedRoom>, T), Error> {
        self.change_room(id, None, |saved, now| change(saved, seat_of(saved, who)?, now)).await
    }

    /// Does what is due, and then `change`. Where there is no room, it begins from `new`.
    ///
    /// A server's changes to one room take turns, so that compare-and-set only has to settle races between servers.
    async fn change_room<T>(
        &self,
        id: RoomId,
        new: Option<&SavedRoom>,
        change: impl Fn(&mut SavedRoom, Timestamp) -> Result<T, Error>,
    ) -> Result<(Arc<SavedRoom>, T), Error> {
        let write = self.write_to(id, RecordKey::Room, async |transaction| {
            let now = transaction.now;
            let found = transaction.get::<SavedRoom>(RecordKey::Room).await?.filter(|saved| saved.expires_at > now);
            let mut saved = found.or_else(|| new.cloned()).ok_or(Error::RoomNotFound)?;
            let (Room { version, revision, status, .. }, present) = (&saved.room, saved.room.present().count());
            let before = (*version, *revision, *status);
            saved.room.pass_time(now);
            let outcome = change(&mut saved, now)?;
            if saved.room.version != before.0 {
                saved.expires_at = kept_until(now);
            }
            if saved.room.present().count() < present || saved.room.is_all_new_since(before.0) {
                transaction.make_room();
            }
            if saved.room.revision != before.1 {
                transaction.put(RecordKey::Room, &saved, saved.expires_at);
            }
            Ok((Arc::new(saved), outcome, before))
        });
        let in_turn = retry::within_deadline(async {
            let _lock = self.shared.room_locks.lock(id).await.ok_or(Error::RoomBusy)?;
            write.await
        });
        let (saved, outcome, (version, _, status)) = Box::pin(in_turn).await?;
        if version == 0 {
            self.metrics().room_opened(saved.room.settings.kind.id());
        }
        if saved.room.status == RoomStatus::Ended && status != RoomStatus::Ended {
            self.metrics().room_ended(saved.room.settings.kind.id());
        }
        Ok((saved, outcome))
    }
}

/// To a stranger, and to somebody who has left, a room looks like none.
fn seat_of(saved: &SavedRoom, (app, pass): Who) -> Result<Option<Seat>, Error> {
    let seat = pass.map(|pass| saved.room.seat_if_present(pass.player));
    if saved.app != app || seat == Some(None) { Err(Error::RoomNotFound) } else { Ok(seat.flatten()) }
}

fn kept_until(last_action: Timestamp) -> Timestamp {
    last_action.checked_add(KEPT_FOR).unwrap_or(Timestamp::MAX)
}
