use super::{EventType, Room};
use crate::ids::PlayerId;

/// A member's place in the room's list. Seats change only when somebody joins a room that has none left.
pub type Seat = u8;

/// A player as a room shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub player: PlayerId,
    pub display_name: Option<String>,
    pub external_id: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub person: Person,
    pub presence: Presence,
    pub standing: Standing,
    /// In a race: the version of their game that `standing` is from.
    pub game_version: u64,
    /// On a shared board: they have changed it, so its outcome is theirs too.
    pub has_moved: bool,
    /// On a shared board: they have made a move, and their statistics do not have the outcome yet.
    pub is_to_be_counted: bool,
}

/// The numbers are stored; never change one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Present = 0,
    Left = 1,
    Removed = 2,
}

impl Presence {
    pub const ALL: &[Self] = &[Self::Present, Self::Left, Self::Removed];
}

/// How a member is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub status: MemberStatus,
    pub filled: u16,
    pub mistakes: u32,
    pub place: Option<u8>,
    pub elapsed_ms: Option<u64>,
    /// `status` keeps a result, so it cannot tell.
    pub has_left: bool,
}

/// The numbers are stored; never change one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MemberStatus {
    #[default]
    Waiting = 0,
    Playing = 1,
    Completed = 2,
    GameOver = 3,
    Left = 4,
}

impl MemberStatus {
    pub const ALL: &[Self] = &[Self::Waiting, Self::Playing, Self::Completed, Self::GameOver, Self::Left];

    pub fn id(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Playing => "playing",
            Self::Completed => "completed",
            Self::GameOver => "game_over",
            Self::Left => "left",
        }
    }

    pub fn is_open(self) -> bool {
        matches!(self, Self::Waiting | Self::Playing)
    }
}

impl Member {
    pub(super) fn new(person: Person) -> Self {
        let standing = Standing::default();
        Self {
            person,
            presence: Presence::Present,
            standing,
            game_version: 0,
            has_moved: false,
            is_to_be_counted: false,
        }
    }
}

impl Room {
    pub fn member(&self, seat: Seat) -> &Member {
        &self.members[usize::from(seat)]
    }

    pub(super) fn member_mut(&mut self, seat: Seat) -> &mut Member {
        &mut self.members[usize::from(seat)]
    }

    /// The members by their seats, and then the unseated.
    pub fn everybody(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().chain(&self.unseated)
    }

    pub fn everybody_mut(&mut self) -> impl Iterator<Item = &mut Member> {
        self.members.iter_mut().chain(&mut self.unseated)
    }

    /// What the room remembers of the player, with a seat or without.
    pub fn find(&self, player: PlayerId) -> Option<&Member> {
        self.everybody().find(|member| member.person.player == player)
    }

    pub fn seats_where(&self, fits: impl Fn(&Member) -> bool) -> impl Iterator<Item = Seat> {
        (0..=Seat::MAX).zip(&self.members).filter(move |(_, member)| fits(member)).map(|(seat, _)| seat)
    }

    pub fn present(&self) -> impl Iterator<Item = Seat> {
        self.seats_where(|member| member.presence == Presence::Present)
    }

    /// Whether or not they are still here.
    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.seats_where(|member| member.person.player == player).next()
    }

    pub fn seat_if_present(&self, player: PlayerId) -> Option<Seat> {
        self.seat_of(player).filter(|&seat| self.member(seat).presence == Presence::Present)
    }

    pub fn rename(&mut self, person: &Person) {
        if let Some(seat) = self.seat_of(person.player).filter(|&seat| self.member(seat).person != *person) {
            self.member_mut(seat).person = person.clone();
            self.announce(EventType::Progress, Some(seat));
        }
    }

    /// The seat keeps what was played from it, under an id that is nobody's.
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

    /// An account takes its guest's seat, unless it has one of its own.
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
