//! One try at reading an owner's records and changing them.

use std::sync::Arc;

use bytes::Bytes;
use jiff::Timestamp;
use shapes::Result;

use crate::store::catalogue::{OwnerFacts, OwnerKind};
use crate::store::key::{Lifetime, Owner, RecordKey};
use crate::store::listing::Listing;
use crate::store::record::{self, CommitId, Record, RecordError, Sealed};
use crate::store::refusals::unreadable;
use crate::store::{Commit, Leaderboard, LeaderboardChange, Put, ScheduleChange, Store};

/// What a record takes besides its content: the store's own bytes, and a full list of earlier commits.
const RECORD_OVERHEAD: usize = 350;
/// Charges are worked out in eighths of a byte, so that no growth is small enough to be rounded away.
const WHOLE: usize = 8;

/// What a byte of this record takes from a caller's allowance for new data, in eighths.
fn eighths_per_byte(key: RecordKey) -> usize {
    if key.paid_ahead() > 0 { 1 } else { WHOLE }
}

fn price(key: RecordKey, content_length: usize) -> usize {
    (content_length.max(key.paid_ahead()) + RECORD_OVERHEAD) * eighths_per_byte(key)
}

/// The records that it has read, and the changes that it wants.
pub struct Transaction {
    pub store: Arc<dyn Store>,
    kind: &'static OwnerKind,
    pub owner: Owner,
    pub now: Timestamp,
    id: CommitId,
    /// The commit requires all of these to be unchanged. One that cannot be read fails whoever asks for it.
    loaded: Vec<(RecordKey, Result<Option<Sealed>, RecordError>)>,
    commit: Commit,
    /// In eighths of a byte, on top of what its records grow by.
    surcharge: usize,
    uncharged: Option<RecordKey>,
}

impl Transaction {
    pub(super) fn new(
        store: Arc<dyn Store>,
        kind: &'static OwnerKind,
        owner: Owner,
        now: Timestamp,
        id: CommitId,
    ) -> Self {
        Self {
            store,
            kind,
            owner,
            now,
            id,
            loaded: Vec::new(),
            commit: Commit::new(owner, now),
            surcharge: 0,
            uncharged: None,
        }
    }

    /// Loads those that are not loaded yet in one round trip, so as of one moment.
    pub async fn load(&mut self, keys: &[RecordKey]) -> Result<()> {
        let missing: Vec<RecordKey> = keys.iter().copied().filter(|&key| !self.has_loaded(key)).collect();
        if !missing.is_empty() {
            let records = self.store.load(self.owner, &missing).await?;
            self.take_in(&missing, records.into_iter().map(|bytes| bytes.map(Bytes::from)));
        }
        Ok(())
    }

    pub(super) fn take_in(&mut self, keys: &[RecordKey], records: impl Iterator<Item = Option<Bytes>>) {
        for (&key, bytes) in keys.iter().zip(records) {
            self.loaded.push((key, bytes.map(|bytes| Sealed::open(bytes, key.newest_version())).transpose()));
        }
    }

    pub async fn get<R: Record>(&mut self, key: RecordKey) -> Result<Option<R>> {
        self.load(&[key]).await?;
        self.sealed(key)?.map(Sealed::read).transpose().map_err(|cause| unreadable(key, cause))
    }

    /// A record that was not read is expected to be absent, so nothing is overwritten unseen.
    pub fn put(&mut self, key: RecordKey, record: &impl Record, expires_at: Timestamp) {
        self.put_bytes(key, Sealed::seal(record, self.id, self.sealed(key).ok().flatten()), expires_at);
    }

    /// Leaves out the ids of earlier commits. That suits a record which nobody has written for longer than a request lasts.
    pub fn put_without_past(&mut self, key: RecordKey, record: &impl Record, expires_at: Timestamp) {
        self.put_bytes(key, Sealed::seal(record, self.id, None), expires_at);
    }

    fn put_bytes(&mut self, key: RecordKey, bytes: Bytes, expires_at: Timestamp) {
        debug_assert_eq!(self.kind.record_named(&key.name()), Some(key), "the catalogue lacks this record");
        if !self.has_loaded(key) {
            self.loaded.push((key, Ok(None)));
        }
        if key.lifetime() != Lifetime::Listed {
            self.commit.keep_owner_until = Some(expires_at);
        }
        if key.lifetime() == Lifetime::Root {
            self.commit.renewed = self.kind.others.into();
        }
        self.commit.puts.retain(|put| put.key != key);
        self.commit.puts.push(Put { key, bytes, expires_at });
    }

    pub fn delete(&mut self, key: RecordKey) {
        self.commit.deletes.push(key);
        if key.lifetime() == Lifetime::Root {
            self.commit.deletes.extend(self.kind.others);
        }
    }

