//! The members of a room, and how to find them.

use jiff::Timestamp;

use super::{EventType, Room};
use crate::ids::PlayerId;

/// A member's index in [`Room::members`]. Seats are renumbered only when somebody joins a room that has none left.
pub type Seat = u8;

/// A player as a room shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    /// The player's id.
    pub player: PlayerId,
    /// The name that the player has chosen, if any.
    pub display_name: Option<String>,
    /// The id by which the player's app knows them, if any.
    pub external_id: Option<String>,
}

/// A player who is or was in a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// Who the member is.
    pub person: Person,
    /// Whether they are still in the room.
    pub membership: Membership,
    /// When they count as away, unless they are heard of again. `None` until they have been heard of.
    pub present_until: Option<Timestamp>,
    /// How they are doing.
    pub standing: Standing,
    /// In a race: the version of the member's game from which `standing` was taken.
    pub game_version: u64,
    /// On a shared board: whether the member has changed it or made a mistake, and so shares its outcome.
    pub has_moved: bool,
    /// On a shared board: whether the member shares its outcome, and their statistics do not include it yet.
    pub is_to_be_counted: bool,
}

/// Whether a member is still in the room. The numbers are stored, so never change one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Membership {
    /// The member is in the room.
    Current = 0,
    /// The member has left, and may join again.
    Left = 1,
    /// The host or the app has removed the member, who may not join again.
    Removed = 2,
}

impl Membership {
    /// Every membership, in the order of their numbers.
    pub const ALL: &[Self] = &[Self::Current, Self::Left, Self::Removed];
}

/// How a member is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// Whether the member waits, plays or has finished.
    pub status: MemberStatus,
    /// How many cells hold a digit that the member entered.
    pub filled: u16,
    /// How many mistakes the member has made.
    pub mistakes: u32,
    /// The member's place in a race, counting from 1, once they have earned one.
    pub place: Option<u8>,
    /// The time that the member's game took, in milliseconds, once it has ended.
    pub elapsed_ms: Option<u64>,
    /// Whether the member has left. `status` cannot always tell, because it keeps the result of one who finished.
    pub has_left: bool,
    /// Whether the member is still in the room, but has neither a stream nor a recent request.
    pub is_away: bool,
}

/// How far a member has come. The numbers are stored, so never change one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MemberStatus {
    /// The member waits for the room to start.
    #[default]
    Waiting = 0,
    /// The member is playing.
    Playing = 1,
    /// The member's puzzle is solved.
    Completed = 2,
    /// The member's game is lost.
    GameOver = 3,
    /// The member left before finishing.
    Left = 4,
}

impl MemberStatus {
    /// Every status, in the order of their numbers.
    pub const ALL: &[Self] = &[Self::Waiting, Self::Playing, Self::Completed, Self::GameOver, Self::Left];

    /// The status's name in the API, such as `game_over`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Playing => "playing",
            Self::Completed => "completed",
            Self::GameOver => "game_over",
            Self::Left => "left",
        }
    }

    /// Whether the member is still waiting or playing.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Waiting | Self::Playing)
    }
}

impl Member {
    pub(super) fn new(person: Person) -> Self {
        let (membership, standing) = (Membership::Current, Standing::default());
        Self {
            person,
            membership,
            present_until: None,
            standing,
            game_version: 0,
            has_moved: false,
            is_to_be_counted: false,
        }
    }
}

impl Room {
    /// The member in a seat. Panics if the room has no such seat.
    pub fn member(&self, seat: Seat) -> &Member {
        &self.members[usize::from(seat)]
    }

    pub(super) fn member_mut(&mut self, seat: Seat) -> &mut Member {
        &mut self.members[usize::from(seat)]
    }

    /// All members: those with seats in order, and then those who have lost theirs.
    pub fn everybody(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().chain(&self.unseated)
    }

    /// All members, with a seat or without, for changing them.
    pub fn everybody_mut(&mut self) -> impl Iterator<Item = &mut Member> {
        self.members.iter_mut().chain(&mut self.unseated)
    }

    /// The player's membership, with a seat or without.
    pub fn find(&self, player: PlayerId) -> Option<&Member> {
        self.everybody().find(|member| member.person.player == player)
    }

    /// The seats of the members for whom `fits` is true.
    pub fn seats_where(&self, fits: impl Fn(&Member) -> bool) -> impl Iterator<Item = Seat> {
        (0..=Seat::MAX).zip(&self.members).filter(move |(_, member)| fits(member)).map(|(seat, _)| seat)
    }

    /// The seats of the members who are still in the room.
    pub fn current(&self) -> impl Iterator<Item = Seat> {
        self.seats_where(|member| member.membership == Membership::Current)
    }

    /// The player's seat, even if they have left.
    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.seats_where(|member| member.person.player == player).next()
    }

    /// The player's seat, if they are still in the room.
    pub fn seat_if_current(&self, player: PlayerId) -> Option<Seat> {
        self.seat_of(player).filter(|&seat| self.member(seat).membership == Membership::Current)
    }

    /// Updates a seated member's name and external id, and announces it if they have changed.
    pub fn rename(&mut self, person: &Person) {
        if let Some(seat) = self.seat_of(person.player).filter(|&seat| self.member(seat).person != *person) {
            self.member_mut(seat).person = person.clone();
            self.announce(EventType::Progress, Some(seat));
        }
    }

    /// Erases a player from the room. Their seat keeps what was played from it, under the unused id `nobody`.
    pub fn forget(&mut self, player: PlayerId, nobody: PlayerId) {
        if let Some(seat) = self.seat_of(player) {
            self.leave(seat);
            let member = self.member_mut(seat);
            member.person = Person { player: nobody, display_name: None, external_id: None };
            (member.has_moved, member.is_to_be_counted) = (false, false);
            self.announce_all();
        } else if self.take_unseated(player).is_some() {
            self.touch();
        }
    }

    /// Gives a guest's membership to the account that the guest is merged into, unless that has one of its own.
    pub fn hand_over(&mut self, guest: PlayerId, account: &Person) {
        if self.find(account.player).is_some() {
            return;
        }
        if let Some(seat) = self.seat_of(guest) {
            self.member_mut(seat).person = account.clone();
            self.announce_all();
        } else if let Some(member) = self.unseated.iter_mut().find(|member| member.person.player == guest) {
            member.person.player = account.player;
            self.touch();
        }
    }
}
