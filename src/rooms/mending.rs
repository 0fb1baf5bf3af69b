//! Makes a restored room agree with its players. A backup copies the players first, so the room knows more: it may name
//! somebody who is missing or has no note of it, and hold results that their records lack.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use play::ids::{GameId, PlayerId, RoomId};
use play::room::{Member, MemberStatus, Membership, Person};
use shapes::Result;

use super::record::room::SavedRoom;
use super::record::visits::Visits;
use super::record::{ROOM, VISITS};
use super::settling::{if_reachable, member_at, racers_game};
use super::visits::forget;
use super::{Rooms, codes};
use crate::players::{ACCOUNT, Credential};

impl Rooms {
    pub async fn mend_rooms(&self) -> Result<()> {
        let holders = RefCell::new(BTreeMap::new());
        self.records
            .for_each_owner(ACCOUNT, async |player: PlayerId| {
                let Visits(visits) = self.records.record_of(ACCOUNT.owner(player.0), VISITS).await?.unwrap_or_default();
                holders.borrow_mut().extend(visits.iter().filter_map(|it| Some((it.received?, player))));
                Ok(())
            })
            .await?;
        let holders = holders.into_inner();
        self.records
            .for_each_owner(ROOM, async |id| {
                self.give_seats_back(id, &holders).await?;
                self.mend_room(id).await
            })
            .await
    }

    /// A guest may have been copied before a merge that the room shows. The seat goes back to whoever `holders` says has
    /// its game, or its result would count for both.
    async fn give_seats_back(&self, id: RoomId, holders: &BTreeMap<GameId, PlayerId>) -> Result<()> {
        let Some(saved) = self.store.stored_room(id).await? else { return Ok(()) };
        for (seat, member) in (0..).zip(&saved.room.members) {
            if let Some(&holder) =
                holders.get(&codes::game_at(&saved, seat)).filter(|&&it| saved.room.find(it).is_none())
            {
                let guest = Person { player: holder, display_name: None, external_id: None };
                self.store.change_if_open(id, |saved| saved.room.hand_over(member.person.player, &guest)).await?;
            }
        }
        Ok(())
    }

    async fn mend_room(&self, id: RoomId) -> Result<()> {
        let Some(saved) = self.store.stored_room(id).await? else { return Ok(()) };
        for member in saved.room.everybody() {
            if_reachable(self.mend_member(id, &saved, member).await)?;
        }
        let Some(saved) = self.store.stored_room(id).await?.map(Arc::new) else { return Ok(()) };
        self.mend_racers(id, &saved).await?;
        let movers: Vec<PlayerId> =
            saved.room.everybody().filter(|it| it.has_moved).map(|it| it.person.player).collect();
        self.store.count_board(id, &saved, &movers).await?;
        self.store.settle_room(id).await
    }

    async fn mend_member(&self, id: RoomId, saved: &SavedRoom, member: &Member) -> Result<()> {
        let (player, now) = (member.person.player, self.records.now());
        let account = self.accounts.stored(player).await?;
        match account.filter(|it| !it.is_gone(now)).map(|it| it.as_person(player)) {
            Some(person) => {
                self.restore_visit(&Credential::Support(saved.app, player), id, saved).await?;
                if person == member.person {
                    Ok(())
                } else {
                    self.store.change_if_open(id, |it| it.room.rename(&person)).await
                }
            }
            None if is_forgotten(member) => Ok(()),
            None => self.store.change_if_open(id, |saved| forget(saved, player)).await,
        }
    }

    async fn mend_racers(&self, id: RoomId, saved: &SavedRoom) -> Result<()> {
        let Some(fresh) = racers_game(id, &saved.room) else { return Ok(()) };
        let has_finished = |it: &Member| matches!(it.standing.status, MemberStatus::Completed | MemberStatus::GameOver);
        for seat in saved.room.seats_where(has_finished) {
            let (racer, game) = (member_at(saved, seat), (codes::game_at(saved, seat), &fresh));
            if_reachable(self.store.end_as_in_room(&racer, game, saved.room.member(seat).standing).await)?;
        }
        let news = self.store.visit_racers(id, saved, false).await?;
        self.store
            .change_if_open(id, |saved| {
                for (seat, news) in &news {
                    news.iter().for_each(|news| saved.room.rewind_progress(*seat, news));
                }
            })
            .await
    }
}

/// As a deletion leaves a seat, under an id that is nobody's.
fn is_forgotten(Member { person, membership, is_to_be_counted, .. }: &Member) -> bool {
    *membership != Membership::Current
        && person.display_name.is_none()
        && person.external_id.is_none()
        && !is_to_be_counted
}