    pub fn change_board(&mut self, board: Leaderboard, change: LeaderboardChange) {
        self.commit.leaderboard.push((board, change));
    }

    pub fn reschedule(&mut self, change: ScheduleChange) {
        self.commit.schedule = Some(change);
    }

    /// What the root record says of the owner, as the commit would leave it. `None` if there is no such owner.
    pub fn owner_facts(&self) -> Result<Option<OwnerFacts>> {
        let root = self.owner.root();
        self.sealed(root)?;
        let facts = self.after_commit(root).map(|bytes| (self.kind.read_root)(self.owner, bytes.to_vec()));
        facts.transpose().map_err(|cause| unreadable(root, cause))
    }

    /// Moves a record in the owner's list, into it, or out of it.
    pub fn relist(&mut self, old: Option<Listing>, new: Option<Listing>) {
        if old != new {
            self.commit.unlisted.extend(old);
            self.commit.listed.extend(new);
        }
    }

    /// Charges for so many bytes of this record, even if they fit into what was paid ahead for it.
    pub fn pay_for(&mut self, key: RecordKey, bytes: usize) {
        self.surcharge += bytes * eighths_per_byte(key);
    }

    /// Charges for a record that somebody else is going to write.
    pub fn pay_ahead_for(&mut self, key: RecordKey) {
        self.surcharge += price(key, 0);
    }

    /// What this record grows by is taken from no allowance.
    pub fn leave_uncharged(&mut self, key: RecordKey) {
        self.uncharged = Some(key);
    }

    /// Lets the commit go ahead as if the record had not been read.
    pub fn forget(&mut self, key: RecordKey) {
        self.loaded.retain(|&(loaded, _)| loaded != key);
    }

    pub fn makes_room(&self) -> bool {
        self.commit.makes_room
    }

    /// Lets the commit through a store that is full, and through an allowance that is spent.
    pub fn make_room(&mut self) {
        self.commit.makes_room = true;
    }

    /// The bytes by which the commit would grow the store, as they are charged.
    pub(super) fn growth(&self) -> u64 {
        let (mut before, mut after) = (0, self.surcharge);
        for &(key, _) in self.loaded.iter().filter(|(key, _)| Some(*key) != self.uncharged) {
            let price = |bytes: &Bytes| price(key, record::content_length(bytes));
            before += self.before_commit(key).map_or(0, price);
            after += self.after_commit(key).map_or(0, price);
        }
        after.saturating_sub(before).div_ceil(WHOLE) as u64
    }

    /// Of the records that the commit checks or deletes, those that are `wanted`, as it would leave them.
    pub(super) fn outcome(&self, wanted: impl Fn(RecordKey) -> bool) -> Vec<(RecordKey, Option<Bytes>)> {
        let keys = self.loaded.iter().map(|&(key, _)| key).chain(self.commit.deletes.iter().copied());
        keys.filter(|&key| wanted(key)).map(|key| (key, self.after_commit(key).cloned())).collect()
    }

    pub(super) fn unreadable(&self) -> impl Iterator<Item = RecordKey> {
        self.loaded.iter().filter(|(_, record)| record.is_err()).map(|&(key, _)| key)
    }

    fn before_commit(&self, key: RecordKey) -> Option<&Bytes> {
        self.sealed(key).ok().flatten().map(Sealed::bytes)
    }

    fn after_commit(&self, key: RecordKey) -> Option<&Bytes> {
        let put = self.commit.puts.iter().find(|put| put.key == key).map(|put| &put.bytes);
        put.or_else(|| self.before_commit(key)).filter(|_| !self.commit.deletes.contains(&key))
    }

    pub fn has_changes(&self) -> bool {
        !self.commit.is_empty()
    }

    fn has_loaded(&self, key: RecordKey) -> bool {
        self.loaded.iter().any(|(loaded, _)| *loaded == key)
    }

    pub(super) fn sealed(&self, key: RecordKey) -> Result<Option<&Sealed>> {
        match self.loaded.iter().find(|(loaded, _)| *loaded == key) {
            Some((_, Ok(sealed))) => Ok(sealed.as_ref()),
            Some(&(_, Err(cause))) => Err(unreadable(key, cause)),
            None => Ok(None),
        }
    }

    /// Fails if a record could not be read, which must then be left as it is.
    pub(super) fn into_commit(self) -> Result<Commit> {
        let last_commit = |&(key, _): &(RecordKey, _)| Ok((key, self.sealed(key)?.map(Sealed::last_commit)));
        let expected = self.loaded.iter().map(last_commit).collect::<Result<_>>()?;
        let as_read = self.loaded.into_iter().filter_map(|(key, record)| Some((key, record.ok()??.into_bytes())));
        Ok(Commit { expected, as_read: as_read.collect(), ..self.commit })
    }
}
