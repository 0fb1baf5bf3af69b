//! The backup file. Whatever a release has written must be read by every later one.
//!
//! | bytes | content |
//! |---|---|
//! | 16 | `ninefold backup` and a line feed |
//! | 1 | format version |
//! | 4 + any, repeated | an entry's length, little-endian, and the entry in postcard |
//! | 4 | zero |
//! | 32 | the SHA-256 of all the above |

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Error;
use crate::daily::DAILY_PUZZLE;
use crate::features::CATALOGUE;
use crate::players::ACCOUNT;
use crate::store::{Lifetime, Owner};

pub const MAGIC: &[u8] = b"ninefold backup\n";
const FORMAT: u8 = 3;

/// Add kinds at the end; never change one. Since format 3, only `Records` is written.
///
/// Leaderboards and links are made again from the players' own records. A player may come twice, and then the second
/// counts.
#[derive(Serialize, Deserialize)]
enum Entry {
    Player {
        id: [u8; 12],
        records: Vec<Stored>,
    },
    DailyPuzzle {
        id: [u8; 12],
        expires_at: i64,
        bytes: Vec<u8>,
    },
    /// An owner whose kind its root record tells.
    Other {
        id: [u8; 12],
        root: Stored,
    },
    /// Several records of an owner whose root record has this name. Without that record, it adds to an earlier entry.
    Records {
        root: String,
        id: [u8; 12],
        records: Vec<Stored>,
    },
}

impl Entry {
    fn into_records(self) -> Option<(Owner, Vec<Stored>)> {
        let root_named = |name: &str| CATALOGUE.record_named(name).filter(|key| key.lifetime() == Lifetime::Root);
        Some(match self {
            Self::Other { id, root } => (root_named(&root.key)?.owner(id), vec![root]),
            Self::Records { root, id, records } => (root_named(&root)?.owner(id), records),
            Self::Player { id, records } => (ACCOUNT.owner(id), records),
            Self::DailyPuzzle { id, expires_at, bytes } => {
                let key = DAILY_PUZZLE.name().into();
                (DAILY_PUZZLE.owner(id), vec![Stored { key, expires_at, listing: None, bytes }])
            }
        })
    }
}

/// A record exactly as it is stored, so that even one that cannot be read is carried over.
#[derive(Serialize, Deserialize)]
pub struct Stored {
    pub key: String,
    pub expires_at: i64,
    pub listing: Option<Vec<u8>>,
    pub bytes: Vec<u8>,
}

pub struct Writer<'a> {
    file: BufWriter<&'a mut dyn Write>,
    hash: Sha256,
}

impl<'a> Writer<'a> {
    pub fn new(file: &'a mut dyn Write) -> io::Result<Self> {
        let mut writer = Self { file: BufWriter::new(file), hash: Sha256::new() };
        writer.put(&[MAGIC, &[FORMAT]].concat())?;
        Ok(writer)
    }

    pub fn write(&mut self, owner: Owner, records: Vec<Stored>) -> io::Result<()> {
        let entry = Entry::Records { root: owner.root().name().into(), id: owner.id(), records };
        let bytes = postcard::to_stdvec(&entry).map_err(io::Error::other)?;
        self.put(&u32::try_from(bytes.len()).map_err(io::Error::other)?.to_le_bytes())?;
        self.put(&bytes)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.put(&[0; 4])?;
        self.file.write_all(&self.hash.finalize())?;
        self.file.flush()
    }

    fn put(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.hash.update(bytes);
        self.file.write_all(bytes)
    }
}

pub struct Reader<'a> {
    file: BufReader<&'a File>,
    hash: Sha256,
}

impl<'a> Reader<'a> {
    /// Reads from the start of the file.
    pub fn open(mut file: &'a File) -> Result<Self, Error> {
        file.rewind()?;
        let mut reader = Self { file: BufReader::new(file), hash: Sha256::new() };
        match reader.take(MAGIC.len() as u64 + 1).as_deref().map(|head| head.strip_prefix(MAGIC)) {
            Ok(Some([1..=FORMAT])) => Ok(reader),
            Ok(Some(&[format])) if format > FORMAT => Err(Error::Newer),
            _ => Err(Error::NotABackup),
        }
    }

    /// `None` after the last entry.
    pub fn next(&mut self) -> Result<Option<(Owner, Vec<Stored>)>, Error> {
        match u32::from_le_bytes(self.take(4)?.try_into().map_err(|_| Error::Damaged)?) {
            0 => Ok(None),
            length => postcard::from_bytes(&self.take(length.into())?)
                .ok()
                .and_then(Entry::into_records)
                .map(Some)
                .ok_or(Error::Damaged),
        }
    }

    /// Checks the end of the file, and gives the hash, which names this backup.
    pub fn finish(mut self) -> Result<Vec<u8>, Error> {
        let hash = self.hash.clone().finalize().to_vec();
        if self.take(32)? == hash && self.file.fill_buf()?.is_empty() { Ok(hash) } else { Err(Error::Damaged) }
    }

    fn take(&mut self, length: u64) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        (&mut self.file).take(length).read_to_end(&mut bytes)?;
        self.hash.update(&bytes);
        if bytes.len() as u64 == length { Ok(bytes) } else { Err(Error::Damaged) }
    }
}
