//! Who is looking at a room, and what they see of it.

use std::sync::Arc;

use jiff::Timestamp;
use play::ids::{AppId, PlayerId, RoomId};
use play::room::{Person, Room, Seat};
use shapes::Result;

use super::record::room::SavedRoom;
use super::refusals::ROOM_NOT_FOUND;

/// A room as one caller sees it at one moment.
#[derive(Clone)]
pub struct RoomView {
    pub id: RoomId,
    pub now: Timestamp,
    pub(super) saved: Arc<SavedRoom>,
    /// `None` for the app's key by itself.
    pub(super) pass: Option<Pass>,
}

/// A player, and the id of the token or the key by which they came.
#[derive(Clone, Copy)]
pub struct Pass {
    pub player: PlayerId,
    pub grant: [u8; 12],
}

/// A caller who has proved to be a player.
pub struct Entrant {
    pub app: AppId,
    pub pass: Pass,
    pub person: Person,
    pub is_hidden: bool,
}

/// A player, or an app's key by itself, which may do in its rooms what a host may.
pub type Viewer = (AppId, Option<Pass>);

impl RoomView {
    pub fn room(&self) -> &Room {
        &self.saved.room
    }
}

impl Entrant {
    pub fn who(&self) -> Viewer {
        (self.app, Some(self.pass))
    }
}

/// To a stranger, and to somebody who has left, a room looks like none.
pub fn seat_of(saved: &SavedRoom, (app, pass): Viewer) -> Result<Option<Seat>> {
    let seat = pass.map(|pass| saved.room.seat_if_current(pass.player));
    if saved.app != app || seat == Some(None) { Err(ROOM_NOT_FOUND) } else { Ok(seat.flatten()) }
}
