//! The bytes of stored records. Whatever a release has written must be read by every later one.
//!
//! | bytes | content |
//! |---|---|
//! | 1 | format version |
//! | 8 | the id of the commit that wrote it, which compare-and-set compares |
//! | 1 + 8 each | the ids of the commits before that, newest first |
//! | any | the record's own fields, in postcard |
//! | 4 | the CRC-32 of all the above, little-endian |

mod account;
mod attempts;
mod creations;
mod dailies;
mod fields;
mod game;
mod puzzle;
mod receipts;
mod reports;
mod statistics;

use jiff::Timestamp;
use serde::Serialize;
use sha2::{Digest, Sha256};

pub use self::account::{Account, TokenHash};
pub use self::attempts::{Attempts, PastAttempt, Source};
pub use self::creations::Creations;
pub use self::dailies::{BegunDaily, Dailies};
pub use self::fields::optional;
pub use self::game::SavedGame;
pub use self::receipts::{KeyedRequest, Receipts};
pub use self::reports::Reports;

const FORMAT: u8 = 1;
/// How many earlier commits a record remembers. A request whose reply was lost finds out what
/// became of its commit as long as no more than these have followed.
const EARLIER_COMMITS: usize = 31;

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

pub trait Record: Sized {
    /// Appends the record's own fields.
    fn write(&self, bytes: Vec<u8>) -> Vec<u8>;

    /// `None` if the fields make no sense.
    fn read(fields: &[u8]) -> Option<Self>;
}

/// A record's bytes, known to be whole and of a format that this version reads.
#[derive(Debug)]
pub struct Sealed {
    bytes: Vec<u8>,
    fields_start: usize,
}

/// Reads a record that is not going to be rewritten.
pub fn read<R: Record>(bytes: Vec<u8>) -> Result<R, RecordError> {
    Sealed::open(bytes)?.read()
}

/// What became of a commit whose reply never came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Applied,
    NotApplied,
    Unknown,
}

impl Sealed {
    pub fn open(bytes: Vec<u8>) -> Result<Self, RecordError> {
        if let Some(&format) = bytes.first().filter(|&&format| format > FORMAT) {
            return Err(RecordError::Newer(format));
        }
        let (content, sum) = bytes.split_last_chunk().ok_or(RecordError::Damaged)?;
        let fields_start = 10 + 8 * usize::from(*content.get(9).ok_or(RecordError::Damaged)?);
        if content[0] != FORMAT || fields_start > content.len() || crc32fast::hash(content).to_le_bytes() != *sum {
            return Err(RecordError::Damaged);
        }
        Ok(Self { bytes, fields_start })
    }

    /// The bytes of `record` as written by `commit` in place of `previous`.
    pub fn seal(record: &impl Record, commit: CommitId, previous: Option<&Self>) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(previous.map_or(256, |previous| previous.bytes.len() + 128));
        bytes.push(FORMAT);
        bytes.extend(commit.0);
        bytes.push(0);
        if let Some(previous) = previous {
            let kept = (previous.fields_start - 10).min(8 * (EARLIER_COMMITS - 1));
            bytes.extend(previous.last_commit().0);
            bytes.extend_from_slice(&previous.bytes[10..][..kept]);
            bytes[9] = (1 + kept / 8) as u8;
        }
        let mut bytes = record.write(bytes);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    pub fn read<R: Record>(&self) -> Result<R, RecordError> {
        R::read(&self.bytes[self.fields_start..self.bytes.len() - 4]).ok_or(RecordError::Damaged)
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

fn append(fields: &impl Serialize, bytes: Vec<u8>) -> Vec<u8> {
    postcard::serialize_with_flavor(fields, fields::Appending(bytes))
        .expect("numbers, strings and lists always serialize into a vector")
}

fn instant(milliseconds: i64) -> Option<Timestamp> {
    Timestamp::from_millisecond(milliseconds).ok()
}

/// The member of an enum that has this stored number.
fn numbered<T: Copy>(all: &[T], number_of: fn(T) -> u8, number: u8) -> Option<T> {
    all.iter().copied().find(|&member| number_of(member) == number)
}
