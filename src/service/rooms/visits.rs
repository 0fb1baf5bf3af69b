//! A player's own list of rooms, by which a change to their account reaches every room that names them.

use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use play::DailyKey;
use play::ids::{GameId, PlayerId, RoomId};
use play::room::Person;

use super::{Entrant, RoomView, kept_until, seat_of};
use crate::service::auth::PlayerTransaction;
use crate::service::{Credential, Error, Resource, Service};
use crate::store::RecordKey;
use crate::store::record::{Account, SavedRoom, Visit, Visits};

const MOST_ROOMS: usize = 1000;
/// More than one, so that tidying keeps up.
const TIDIED_PER_VISIT: usize = 4;
const ROOMS_AT_ONCE: usize = 16;

pub struct RoomPage {
    pub rooms: Vec<RoomView>,
    /// How many of the player's visits the next page passes over.
    pub next: Option<usize>,
}

impl Service {
    pub async fn rooms(&self, credential: &Credential, (skip, limit): (usize, usize)) -> Result<RoomPage, Error> {
        let look = async |it: &mut PlayerTransaction<'_>| Ok((self.entrant_of(it, credential), it.visits().await?));
        let (entrant, Visits(visits)) = self.read(credential, RecordKey::Visits, look).await?;
        let (mut rooms, mut passed) = (Vec::new(), skip);
        while rooms.len() < limit && passed < visits.len() {
            let ids: Vec<RoomId> =
                visits.iter().rev().skip(passed).take(limit - rooms.len()).map(|it| it.room).collect();
            passed += ids.len();
            for (id, saved) in self.readable_rooms(&ids).await? {
                if seat_of(&saved, entrant.who()).is_ok() {
                    rooms.push(self.view(id, self.settle(id, saved.into()).await?, entrant.who()));
                }
            }
        }
        Ok(RoomPage { rooms, next: (passed < visits.len()).then_some(passed) })
    }

    /// For an export: `keep` sees every room that names the player, also one that they have left.
    pub(in crate::service) async fn rooms_naming<T>(
        &self,
        player: PlayerId,
        keep: impl Fn(RoomId, &SavedRoom) -> Option<T>,
    ) -> Result<Vec<T>, Error> {
        let (ids, mut kept) = (self.visited_by(player).await?, Vec::new());
        for ids in ids.chunks(ROOMS_AT_ONCE) {
            kept.extend(self.readable_rooms(ids).await?.iter().filter_map(|(id, saved)| keep(*id, saved)));
        }
        Ok(kept)
    }

    pub(in crate::service) async fn rename_in_rooms(&self, person: &Person) -> Result<(), Error> {
        self.change_rooms_of(person.player, |saved| saved.room.rename(person)).await
    }

    pub(in crate::service) async fn forget_in_rooms(&self, player: PlayerId) -> Result<(), Error> {
        self.change_rooms_of(player, |saved| forget(saved, player)).await
    }

    /// Has the player's open streams check their tokens.
    pub(in crate::service) async fn note_revocation(&self, player: PlayerId) -> Result<(), Error> {
        self.change_rooms_of(player, |saved| {
            saved.revocations = saved.revocations.wrapping_add(1);
            saved.room.touch();
        })
        .await
    }

    /// The account must have the guest's games already. It takes the visits first, so that it receives nothing twice.
    pub(in crate::service) async fn hand_over_rooms(&self, account: &Credential, guest: PlayerId) -> Result<(), Error> {
        let Visits(theirs) = self.what_is_readable(guest, RecordKey::Visits).await?;
        if theirs.is_empty() {
            return Ok(());
        }
        let taking = self.write(account, RecordKey::Visits, async |transaction| {
            let mut own = transaction.visits().await?;
            for visit in &theirs {
                if own.find(visit.room).is_none() {
                    own.0.push(*visit);
                }
            }
            transaction.keep(RecordKey::Visits, &own);
            Ok(transaction.account.as_person(transaction.player))
        });
        let person = taking.await?;
        self.change_rooms_of(guest, |saved| saved.room.hand_over(guest, &person)).await
    }

    /// Says whether the note is new.
    pub(super) async fn note_visit(
        &self,
        credential: &Credential,
        room: RoomId,
        saved: &SavedRoom,
        is_matched: bool,
    ) -> Result<bool, Error> {
        let same_dailies = self.dailies_played_in(saved).await?;
        self.write(credential, RecordKey::Visits, async |transaction| {
            let (mut visits, now) = (transaction.visits().await?, transaction.now);
            if visits.find(room).is_some() {
                return Ok(false);
            }
            if saved.room.is_race() {
                transaction.check_room().await?;
                // The server makes the racer's game later, at nobody's cost.
                transaction.pay_ahead_for(RecordKey::Game(GameId(room.0)));
            }
            for &key in &same_dailies {
                transaction.forfeit_rank(key, GameId(room.0)).await?;
            }
            let old = visits.0.iter().filter(|visit| visit.kept_until <= now).take(TIDIED_PER_VISIT);
            let old: Vec<RoomId> = old.map(|visit| visit.room).collect();
            let still_there = self.readable_rooms(&old).await?;
            visits.0.retain_mut(|visit| {
                let found = still_there.iter().find(|(id, _)| *id == visit.room);
                visit.kept_until = found.map_or(visit.kept_until, |(_, saved)| saved.expires_at);
                found.is_some() || !old.contains(&visit.room)
            });
            if visits.0.len() >= MOST_ROOMS {
                return Err(Error::TooManyRooms { limit: MOST_ROOMS });
            }
            visits.0.push(Visit { room, is_matched, kept_until: kept_until(now), received: None });
            transaction.keep(RecordKey::Visits, &visits);
            Ok(true)
        })
        .await
    }

