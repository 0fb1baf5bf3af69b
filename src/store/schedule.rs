//! The schedule says when an owner next needs a visit. An entry changes in its owner's commit, so none is ever missed,
//! and finding those that are due costs the same however many owners there are.

use jiff::Timestamp;

use super::catalogue::Catalogue;
use super::key::{Lifetime, Owner};

/// An owner has at most one entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScheduleChange {
    Set(Timestamp),
    Clear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Due {
    pub owner: Owner,
    pub since: Timestamp,
}

/// How the schedule names an owner: by its id, and then the name of its root record.
pub(super) fn name_of(owner: Owner) -> Vec<u8> {
    [&owner.id()[..], owner.root().name().as_bytes()].concat()
}

impl Due {
    pub(super) fn read(catalogue: Catalogue, name: &[u8], milliseconds: i64) -> Option<Self> {
        let (id, root) = name.split_first_chunk()?;
        let root = catalogue.record_named(str::from_utf8(root).ok()?).filter(|key| key.lifetime() == Lifetime::Root)?;
        Some(Self { owner: root.owner(*id), since: Timestamp::from_millisecond(milliseconds).ok()? })
    }
}
