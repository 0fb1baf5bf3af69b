//! A room's state machine: who is in it, and how it starts and ends.

mod events;
mod member;
mod presence;
mod racing;
mod seats;
mod together;

use std::collections::VecDeque;

use jiff::{SignedDuration, Timestamp};

pub use self::events::{BoardNews, Event, EventType};
pub use self::member::{Member, MemberStatus, Membership, Person, Seat, Standing};
pub use self::racing::RacerNews;
pub use self::together::{CellState, Step};
use super::{Game, Refusal, Refused};
use crate::ids::PlayerId;

/// The time between the start of a race and its first move.
const COUNTDOWN: SignedDuration = SignedDuration::from_secs(3);
/// A matched room that has not filled by then is ended, because whoever waits in it has probably gone.
const MATCH_TIMEOUT: SignedDuration = SignedDuration::from_mins(5);

/// How the members of a room play. The numbers are stored, so never change one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomType {
    /// Each member solves their own copy of the puzzle, and the first to finish wins.
    Race = 0,
    /// All members solve one shared board.
    Together = 1,
}

impl RoomType {
    /// Every type of room, in the order of their numbers.
    pub const ALL: &[Self] = &[Self::Race, Self::Together];

    /// The type's name in the API, such as `race`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Race => "race",
            Self::Together => "together",
        }
    }
}

/// How far a room has come. The numbers are stored, so never change one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomStatus {
    /// The room has not started yet.
    Waiting = 0,
    /// The room has started. A race may still be in its countdown.
    Playing = 1,
    /// The room is over.
    Ended = 2,
}

impl RoomStatus {
    /// Every status, in the order of their numbers.
    pub const ALL: &[Self] = &[Self::Waiting, Self::Playing, Self::Ended];

    /// The status's name in the API, such as `waiting`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Playing => "playing",
            Self::Ended => "ended",
        }
    }
}

/// What is fixed when a room is created.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomSettings {
    /// Whether the members race or share a board.
    pub kind: RoomType,
    /// Whether matchmaking fills the room with strangers. It then starts when it is full, and the host can remove
    /// nobody.
    pub is_matched: bool,
    /// How many members it may have at once.
    pub max_players: u8,
    /// How long play may last from the start, in milliseconds, if there is a limit.
    pub time_limit_ms: Option<u32>,
}

/// Several players at one puzzle, in a race or on a shared board.
#[derive(Clone, Debug)]
pub struct Room {
    /// What was fixed at the room's creation.
    pub settings: RoomSettings,
    /// Goes up by one with every event.
    pub version: u64,
    /// Goes up with every change, including those that make no event.
    pub revision: u64,
    /// Whether the room waits, plays or has ended.
    pub status: RoomStatus,
    /// The seat of the member who may start the room and remove others.
    pub host: Seat,
    /// The members by seat, including those who have left.
    pub members: Vec<Member>,
    /// Former members whose seats were freed, but who must be remembered: they were removed, or moved on the board.
    pub unseated: Vec<Member>,
    /// When play begins, after any countdown. `None` until the room is started.
    pub starts_at: Option<Timestamp>,
    /// The shared board, or the untouched game of which each racer gets a copy.
    pub game: Game,
    /// On a shared board: the index of each cell that holds an entry, with the seat of the member who entered it.
    pub authors: Vec<(u8, Seat)>,
    /// On a shared board: the steps that can be undone, the oldest first.
    pub steps: VecDeque<Step>,
    /// The number of the room for the rematch, or 0 if there is none. It exceeds 1 if such a room ended unstarted.
    pub rematches: u32,
    /// The most recent events, the oldest first. The last one led to `version`.
    pub events: VecDeque<Event>,
}

/// Why a room does not accept a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomRefusal {
    /// The room has as many members as it allows.
    Full,
    /// The race has started, so nobody can join it.
    Started,
    /// The room has not started yet.
    NotStarted,
    /// The room has ended.
    Ended,
    /// The member is still waiting or playing in the room, so cannot ask for a rematch yet.
    StillPlaying,
    /// A race needs at least two members to start.
    TooFewPlayers,
    /// Only the host may do this. In a matched room, not even the host may remove a member.
    NotTheHost,
    /// The player was removed from the room, and may not join again.
    Removed,
    /// The named player has no seat in the room.
    NoSuchMember,
    /// The room is a race, which has no shared board.
    NoSharedBoard,
    /// Play on the shared board is over.
    BoardEnded,
    /// The member has no step left to undo.
    NothingToUndo,
    /// The member's last step cannot be undone, because one of its cells has been changed since.
    ChangedSince,
    /// The cell holds a teammate's digit that is right, or that the member had not seen.
    Taken,
    /// The shared game has refused the move.
    Move(Refusal),
}

impl From<Refused> for RoomRefusal {
    fn from(refused: Refused) -> Self {
        Self::Move(refused.refusal)
    }
}

impl Room {
    /// An empty room that waits for members. Whoever joins first is the host.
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

    /// Whether the members race, rather than share a board.
    pub fn is_race(&self) -> bool {
        self.settings.kind == RoomType::Race
    }

    /// When the time limit runs out, if the room has started and has one.
    pub fn ends_at(&self) -> Option<Timestamp> {
        self.starts_at?.checked_add(SignedDuration::from_millis(self.settings.time_limit_ms?.into())).ok()
    }

    /// When [`Self::pass_time`] must be called even if nobody acts.
    pub fn due_at(&self) -> Option<Timestamp> {
        self.deadline().into_iter().chain(self.presence_due_at()).min()
    }

