//! A room's state machine: who is in it, and how it starts and ends.

mod events;
mod member;
mod racing;
mod seats;
mod together;

use std::collections::VecDeque;

use jiff::{SignedDuration, Timestamp};

pub use self::events::{BoardNews, Event, EventType};
pub use self::member::{Member, MemberStatus, Person, Presence, Seat, Standing};
pub use self::racing::RacerNews;
pub use self::together::{CellState, Step};
use super::{Game, Refusal, Refused};
use crate::ids::PlayerId;

const COUNTDOWN: SignedDuration = SignedDuration::from_secs(3);
/// Whoever has waited this long for a stranger has probably gone.
const LONGEST_WAIT_FOR_MATCH: SignedDuration = SignedDuration::from_mins(5);

/// The numbers are stored; never change one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomType {
    Race = 0,
    Together = 1,
}

impl RoomType {
    pub const ALL: &[Self] = &[Self::Race, Self::Together];

    pub fn id(self) -> &'static str {
        match self {
            Self::Race => "race",
            Self::Together => "together",
        }
    }
}

/// The numbers are stored; never change one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomStatus {
    Waiting = 0,
    Playing = 1,
    Ended = 2,
}

impl RoomStatus {
    pub const ALL: &[Self] = &[Self::Waiting, Self::Playing, Self::Ended];

