//! The names of keys in Redis; never change one. A player's id is the hash tag of all their keys,
//! so that a commit touches one Cluster slot.

use crate::store::RecordKey;

/// The hash tag of the key that marks a restore as under way.
pub const RESTORE: &str = "restore";

/// One of the keys of a hash tag.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Record(RecordKey),
    Listings,
    Board,
    /// Exists only inside a script.
    Fence,
    Mark,
}

pub fn name(tag: &str, key: Key) -> String {
    let within = match key {
        Key::Record(record) => record.name(),
        Key::Listings => "games".into(),
        Key::Board => "board".into(),
        Key::Fence => "fence".into(),
        Key::Mark => "mark".into(),
    };
    ["nf:{", tag, "}:", &within].concat()
}

pub fn tag(name: &str) -> Option<&str> {
    name.split(['{', '}']).nth(1)
}
