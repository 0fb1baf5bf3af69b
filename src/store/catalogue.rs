//! All kinds of owner with their records, for the work that is the same for all: renewing, sweeping and backing up.

use jiff::Timestamp;
use play::ids::AppId;

use super::key::{Owner, RecordKey};
use super::listing::{Listing, Shelf};
use super::record::{self, Record, RecordError, short_hash};

/// The record without which its owner does not exist.
pub trait Root: Record {
    /// When the owner expires. `None` while it is being deleted.
    fn kept_until(&self, owner: Owner) -> Option<Timestamp>;

    /// The app that the owner belongs to, if it belongs to one.
    fn app(&self, owner: Owner) -> Option<AppId>;
}

/// What a root record says of its owner.
pub struct OwnerFacts {
    pub kept_until: Option<Timestamp>,
    pub app: Option<AppId>,
}

/// A shelf, with the order of its last entry.
pub type ShelfEnd = (Shelf, u64);

/// How an owner's listed records change, which says how a backup can copy them as of one moment.
#[derive(Clone, Copy)]
pub enum Listed {
    /// They are rewritten, and few enough to be read at once. This gives a record's entry, from its id and its bytes.
    Rewritten(fn([u8; 12], Vec<u8>) -> Result<Listing, RecordError>),
    /// They are only added at the end of a shelf and dropped at its start. From the root's bytes, this gives where
    /// each shelf ends.
    Appended(fn(Vec<u8>) -> Result<Vec<ShelfEnd>, RecordError>),
}

pub struct OwnerKind {
    pub root: RecordKey,
    /// The further records that last as long as the root.
    pub others: &'static [RecordKey],
    pub listed: Option<(RecordKey, Listed)>,
    pub read_root: fn(Owner, Vec<u8>) -> Result<OwnerFacts, RecordError>,
}

impl OwnerKind {
    /// An owner that has only its root record.
    pub const fn of<R: Root>(root: RecordKey) -> Self {
        let read_root = |owner, bytes| {
            record::read(bytes).map(|root: R| OwnerFacts { kept_until: root.kept_until(owner), app: root.app(owner) })
        };
        Self { root, others: &[], listed: None, read_root }
    }

    /// The records that last as long as the owner, the root first.
    pub fn lasting(&self) -> Vec<RecordKey> {
        [&[self.root], self.others].concat()
    }

    /// Its record that has this stored name.
    pub fn record_named(&self, name: &str) -> Option<RecordKey> {
        let kinds = [&self.root].into_iter().chain(self.others).chain(self.listed.as_ref().map(|(key, _)| key));
        kinds.into_iter().find_map(|kind| kind.named(name))
    }
}

#[derive(Clone, Copy)]
pub struct Catalogue(pub &'static [OwnerKind]);

impl Catalogue {
    pub fn kind_of(self, owner: Owner) -> &'static OwnerKind {
        self.0.iter().find(|kind| kind.root == owner.root()).expect("every root record is in the catalogue")
    }

    pub fn record_named(self, name: &str) -> Option<RecordKey> {
        self.0.iter().find_map(|kind| kind.record_named(name))
    }
}

/// An owner's id that begins with that of its app, so that the app need not be stored.
pub fn id_in_app(app: AppId, rest: [u8; 7]) -> [u8; 12] {
    std::array::from_fn(|at| if at < 5 { app.0[at] } else { rest[at - 5] })
}

/// The app of an owner whose id is from [`id_in_app`].
pub fn app_in_id(owner: Owner) -> AppId {
    AppId(std::array::from_fn(|at| owner.id()[at]))
}

/// An owner's id that follows from what its app calls it. A `purpose` is stored in the ids, so it never changes.
pub fn id_for_name(app: AppId, purpose: &str, name: &[u8]) -> [u8; 12] {
    short_hash(&[&app.0, purpose.as_bytes(), b" ", name].concat())
}
