//! The names of keys in Redis; never change one. The braces make a player's id the hash tag, so
//! that a commit touches one Cluster slot.

use crate::store::{PlayerId, RecordKey};

pub fn record(player: PlayerId, key: RecordKey) -> String {
    format!("nf:{{{player}}}:{}", key.name())
}

pub fn listings(player: PlayerId) -> String {
    format!("nf:{{{player}}}:games")
}
