//! A player's own list of rooms, by which a change to their account reaches every room that names them.

use futures_util::{StreamExt, TryStreamExt, stream};
use play::ids::{GameId, PlayerId, RoomId};
use shapes::Result;

use super::Rooms;
use super::record::room::SavedRoom;
use super::record::visits::{Visit, Visits};
use super::record::{VISITS, room_expiry};
use super::view::{RoomView, seat_of};
use crate::daily::forfeit_ranks;
use crate::players::{ACCOUNT, Credential, PlayerTransaction};
use crate::work::{Caller, Resource};

pub const ROOMS_AT_ONCE: usize = 16;

pub struct RoomPage {
    pub rooms: Vec<RoomView>,
    /// How many of the player's visits the next page passes over.
    pub next: Option<usize>,
}

impl Rooms {
    pub async fn rooms(&self, credential: &Credential, (skip, limit): (usize, usize)) -> Result<RoomPage> {
        let look =
            async |it: &mut PlayerTransaction<'_>| Ok((self.store.entrant_of(it, credential), visits_of(it).await?));
        let (entrant, Visits(visits)) = self.accounts.read(credential, VISITS, look).await?;
        let (mut rooms, mut passed) = (Vec::new(), skip);
        while rooms.len() < limit && passed < visits.len() {
            let ids: Vec<RoomId> =
                visits.iter().rev().skip(passed).take(limit - rooms.len()).map(|it| it.room).collect();
            passed += ids.len();
            for (id, saved) in self.store.readable_rooms(&ids).await? {
                if seat_of(&saved, entrant.who()).is_ok() {
                    rooms.push(self.store.view(id, self.store.settle(id, saved.into()).await?, entrant.who()));
                }
            }
        }
        Ok(RoomPage { rooms, next: (passed < visits.len()).then_some(passed) })
    }

    /// The account must have the guest's games already. It takes the visits first, so that it receives nothing twice.
    pub async fn hand_over_rooms(&self, account: &Credential, guest: PlayerId) -> Result<()> {
        let Visits(theirs) = self.records.what_is_readable(ACCOUNT.owner(guest.0), VISITS).await?;
        if theirs.is_empty() {
            return Ok(());
        }
        let taking = self.accounts.write(account, VISITS, async |transaction| {
            let mut own = visits_of(transaction).await?;
            for visit in &theirs {
                if own.find(visit.room).is_none() {
                    own.0.push(*visit);
                }
            }
            transaction.keep(VISITS, &own);
            Ok(transaction.account.as_person(transaction.player))
        });
        let person = taking.await?;
        self.change_rooms_of(guest, |saved| saved.room.hand_over(guest, &person)).await
    }

    /// For a member whose records are from before they joined. They are in already, so no limit applies.
    pub(super) async fn restore_visit(&self, member: &Credential, room: RoomId, saved: &SavedRoom) -> Result<()> {
        let same_dailies = self.store.dailies_played_in(saved).await?;
        self.accounts
            .write(member, VISITS, async |transaction| {
                let mut visits = visits_of(transaction).await?;
                if visits.find(room).is_none() {
                    forfeit_ranks(transaction, &same_dailies, GameId(room.0)).await?;
                    let is_matched = saved.room.settings.is_matched;
                    visits.0.push(Visit { room, is_matched, kept_until: saved.expires_at, received: None });
                    transaction.keep(VISITS, &visits);
                }
                Ok(())
            })
            .await
    }

    pub(super) async fn visited_by(&self, player: PlayerId) -> Result<Vec<RoomId>> {
        let Visits(visits) = self.records.what_is_readable(ACCOUNT.owner(player.0), VISITS).await?;
        Ok(visits.iter().map(|visit| visit.room).collect())
    }

    pub(super) async fn change_rooms_of(&self, player: PlayerId, change: impl Fn(&mut SavedRoom)) -> Result<()> {
        let ids = self.visited_by(player).await?;
        Caller::current().charge(Resource::Requests, ids.len() as u64);
        let changes = stream::iter(ids).map(|id| self.store.change_if_open(id, &change));
        // This is owed to the other members, so the caller's limits do not hold it up.
        Caller::nobody().scope(changes.buffer_unordered(ROOMS_AT_ONCE).try_collect()).await
    }
}

pub fn forget(saved: &mut SavedRoom, player: PlayerId) {
    saved.room.forget(player, PlayerId(rand::random()));
}

pub async fn visits_of(transaction: &mut PlayerTransaction<'_>) -> Result<Visits> {
    Ok(transaction.get(VISITS).await?.unwrap_or_default())
}

/// Notes that this commit gives the player their seat's game. False if an earlier one has.
pub async fn receive_once(transaction: &mut PlayerTransaction<'_>, room: RoomId, game: GameId) -> Result<bool> {
    let mut visits = visits_of(transaction).await?;
    match visits.find(room) {
        Some(visit) if visit.received == Some(game) => return Ok(false),
        Some(visit) => visit.received = Some(game),
        // An earlier release restored players without the rooms that they had joined during the backup.
        None => visits.0.push(Visit {
            room,
            is_matched: false,
            kept_until: room_expiry(transaction.now),
            received: Some(game),
        }),
    }
    transaction.keep(VISITS, &visits);
    Ok(true)
}
