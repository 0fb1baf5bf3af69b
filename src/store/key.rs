//! The names of records and of their owners. A feature declares its own, and a store needs to know no more of them.

use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};

use super::record::Record;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifetime {
    /// When this record goes, all that its owner has goes with it.
    Root,
    /// It is renewed whenever the root is.
    WithOwner,
    /// There are many, each with an id, an expiry of its own, and an entry in its owner's list.
    Listed,
}

/// One type of record.
#[derive(Debug, PartialEq, Eq)]
pub struct RecordKind {
    /// It is stored, so it never changes.
    name: &'static str,
    lifetime: Lifetime,
    newest_version: u8,
    is_watched: bool,
    /// A caller's allowance for new data is charged as if the record were at least this long. Then the moves that fill
    /// it are paid for, and need never be refused. Such a record is short-lived, and its bytes cost an eighth.
    paid_ahead: usize,
}

impl RecordKind {
    pub const fn of<R: Record>(name: &'static str, lifetime: Lifetime) -> Self {
        Self { name, lifetime, newest_version: R::NEWEST_VERSION, is_watched: false, paid_ahead: 0 }
    }

    /// Makes every change to its owner wake [`super::Store::watch`].
    pub const fn watched(self) -> Self {
        Self { is_watched: true, ..self }
    }

    pub const fn paid_ahead(self, bytes: usize) -> Self {
        Self { paid_ahead: bytes, ..self }
    }

    pub const fn key(&'static self) -> RecordKey {
        RecordKey { kind: self, id: [0; 12] }
    }
}

/// Names one of an owner's records. The key of a root record also stands for its kind of owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordKey {
    kind: &'static RecordKind,
    /// Only a listed record has one.
    id: [u8; 12],
}

impl Hash for RecordKey {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.kind.name, self.id).hash(hasher);
    }
}

impl RecordKey {
    /// The listed record of this kind that has this id.
    pub const fn with_id(self, id: [u8; 12]) -> Self {
        Self { id, ..self }
    }

    /// The owner with this id whose root record this is.
    pub const fn owner(self, id: [u8; 12]) -> Owner {
        Owner(self.with_id(id))
    }

    pub fn lifetime(self) -> Lifetime {
        self.kind.lifetime
    }

    /// The newest version of its record that this release reads.
    pub fn newest_version(self) -> u8 {
        self.kind.newest_version
    }

    pub(super) fn is_watched(self) -> bool {
        self.kind.is_watched
    }

    pub(super) fn paid_ahead(self) -> usize {
        self.kind.paid_ahead
    }

    /// The name under which it is stored.
    pub fn name(self) -> Cow<'static, str> {
        match self.lifetime() {
            Lifetime::Listed => [self.kind.name, ":", &hex::encode(self.id)].concat().into(),
            Lifetime::Root | Lifetime::WithOwner => self.kind.name.into(),
        }
    }

    /// The record of this kind that has this name, if there is one.
    pub(super) fn named(self, name: &str) -> Option<Self> {
        let id = name.split_once(':').map_or(Ok([0; 12]), |(_, id)| hex::FromHex::from_hex(id)).ok()?;
        Some(self.with_id(id)).filter(|key| key.name() == name)
    }
}

/// Every record has one owner, such as a player or a club, and a commit changes the records of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Owner(RecordKey);

impl Owner {
    /// The record without which there is no such owner.
    pub fn root(self) -> RecordKey {
        self.0.with_id([0; 12])
    }

    pub fn id(self) -> [u8; 12] {
        self.0.id
    }
}

impl fmt::Display for Owner {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.root().name(), hex::encode(self.id()))
    }
}
