//! What is stored about rooms: the room, the lobbies that lead to rooms, and each player's visits.

pub mod room;
pub mod visits;

use engine::LevelKey;
use jiff::{SignedDuration, Timestamp};
use play::ids::AppId;

use self::room::{Lobby, SavedRoom};
use self::visits::Visits;
use crate::store::{Lifetime, Owner, RecordKey, RecordKind, Root, id_for_name};

pub const ROOM: RecordKey = RecordKind::of::<SavedRoom>("room", Lifetime::Root).watched().paid_ahead(16 << 10).key();
pub const LOBBY: RecordKey = RecordKind::of::<Lobby>("lobby", Lifetime::Root).key();
pub const VISITS: RecordKey = RecordKind::of::<Visits>("visits", Lifetime::WithOwner).key();

/// A room is kept for a day after its last event.
pub fn room_expiry(last_event: Timestamp) -> Timestamp {
    last_event.checked_add(SignedDuration::from_hours(24)).unwrap_or(Timestamp::MAX)
}

/// Hidden players have lobbies of their own.
pub fn match_lobby(app: AppId, LevelKey { variant, size, difficulty }: LevelKey, is_hidden: bool) -> Owner {
    LOBBY.owner(id_for_name(
        app,
        if is_hidden { "hidden match" } else { "match" },
        &[variant as u8, size, difficulty as u8],
    ))
}

/// Where the rooms are found that their app knows by this id.
pub fn external_lobby(app: AppId, external_id: &str) -> Owner {
    LOBBY.owner(id_for_name(app, "room", external_id.as_bytes()))
}

impl Root for SavedRoom {
    fn kept_until(&self, _: Owner) -> Option<Timestamp> {
        Some(self.expires_at)
    }

    fn app(&self, _: Owner) -> Option<AppId> {
        Some(self.app)
    }
}

impl Root for Lobby {
    fn kept_until(&self, _: Owner) -> Option<Timestamp> {
        Some(self.kept_until)
    }

    fn app(&self, _: Owner) -> Option<AppId> {
        Some(self.app)
    }
}
