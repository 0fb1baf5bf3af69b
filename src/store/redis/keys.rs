//! The names of keys in Redis; never change one. An owner's id is the hash tag of all their keys,
//! so that a commit touches one Cluster slot.

use crate::store::key::{Owner, RecordKey};

/// The hash tag of the key that marks a restore as under way.
pub const RESTORE: &str = "restore";

/// One of the keys of a hash tag.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Record(RecordKey),
    Listings,
    /// By its number among its owner's.
    Leaderboard(u16),
    /// The leaderboard's entries by their players.
    LeaderboardIndex(u16),
    /// Many owners share it, so its hash tag is that of none.
    Schedule,
    /// Exists only inside a script.
    Fence,
    Mark,
}

pub fn name(prefix: &str, tag: &str, key: Key) -> String {
    let within = match key {
        Key::Record(record) => record.name(),
        Key::Listings => "games".into(),
        Key::Leaderboard(0) => "board".into(),
        Key::Leaderboard(number) => format!("{number}:board").into(),
        Key::LeaderboardIndex(0) => "board-index".into(),
        Key::LeaderboardIndex(number) => format!("{number}:board-index").into(),
        Key::Schedule => "schedule".into(),
        Key::Fence => "fence".into(),
        Key::Mark => "mark".into(),
    };
    [prefix, "nf:{", tag, "}:", &within].concat()
}

pub fn tag(owner: Owner) -> String {
    hex::encode(owner.id())
}

pub fn owner_id(name: &str) -> Option<[u8; 12]> {
    hex::FromHex::from_hex(name.split(['{', '}']).nth(1)?).ok()
}

/// Its messages are the keys of rooms that have changed.
pub fn channel(prefix: &str) -> String {
    [prefix, "nf:rooms"].concat()
}

/// It exists once a single master has been seen with a replica.
pub fn had_replica(prefix: &str) -> String {
    [prefix, "nf:had-replica"].concat()
}

/// It exists once the keys of earlier releases have been brought up to this one's format.
pub fn migrated(prefix: &str) -> String {
    [prefix, "nf:format-3"].concat()
}
