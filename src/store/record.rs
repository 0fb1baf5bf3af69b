//! The bytes of stored records. Whatever a release has written must be read by every later one.
//!
//! | bytes | content |
//! |---|---|
//! | 1 | the version of its type of record |
//! | 8 | the id of the commit that wrote it, which compare-and-set compares |
//! | 1 + 8 each | the ids of the commits before that, newest first |
//! | any | the record's own fields, in postcard |
//! | 4 | the CRC-32 of all the above, little-endian |
//!
//! The frame never changes. Each type counts its own versions and reads all of them.

use bytes::Bytes;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// How many earlier commits a record remembers. A request whose reply was lost finds out what
/// became of its commit as long as no more than these have followed.
const EARLIER_COMMITS: usize = 31;
/// The frame without the ids of earlier commits.
const SHORTEST_FRAME: usize = 14;
/// Most records fit into this, and are then written without growing their buffer.
const USUAL_LENGTH: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CommitId(pub [u8; 8]);

impl CommitId {
    pub fn random() -> Self {
        Self(rand::random())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("was written by a newer version of Ninefold (format {0})")]
    Newer(u8),
    #[error("is damaged")]
    Damaged,
}

pub trait Record: Sized + 'static {
    const NEWEST_VERSION: u8;

    /// Its fields, always in the newest version.
    fn write(&self) -> Vec<u8>;

    /// `version` is from 1 to the newest. `None` if the fields make no sense.
    fn read(version: u8, fields: &[u8]) -> Option<Self>;
}

/// A record's bytes, known to be whole and of a version that this release reads.
#[derive(Debug)]
pub struct Sealed {
    bytes: Bytes,
    fields_start: usize,
}

/// Reads a record that is not going to be rewritten.
pub fn read<R: Record>(bytes: Vec<u8>) -> Result<R, RecordError> {
    Sealed::open(bytes, R::NEWEST_VERSION)?.read()
}

/// The length of a record's bytes without the ids of earlier commits, which come and go with every write.
pub fn content_length(bytes: &[u8]) -> usize {
    bytes.len().saturating_sub(8 * usize::from(bytes.get(9).copied().unwrap_or(0)))
}

/// What became of a commit whose reply never came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Applied,
    NotApplied,
    Unknown,
}

impl Sealed {
    pub fn open(bytes: impl Into<Bytes>, newest_version: u8) -> Result<Self, RecordError> {
        let bytes = bytes.into();
        if let Some(&version) = bytes.first().filter(|&&version| version > newest_version) {
            return Err(RecordError::Newer(version));
        }
        let (content, sum) = bytes.split_last_chunk().ok_or(RecordError::Damaged)?;
        let fields_start = 10 + 8 * usize::from(*content.get(9).ok_or(RecordError::Damaged)?);
        if content[0] == 0 || fields_start > content.len() || crc32fast::hash(content).to_le_bytes() != *sum {
            return Err(RecordError::Damaged);
        }
        Ok(Self { bytes, fields_start })
    }

    /// The bytes of `record` as written by `commit` in place of `previous`.
    pub fn seal<R: Record>(record: &R, commit: CommitId, previous: Option<&Self>) -> Bytes {
        Self::frame(R::NEWEST_VERSION, &record.write(), commit, previous)
    }

    fn frame(version: u8, fields: &[u8], commit: CommitId, previous: Option<&Self>) -> Bytes {
        let count = previous.map_or(0, |it| EARLIER_COMMITS.min(1 + usize::from(it.bytes[9])));
        let mut bytes = Vec::with_capacity(SHORTEST_FRAME + 8 * count + fields.len());
        bytes.push(version);
        bytes.extend(commit.0);
        bytes.push(count as u8);
        if let Some(previous) = previous {
            bytes.extend(previous.last_commit().0);
            bytes.extend_from_slice(&previous.bytes[10..][..8 * (count - 1)]);
        }
        bytes.extend_from_slice(fields);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes.into()
    }

    pub fn read<R: Record>(&self) -> Result<R, RecordError> {
        R::read(self.bytes[0], &self.bytes[self.fields_start..self.bytes.len() - 4]).ok_or(RecordError::Damaged)
    }

    pub fn bytes(&self) -> &Bytes {
        &self.bytes
    }

