//! What an app hears of. These types are stored, in outboxes and in feeds, so add kinds at the end and never change one.

use jiff::Timestamp;
use play::CollectionKey;
use play::ids::{GameId, PlayerId, RoomId};
use serde::{Deserialize, Serialize};

use crate::store::{AttemptFields, DateFields, LevelFields, StoredAsItIs, milliseconds, short_hash};

/// It holds no name and no external id, so a player's deletion need not visit it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Event {
    pub id: [u8; 12],
    #[serde(with = "milliseconds")]
    pub at: Timestamp,
    pub player: Option<PlayerId>,
    pub what: Happening,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Happening {
    PlayerCreated,
    PlayerDeleted,
    PlayerMerged {
        into: PlayerId,
    },
    /// It is only counted.
    GameStarted,
    AttemptEnded {
        attempt: AttemptFields,
        room: Option<RoomId>,
        is_ranked: bool,
        /// The current and the longest streak of days, and its last day.
        streak: (u32, u32, Option<DateFields>),
    },
    AttemptAbandoned {
        game: GameId,
        level: LevelFields,
        filled: u16,
        to_fill: u16,
        elapsed_ms: u64,
        collection: Option<CollectionKey>,
    },
    RoomEnded {
        room: RoomId,
        members: Vec<Placing>,
    },
    CollectionClosed {
        collection: String,
    },
    ResultVoided {
        game: GameId,
    },
}

/// How a room has ended for one member.
#[derive(Clone, Serialize, Deserialize)]
pub struct Placing {
    pub player: PlayerId,
    pub status: u8,
    pub place: Option<u8>,
    pub elapsed_ms: Option<u64>,
}

impl StoredAsItIs for Event {}

impl Event {
    /// `subject` tells it from the player's other events of its type. The id follows from those three, so an event that
    /// happens again after a restore is still the same one.
    pub fn new(at: Timestamp, player: Option<PlayerId>, subject: &[u8], what: Happening) -> Self {
        let id = short_hash(&[what.name().as_bytes(), b" ", &player.map_or([0; 12], |it| it.0), subject].concat());
        Self { id, at, player, what }
    }
}

impl Happening {
    /// Its `type` in the API.
    pub fn name(&self) -> &'static str {
        match self {
            Self::PlayerCreated => "player.created",
            Self::PlayerDeleted => "player.deleted",
            Self::PlayerMerged { .. } => "player.merged",
            Self::GameStarted => "game.started",
            Self::AttemptEnded { .. } => "attempt.ended",
            Self::AttemptAbandoned { .. } => "attempt.abandoned",
            Self::RoomEnded { .. } => "room.ended",
            Self::CollectionClosed { .. } => "collection.closed",
            Self::ResultVoided { .. } => "result.voided",
        }
    }
}
