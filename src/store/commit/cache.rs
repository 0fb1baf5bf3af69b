//! The records that this server committed last. They may be stale, so only a commit that checks them may rest on them.

use bytes::Bytes;
use quick_cache::Weighter;
use quick_cache::sync::Cache;

use crate::store::key::{Owner, RecordKey};

const MOST_BYTES: u64 = 16 << 20;
const USUAL_BYTES: u64 = 1024;
/// What the cache itself keeps for a record.
const OVERHEAD: u64 = 128;

pub struct RecordCache(Cache<(Owner, RecordKey), Bytes, ByLength>);

#[derive(Clone)]
struct ByLength;

impl<Key> Weighter<Key, Bytes> for ByLength {
    fn weight(&self, _: &Key, bytes: &Bytes) -> u64 {
        bytes.len() as u64 + OVERHEAD
    }
}

impl Default for RecordCache {
    fn default() -> Self {
        Self(Cache::with_weighter((MOST_BYTES / USUAL_BYTES) as usize, MOST_BYTES, ByLength))
    }
}

impl RecordCache {
    /// `None` unless it has all of them.
    pub(super) fn get(&self, owner: Owner, keys: &[RecordKey]) -> Option<Vec<Bytes>> {
        keys.iter().map(|&key| self.0.get(&(owner, key))).collect()
    }

    pub(super) fn set(&self, owner: Owner, key: RecordKey, bytes: Option<Bytes>) {
        match bytes {
            Some(bytes) => self.0.insert((owner, key), bytes),
            None => drop(self.0.remove(&(owner, key))),
        }
    }
}
