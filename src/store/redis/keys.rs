//! The names of keys in Redis; never change one. A player's id is the hash tag of all their keys,
//! so that a commit touches one Cluster slot.

pub const LISTINGS: &str = "games";
pub const BOARD: &str = "board";
/// The hash tag of the key that marks a restore as under way.
pub const RESTORE: &str = "restore";

pub fn name(tag: &str, within: &str) -> String {
    ["nf:{", tag, "}:", within].concat()
}

pub fn tag(name: &str) -> Option<&str> {
    name.split(['{', '}']).nth(1)
}