    pub fn id(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Playing => "playing",
            Self::Ended => "ended",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomSettings {
    pub kind: RoomType,
    /// Its members are strangers, so it starts by itself and its host has no say.
    pub is_matched: bool,
    pub max_players: u8,
    pub time_limit_ms: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Room {
    pub settings: RoomSettings,
    /// Goes up by one with every event.
    pub version: u64,
    /// Goes up with every change, also with one that members do not see.
    pub revision: u64,
    pub status: RoomStatus,
    pub host: Seat,
    pub members: Vec<Member>,
    /// Those who have gone and lost their seats, and still matter: they were removed, or have moved on the board.
    pub unseated: Vec<Member>,
    pub starts_at: Option<Timestamp>,
    /// The shared board, or the untouched game of which each racer gets a copy.
    pub game: Game,
    /// On a shared board: who entered each cell's digit, by the cell's index.
    pub authors: Vec<(u8, Seat)>,
    /// On a shared board: what can be undone, the oldest first.
    pub steps: VecDeque<Step>,
    /// The number of the next room, or 0. It passes 1 when a next room ends before its start.
    pub rematches: u32,
    /// The last ones, of which the newest made `version`.
    pub events: VecDeque<Event>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomRefusal {
    Full,
    Started,
    NotStarted,
    Ended,
    StillPlaying,
    TooFewPlayers,
    NotTheHost,
    Removed,
    NoSuchMember,
    NoSharedBoard,
    BoardEnded,
    NothingToUndo,
    ChangedSince,
    Move(Refusal),
}

impl From<Refused> for RoomRefusal {
    fn from(refused: Refused) -> Self {
        Self::Move(refused.refusal)
    }
}

impl Room {
    /// Whoever joins first is the host.
    pub fn new(settings: RoomSettings, game: Game) -> Self {
        Self {
            settings,
            version: 0,
            revision: 0,
            status: RoomStatus::Waiting,
            host: 0,
            members: Vec::new(),
            unseated: Vec::new(),
            starts_at: None,
            game,
            authors: Vec::new(),
            steps: VecDeque::new(),
            rematches: 0,
            events: VecDeque::new(),
        }
    }

    pub fn is_race(&self) -> bool {
        self.settings.kind == RoomType::Race
    }

    pub fn ends_at(&self) -> Option<Timestamp> {
        self.starts_at?.checked_add(SignedDuration::from_millis(self.settings.time_limit_ms?.into())).ok()
    }

    /// When the room has to be looked at, even if nobody acts.
    pub fn due_at(&self) -> Option<Timestamp> {
        match self.status {
            RoomStatus::Waiting if self.settings.is_matched => {
                self.game.created_at.checked_add(LONGEST_WAIT_FOR_MATCH).ok()
            }
            RoomStatus::Playing => self.ends_at(),
            _ => None,
        }
    }

    /// Does what is due. A race's time limit is its games' to keep.
    pub fn pass_time(&mut self, now: Timestamp) {
        match (self.due_at().filter(|&due| due <= now), self.status) {
            (Some(_), RoomStatus::Waiting) => self.end(),
            (Some(due), _) if !self.is_race() => {
                self.game.time_out(due);
                self.finish_together();
            }
            _ => {}
        }
    }

    /// Joining again changes nothing.
    pub fn join(&mut self, person: &Person, now: Timestamp) -> Result<Seat, RoomRefusal> {
        if let Some(seat) = self.seat_if_present(person.player) {
            return Ok(seat);
        }
        if self.find(person.player).is_some_and(|member| member.presence == Presence::Removed) {
            return Err(RoomRefusal::Removed);
        }
        let status = match self.status {
            RoomStatus::Waiting => MemberStatus::Waiting,
            RoomStatus::Playing if self.is_race() => return Err(RoomRefusal::Started),
            RoomStatus::Playing => MemberStatus::Playing,
            RoomStatus::Ended => return Err(RoomRefusal::Ended),
        };
        if self.is_full() {
            return Err(RoomRefusal::Full);
        }
        let seat = self.seat_of(person.player).unwrap_or_else(|| self.add_seat(person));
        let member = self.member_mut(seat);
        (member.person, member.presence, member.standing.status) = (person.clone(), Presence::Present, status);
        member.standing.has_left = false;
        self.announce(EventType::Joined, Some(seat));
        if self.settings.is_matched && self.is_full() {
            self.begin(now);
        }
        Ok(seat)
    }

    /// `by` is `None` for the app. Starting again changes nothing.
    pub fn start(&mut self, by: Option<Seat>, now: Timestamp) -> Result<(), RoomRefusal> {
        match self.status {
            _ if by.is_some_and(|seat| seat != self.host) => return Err(RoomRefusal::NotTheHost),
            _ if self.starts_at.is_some() => {}
            RoomStatus::Ended => return Err(RoomRefusal::Ended),
            _ if self.is_race() && self.present().count() < 2 => return Err(RoomRefusal::TooFewPlayers),
            _ => self.begin(now),
        }
        Ok(())
    }

    pub fn leave(&mut self, seat: Seat) {
        self.part(seat, Presence::Left);
    }

    /// `by` is `None` for the app. Whoever names themselves only leaves.
    pub fn remove(&mut self, by: Option<Seat>, player: PlayerId) -> Result<(), RoomRefusal> {
        let seat = self.seat_of(player);
        match by {
            Some(own) if seat == by => self.leave(own),
            Some(own) if own != self.host || self.settings.is_matched => return Err(RoomRefusal::NotTheHost),
            _ => self.part(seat.ok_or(RoomRefusal::NoSuchMember)?, Presence::Removed),
        }
        Ok(())
    }

    /// Whether they still wait or play here.
    pub fn is_open_for(&self, player: PlayerId) -> bool {
        let is_open = |seat| self.member(seat).standing.status.is_open();
        self.status != RoomStatus::Ended && self.seat_of(player).is_some_and(is_open)
    }

    pub fn announce_rematch(&mut self, number: u32) {
        if number > self.rematches {
            self.rematches = number;
            self.announce(EventType::Rematch, None);
        }
    }

    /// Notes a change that is no event.
    pub fn touch(&mut self) {
        self.revision = self.revision.saturating_add(1);
    }

    fn is_full(&self) -> bool {
        self.present().count() >= usize::from(self.settings.max_players)
    }

    fn begin(&mut self, now: Timestamp) {
        let countdown = if self.is_race() { COUNTDOWN } else { SignedDuration::ZERO };
        (self.status, self.starts_at) = (RoomStatus::Playing, now.checked_add(countdown).ok().or(Some(now)));
        self.game = Game::new(self.game.puzzle.clone(), self.game.rules, now);
        let waiting = self.members.iter_mut().filter(|member| member.standing.status == MemberStatus::Waiting);
        waiting.for_each(|member| member.standing.status = MemberStatus::Playing);
        self.announce(EventType::Started, None);
    }

    /// A result stays, whoever has it.
    fn part(&mut self, seat: Seat, presence: Presence) {
        let member = self.member_mut(seat);
        if std::mem::replace(&mut member.presence, presence) != Presence::Present {
            return self.touch();
        }
        member.standing.has_left = true;
        if member.standing.status.is_open() {
            member.standing.status = MemberStatus::Left;
        }
        if self.host == seat {
            self.host = { self.present().next() }.unwrap_or(seat);
        }
        self.announce(EventType::Left, Some(seat));
        self.end_if_over();
    }

    fn end_if_over(&mut self) {
        if self.status != RoomStatus::Ended && !self.members.iter().any(|member| member.standing.status.is_open()) {
            self.end();
        }
    }

    fn end(&mut self) {
        self.status = RoomStatus::Ended;
        self.steps.clear();
        self.announce(EventType::Ended, None);
    }
}