    /// The time limit, or when matching gives up.
    pub fn deadline(&self) -> Option<Timestamp> {
        match self.status {
            RoomStatus::Waiting if self.settings.is_matched => self.game.created_at.checked_add(MATCH_TIMEOUT).ok(),
            RoomStatus::Playing => self.ends_at(),
            _ => None,
        }
    }

    /// Notices who is away, and ends a matched room that has waited too long or a shared board that is out of time. A
    /// race is not ended here: each racer's game enforces the time limit, and the room hears of it.
    pub fn pass_time(&mut self, now: Timestamp) {
        self.notice_absences(now);
        match (self.deadline().filter(|&due| due <= now), self.status) {
            (Some(_), RoomStatus::Waiting) => self.call_off(),
            (Some(due), _) if !self.is_race() => {
                self.game.time_out(due);
                self.finish_together();
            }
            _ => {}
        }
    }

    /// Adds a player to the room, and returns their seat. Joining again changes nothing.
    pub fn join(&mut self, person: &Person, now: Timestamp) -> Result<Seat, RoomRefusal> {
        if let Some(seat) = self.seat_if_current(person.player) {
            return Ok(seat);
        }
        if self.find(person.player).is_some_and(|member| member.membership == Membership::Removed) {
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
        (member.person, member.membership, member.standing.status) = (person.clone(), Membership::Current, status);
        (member.standing.has_left, member.standing.is_away, member.present_until) = (false, false, None);
        self.announce(EventType::Joined, Some(seat));
        if self.settings.is_matched && self.is_full() {
            self.begin(now);
        }
        Ok(seat)
    }

    /// Starts the room. `by` is the seat of the member who asks, or `None` for the app. Starting again changes nothing.
    pub fn start(&mut self, by: Option<Seat>, now: Timestamp) -> Result<(), RoomRefusal> {
        match self.status {
            _ if by.is_some_and(|seat| seat != self.host) => return Err(RoomRefusal::NotTheHost),
            _ if self.starts_at.is_some() => {}
            RoomStatus::Ended => return Err(RoomRefusal::Ended),
            _ if self.is_race() && self.current().count() < 2 => return Err(RoomRefusal::TooFewPlayers),
            _ => self.begin(now),
        }
        Ok(())
    }

    /// Ends the room if it has not started. Those who wait in it then have the status of having left.
    pub fn call_off(&mut self) {
        if self.status == RoomStatus::Waiting {
            for seat in self.current().collect::<Vec<_>>() {
                self.member_mut(seat).standing.status = MemberStatus::Left;
                self.announce(EventType::Progress, Some(seat));
            }
            self.end();
        }
    }

    /// Lets a member leave. Another becomes the host if need be, and the room ends if nobody waits or plays any more.
    pub fn leave(&mut self, seat: Seat) {
        self.depart(seat, Membership::Left);
    }

    /// Removes a player for good. `by` is the seat of the member who asks, or `None` for the app. A member who names
    /// themselves only leaves, and may join again.
    pub fn remove(&mut self, by: Option<Seat>, player: PlayerId) -> Result<(), RoomRefusal> {
        let seat = self.seat_of(player);
        match by {
            Some(own) if seat == by => self.leave(own),
            Some(own) if own != self.host || self.settings.is_matched => return Err(RoomRefusal::NotTheHost),
            _ => self.depart(seat.ok_or(RoomRefusal::NoSuchMember)?, Membership::Removed),
        }
        Ok(())
    }

    /// Whether the player is still waiting or playing in this room.
    pub fn is_open_for(&self, player: PlayerId) -> bool {
        let is_open = |seat| self.member(seat).standing.status.is_open();
        self.status != RoomStatus::Ended && self.seat_of(player).is_some_and(is_open)
    }

    /// Tells the members the number of the room for the rematch, unless that or a later one is known already.
    pub fn announce_rematch(&mut self, number: u32) {
        if number > self.rematches {
            self.rematches = number;
            self.announce(EventType::Rematch, None);
        }
    }

    /// Records a change that makes no event, by raising the revision.
    pub fn touch(&mut self) {
        self.revision = self.revision.saturating_add(1);
    }

    fn is_full(&self) -> bool {
        self.current().count() >= usize::from(self.settings.max_players)
    }

    fn begin(&mut self, now: Timestamp) {
        let countdown = if self.is_race() { COUNTDOWN } else { SignedDuration::ZERO };
        (self.status, self.starts_at) = (RoomStatus::Playing, now.checked_add(countdown).ok().or(Some(now)));
        self.game = Game::new(self.game.puzzle.clone(), self.game.rules, now);
        let waiting = self.members.iter_mut().filter(|member| member.standing.status == MemberStatus::Waiting);
        waiting.for_each(|member| member.standing.status = MemberStatus::Playing);
        self.announce(EventType::Started, None);
    }

    /// Marks a member as having left or been removed. One who has finished keeps their result.
    fn depart(&mut self, seat: Seat, membership: Membership) {
        let member = self.member_mut(seat);
        if std::mem::replace(&mut member.membership, membership) != Membership::Current {
            return self.touch();
        }
        member.standing.has_left = true;
        if member.standing.status.is_open() {
            member.standing.status = MemberStatus::Left;
        }
        if self.host == seat {
            self.host = { self.first_present().or(self.current().next()) }.unwrap_or(seat);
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
