//! The record of the rooms that a player has entered.

use jiff::Timestamp;
use play::ids::{GameId, RoomId};
use serde::{Deserialize, Serialize};

use crate::store::{StoredAsItIs, milliseconds};

/// The rooms that may name a player, the newest last. A room is noted here before it is joined.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Visits(pub Vec<Visit>);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Visit {
    pub room: RoomId,
    /// The player came by asking for a stranger.
    pub is_matched: bool,
    /// The room is there at least until then, unless the joining failed.
    #[serde(with = "milliseconds")]
    pub kept_until: Timestamp,
    /// The seat's game, once it has been made for a race or counted for a shared board. So neither happens twice.
    pub received: Option<GameId>,
}

impl StoredAsItIs for Visits {}

impl Visits {
    pub fn find(&mut self, room: RoomId) -> Option<&mut Visit> {
        self.0.iter_mut().find(|visit| visit.room == room)
    }
}