    pub fn into_bytes(self) -> Bytes {
        self.bytes
    }

    pub fn last_commit(&self) -> CommitId {
        CommitId(std::array::from_fn(|index| self.bytes[1 + index]))
    }

    /// Newest first.
    fn commits(&self) -> impl Iterator<Item = CommitId> {
        let earlier = self.bytes[10..self.fields_start].as_chunks().0.iter().copied().map(CommitId);
        std::iter::once(self.last_commit()).chain(earlier)
    }

    /// Looks for `commit`, which was to follow `base`, in the record as it is now.
    pub fn fate(record: Option<&Self>, commit: CommitId, base: Option<CommitId>) -> Fate {
        let commits: Vec<CommitId> = record.into_iter().flat_map(Self::commits).collect();
        let reaches_base = base.map_or(commits.len() <= EARLIER_COMMITS, |base| commits.contains(&base));
        match (commits.contains(&commit), reaches_base) {
            (true, _) => Fate::Applied,
            (false, true) => Fate::NotApplied,
            (false, false) => Fate::Unknown,
        }
    }
}

/// Stands in a record for text that only has to be recognised again; never change it.
pub fn short_hash<const LENGTH: usize>(bytes: &[u8]) -> [u8; LENGTH] {
    let hash = Sha256::digest(bytes);
    std::array::from_fn(|index| hash[index])
}

pub fn encode(fields: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(fields, Vec::with_capacity(USUAL_LENGTH))
        .expect("numbers, strings and lists always serialize into a vector")
}

/// Refuses bytes that are left over, which rewriting the record would drop.
pub fn decode<'a, T: Deserialize<'a>>(fields: &'a [u8]) -> Option<T> {
    let (decoded, rest) = postcard::take_from_bytes(fields).ok()?;
    rest.is_empty().then_some(decoded)
}

/// Reads a record to which each version has added a part at the end.
pub struct Parts<'a> {
    version: u8,
    rest: &'a [u8],
}

impl<'a> Parts<'a> {
    pub fn of(version: u8, fields: &'a [u8]) -> Self {
        Self { version, rest: fields }
    }

    /// The part that every version has.
    pub fn first<T: Deserialize<'a>>(&mut self) -> Option<T> {
        let part;
        (part, self.rest) = postcard::take_from_bytes(self.rest).ok()?;
        Some(part)
    }

    /// The part that `version` added, or its default in an older record.
    pub fn since<T: Deserialize<'a> + Default>(&mut self, version: u8) -> Option<T> {
        if self.version >= version { self.first() } else { Some(T::default()) }
    }

    /// Refuses bytes that are left over, which rewriting the record would drop.
    pub fn end(self) -> Option<()> {
        self.rest.is_empty().then_some(())
    }
}

/// For a type that exists only to be stored, so that its own fields are version 1. Never change or reorder them.
///
/// To add a field, implement [`Record`] in place of this trait, with `NEWEST_VERSION` 2: mark the field `#[serde(skip)]`,
/// write `encode(&(self, &self.field))`, and read it with [`Parts::since`].
pub trait StoredAsItIs: Serialize + serde::de::DeserializeOwned + 'static {}

impl<R: StoredAsItIs> Record for R {
    const NEWEST_VERSION: u8 = 1;

    fn write(&self) -> Vec<u8> {
        encode(self)
    }

    fn read(_version: u8, fields: &[u8]) -> Option<Self> {
        decode(fields)
    }
}

pub fn instant(milliseconds: i64) -> Option<Timestamp> {
    Timestamp::from_millisecond(milliseconds).ok()
}

/// The member of an enum that has this stored number.
pub fn numbered<T: Copy>(all: &[T], number_of: fn(T) -> u8, number: u8) -> Option<T> {
    all.iter().copied().find(|&member| number_of(member) == number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_that_was_added_without_a_new_version_is_not_dropped() {
        let (fields, mut parts);
        fields = encode(&(7_u32, "Ada"));
        parts = Parts::of(1, &fields);
        assert_eq!((parts.first(), parts.since(2)), (Some(7_u32), Some("")));
        assert_eq!((parts.end(), decode::<u32>(&fields)), (None, None));
    }
}
