//! What a change to a room puts into its outbox, and what the rooms do with their tasks.

use async_trait::async_trait;
use jiff::Timestamp;
use play::ids::{PlayerId, RoomId};
use play::room::{Member, Room, RoomStatus};
use shapes::Result;

use super::Rooms;
use super::record::ROOM;
use super::record::room::SavedRoom;
use super::visits::forget;
use crate::outbox::{Consumer, Event, Happening, Placing, Posts, Task};
use crate::players::PLAYER_BUSY;
use crate::store::Owner;

/// What of a room concerns other owners. Messages follow from how it has changed.
#[derive(Default)]
pub struct Outline {
    members: Vec<PlayerId>,
    /// Those whose own records the room has to visit: racers, and members who are owed the outcome of a shared board.
    to_visit: Vec<PlayerId>,
    deadline: Option<Timestamp>,
    has_ended: bool,
}

impl Outline {
    pub fn of(room: &Room) -> Self {
        let player = |seat| room.member(seat).person.player;
        Self {
            members: room.current().map(player).collect(),
            to_visit: room.racers().map(player).chain(room.uncounted()).collect(),
            deadline: room.deadline(),
            has_ended: room.status == RoomStatus::Ended,
        }
    }

    /// The messages of a commit that turns this room into `saved`.
    pub fn posts(&self, id: RoomId, saved: &SavedRoom, has_feed: bool, now: Timestamp) -> Posts {
        let (new, settle) = (Self::of(&saved.room), Task::SettleRoom(id));
        let ended = || {
            let placing = |Member { person, standing: it, .. }: &Member| Placing {
                player: person.player,
                status: it.status as u8,
                place: it.place,
                elapsed_ms: it.elapsed_ms,
            };
            let members = saved.room.members.iter().map(placing).collect();
            // A keyed request may make a later room with the same id.
            Event::new(now, None, &[&id.0[..], &saved.secret].concat(), Happening::RoomEnded { room: id, members })
        };
        Posts {
            events: Vec::from_iter((has_feed && new.has_ended && !self.has_ended).then(ended)),
            tasks: new.members.into_iter().filter(|it| !self.members.contains(it)).map(Task::CheckMember).collect(),
            fallbacks: Vec::from_iter(new.to_visit.iter().any(|it| !self.to_visit.contains(it)).then_some(settle)),
            timers: Vec::from_iter(new.deadline.filter(|_| new.deadline != self.deadline).map(|at| (at, settle))),
            ..Posts::default()
        }
    }
}

#[async_trait(?Send)]
impl Consumer for Rooms {
    async fn perform(&self, owner: Owner, task: Task) -> Result<()> {
        let have_streams_check_tokens = |saved: &mut SavedRoom| {
            saved.revocations = saved.revocations.wrapping_add(1);
            saved.room.touch();
        };
        match task {
            Task::SettleRoom(id) => self.store.settle_room(id).await,
            Task::CheckMember(player) if owner.root() == ROOM => self.check_member(RoomId(owner.id()), player).await,
            Task::Rename => self.rename(PlayerId(owner.id())).await,
            Task::CheckTokens => self.change_rooms_of(PlayerId(owner.id()), have_streams_check_tokens).await,
            _ => Ok(()),
        }
    }
}

impl Rooms {
    async fn check_member(&self, id: RoomId, player: PlayerId) -> Result<()> {
        match self.accounts.stored(player).await? {
            // Their seat may yet be handed over, so this has to come again.
            Some(guest) if guest.is_being_merged => Err(PLAYER_BUSY),
            Some(account) if !account.is_being_deleted => {
                self.store.change_if_open(id, |saved| saved.room.rename(&account.as_person(player))).await
            }
            _ => self.store.change_if_open(id, |saved| forget(saved, player)).await,
        }
    }

    async fn rename(&self, player: PlayerId) -> Result<()> {
        let Some(account) = self.accounts.stored(player).await? else { return Ok(()) };
        self.change_rooms_of(player, |saved| saved.room.rename(&account.as_person(player))).await
    }
}