    /// For a member whose records are from before they joined. They are in already, so no limit applies.
    pub(super) async fn restore_visit(
        &self,
        member: &Credential,
        room: RoomId,
        saved: &SavedRoom,
    ) -> Result<(), Error> {
        let same_dailies = self.dailies_played_in(saved).await?;
        self.write(member, RecordKey::Visits, async |transaction| {
            let mut visits = transaction.visits().await?;
            if visits.find(room).is_none() {
                for &key in &same_dailies {
                    transaction.forfeit_rank(key, GameId(room.0)).await?;
                }
                let is_matched = saved.room.settings.is_matched;
                visits.0.push(Visit { room, is_matched, kept_until: saved.expires_at, received: None });
                transaction.keep(RecordKey::Visits, &visits);
            }
            Ok(())
        })
        .await
    }

    /// The daily puzzles that can be ranked now and are on the room's shared board.
    async fn dailies_played_in(&self, saved: &SavedRoom) -> Result<Vec<DailyKey>, Error> {
        match saved.room.shared_game() {
            Ok(game) => self.ranked_dailies_with(saved.app, &game.puzzle, self.shared.clock.now()).await,
            Err(_) => Ok(Vec::new()),
        }
    }

    pub(super) async fn take_back_visit(&self, credential: &Credential, room: RoomId) -> Result<(), Error> {
        self.write(credential, RecordKey::Visits, async |transaction| {
            let (mut visits, stored) = (transaction.visits().await?, self.stored_room(room).await?);
            // Another request of theirs may have got in.
            if stored.is_none_or(|saved| saved.room.find(transaction.player).is_none()) {
                visits.0.retain(|visit| visit.room != room);
                transaction.keep(RecordKey::Visits, &visits);
            }
            Ok(())
        })
        .await
    }

    /// Does to one room what has become of the entrant's account since it was read.
    pub(super) async fn follow_account(&self, id: RoomId, entrant: &Entrant) -> Result<(), Error> {
        let player = entrant.pass.player;
        let account: Option<Account> = self.record_of(player, RecordKey::Account).await?;
        match account.filter(|it| !it.is_being_deleted && !it.is_being_merged).map(|it| it.as_person(player)) {
            Some(person) if person == entrant.person => Ok(()),
            Some(person) => self.change_if_open(id, |saved| saved.room.rename(&person)).await,
            None => self.change_if_open(id, |saved| forget(saved, player)).await.and(Err(Error::Unauthorized)),
        }
    }

    async fn visited_by(&self, player: PlayerId) -> Result<Vec<RoomId>, Error> {
        let Visits(visits) = self.what_is_readable(player, RecordKey::Visits).await?;
        Ok(visits.iter().map(|visit| visit.room).collect())
    }

    async fn change_rooms_of(&self, player: PlayerId, change: impl Fn(&mut SavedRoom)) -> Result<(), Error> {
        let (ids, server) = (self.visited_by(player).await?, self.on_its_own());
        self.caller.charge(Resource::Requests, ids.len() as u64);
        let changes = stream::iter(ids).map(|id| server.change_if_open(id, &change));
        changes.buffer_unordered(ROOMS_AT_ONCE).try_collect().await
    }

    async fn readable_rooms(&self, ids: &[RoomId]) -> Result<Vec<(RoomId, SavedRoom)>, Error> {
        self.caller.charge(Resource::Requests, ids.len() as u64);
        let read = async |&id: &RoomId| match self.stored_room(id).await {
            Err(Error::UnreadableRecord { .. }) => Ok(None),
            found => found.map(|saved| saved.map(|saved| (id, saved))),
        };
        Ok(try_join_all(ids.iter().map(read)).await?.into_iter().flatten().collect())
    }
}

pub(super) fn forget(saved: &mut SavedRoom, player: PlayerId) {
    saved.room.forget(player, PlayerId(rand::random()));
}

impl PlayerTransaction<'_> {
    pub(super) async fn visits(&mut self) -> Result<Visits, Error> {
        Ok(self.get(RecordKey::Visits).await?.unwrap_or_default())
    }

    /// Notes that this commit gives the player their seat's game. False if an earlier one has.
    pub(in crate::service) async fn receive_once(&mut self, room: RoomId, game: GameId) -> Result<bool, Error> {
        let mut visits = self.visits().await?;
        match visits.find(room) {
            Some(visit) if visit.received == Some(game) => return Ok(false),
            Some(visit) => visit.received = Some(game),
            // An earlier release restored players without the rooms that they had joined during the backup.
            None => {
                visits.0.push(Visit { room, is_matched: false, kept_until: kept_until(self.now), received: Some(game) })
            }
        }
        self.keep(RecordKey::Visits, &visits);
        Ok(true)
    }
}
