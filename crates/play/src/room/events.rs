//! What a room keeps of its recent changes, so that a client can catch up.

use engine::Cell;

use super::{CellState, Room, RoomStatus, Seat, Standing};

const KEPT_EVENTS: usize = 128;
/// The most cells that the kept events may name, and also the kept undo steps. One move can change every cell, and the
/// whole room is stored again with each move, so its size needs this limit.
pub(super) const KEPT_CELLS: usize = 2048;

/// What happened in a room. The numbers are stored, so never change one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventType {
    /// So much has changed that a client must take the whole room anew.
    Room = 0,
    /// A member has joined.
    Joined = 1,
    /// A member has left or was removed.
    Left = 2,
    /// The room has started.
    Started = 3,
    /// A member's standing or name has changed.
    Progress = 4,
    /// A member has acted on the shared board.
    Move = 5,
    /// A member's game has ended, solved or lost.
    Finished = 6,
    /// The room has ended.
    Ended = 7,
    /// A room for a rematch has been created.
    Rematch = 8,
    /// A member has gone away or come back, or has taken over from a host who is away.
    Presence = 9,
}

impl EventType {
    /// Every type of event, in the order of their numbers.
    pub const ALL: &[Self] = &[
        Self::Room,
        Self::Joined,
        Self::Left,
        Self::Started,
        Self::Progress,
        Self::Move,
        Self::Finished,
        Self::Ended,
        Self::Rematch,
        Self::Presence,
    ];

    /// The type's name in the API, such as `joined`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Room => "room",
            Self::Joined => "joined",
            Self::Left => "left",
            Self::Started => "started",
            Self::Progress => "progress",
            Self::Move => "move",
            Self::Finished => "finished",
            Self::Ended => "ended",
            Self::Rematch => "rematch",
            Self::Presence => "presence",
        }
    }
}

/// One change to a room. Its fields hold the state just after the change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// What happened.
    pub kind: EventType,
    /// The room's status.
    pub status: RoomStatus,
    /// The host's seat.
    pub host: Seat,
    /// The seat and the standing of the member that the event is about, if any.
    pub member: Option<(Seat, Standing)>,
    /// What changed on the shared board, for a move.
    pub board: Option<BoardNews>,
}

/// The state of a shared board after a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardNews {
    /// The cells that the move changed, with their new content.
    pub changed: Vec<(Cell, CellState)>,
    /// All the entries that are shown as wrong.
    pub wrong: Vec<Cell>,
    /// All the cells whose digits break a rule.
    pub conflicts: Vec<Cell>,
    /// The mistakes of all members together.
    pub mistakes: u32,
    /// The hints of all members together.
    pub hints: u32,
}

impl Room {
    /// The event that made this version, if it is still kept.
    pub fn event(&self, version: u64) -> Option<&Event> {
        self.events.iter().nth_back(self.version.checked_sub(version)?.try_into().ok()?)
    }

    /// Whether a client at this version has missed an [`EventType::Room`] event, and so needs the whole room.
    pub fn is_all_new_since(&self, version: u64) -> bool {
        let oldest = self.version.saturating_add(1).saturating_sub(self.events.len() as u64);
        version < oldest && self.event(oldest).is_some_and(|event| event.kind == EventType::Room)
    }

    /// Whether anything but a change of presence has happened after this version.
    pub fn has_acted_since(&self, version: u64) -> bool {
        (version.saturating_add(1)..=self.version)
            .any(|later| self.event(later).is_none_or(|it| it.kind != EventType::Presence))
    }

    /// The version at which the member last left, if that event is still kept.
    pub fn left_in(&self, seat: Seat) -> Option<u64> {
        let is_it = |event: &Event| event.kind == EventType::Left && event.member.is_some_and(|(it, _)| it == seat);
        self.version.checked_sub(self.events.iter().rev().position(is_it)? as u64)
    }

    pub(super) fn announce(&mut self, kind: EventType, seat: Option<Seat>) {
        self.announce_with(kind, seat, None);
    }

    /// Replaces all events with one that tells clients to take the whole room anew.
    pub(super) fn announce_all(&mut self) {
        self.events.clear();
        self.announce(EventType::Room, None);
    }

    pub(super) fn announce_with(&mut self, kind: EventType, seat: Option<Seat>, board: Option<BoardNews>) {
        let member = seat.map(|seat| (seat, self.member(seat).standing));
        self.events.push_back(Event { kind, status: self.status, host: self.host, member, board });
        self.version = self.version.saturating_add(1);
        self.touch();
        let mut cells = 0;
        let fitting = self.events.iter().rev().take(KEPT_EVENTS).take_while(|event| {
            cells += event.board.as_ref().map_or(0, |it| it.changed.len() + it.wrong.len() + it.conflicts.len());
            cells <= KEPT_CELLS
        });
        let surplus = self.events.len() - fitting.count();
        self.events.drain(..surplus);
    }
}
