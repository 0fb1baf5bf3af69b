//! What a room keeps of its recent changes, so that a client can catch up.

use engine::Cell;

use super::{CellState, Room, RoomStatus, Seat, Standing};

const KEPT_EVENTS: usize = 128;
/// One move can change every cell, and the room is rewritten with each.
pub(super) const KEPT_CELLS: usize = 2048;

/// The numbers are stored; never change one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventType {
    /// A change that only the whole state tells.
    Room = 0,
    Joined = 1,
    Left = 2,
    Started = 3,
    Progress = 4,
    Move = 5,
    Finished = 6,
    Ended = 7,
    Rematch = 8,
}

impl EventType {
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
    ];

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
        }
    }
}

/// Its fields are as it left them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub kind: EventType,
    pub status: RoomStatus,
    pub host: Seat,
    pub member: Option<(Seat, Standing)>,
    pub board: Option<BoardNews>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardNews {
    pub changed: Vec<(Cell, CellState)>,
    pub wrong: Vec<Cell>,
    pub conflicts: Vec<Cell>,
    pub mistakes: u32,
    pub hints: u32,
}

impl Room {
    /// The event that made this version, if it is still kept.
    pub fn event(&self, version: u64) -> Option<&Event> {
        self.events.iter().nth_back(self.version.checked_sub(version)?.try_into().ok()?)
    }

    /// Whether somebody at this version has missed a change that only the whole state tells.
    pub fn is_all_new_since(&self, version: u64) -> bool {
        let oldest = self.version.saturating_add(1).saturating_sub(self.events.len() as u64);
        version < oldest && self.event(oldest).is_some_and(|event| event.kind == EventType::Room)
    }

    /// The version in which the member last went, if that event is still kept.
    pub fn left_in(&self, seat: Seat) -> Option<u64> {
        let is_it = |event: &Event| event.kind == EventType::Left && event.member.is_some_and(|(it, _)| it == seat);
        self.version.checked_sub(self.events.iter().rev().position(is_it)? as u64)
    }

    pub(super) fn announce(&mut self, kind: EventType, seat: Option<Seat>) {
        self.announce_with(kind, seat, None);
    }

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
