//! Caps on the memory that slow callers hold: bodies that are arriving, and answers that wait to be read.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::work::Origin;

/// An origin holds at most a third of what is still free, so some is always left for the next.
const FREE_FOR_EACH_HELD: usize = 3;

pub struct MemoryCap(Mutex<Accounts>);

struct Accounts {
    free: usize,
    held: BTreeMap<Origin, usize>,
}

/// Given back when it is dropped.
pub struct Share {
    cap: Arc<MemoryCap>,
    origin: Origin,
    bytes: usize,
}

impl MemoryCap {
    pub fn new(bytes: usize) -> Arc<Self> {
        Arc::new(Self(Mutex::new(Accounts { free: bytes, held: BTreeMap::new() })))
    }

    /// A new share of the memory for `origin`, which holds no bytes yet.
    pub fn share(self: &Arc<Self>, origin: Origin) -> Share {
        Share { cap: Arc::clone(self), origin, bytes: 0 }
    }

    fn lock(&self) -> MutexGuard<'_, Accounts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Share {
    /// `None` if the origin may not hold that much more.
    pub fn grow_to(&mut self, bytes: usize) -> Option<()> {
        if bytes <= self.bytes {
            return Some(());
        }
        let (more, mut accounts) = (bytes - self.bytes, self.cap.lock());
        let held = accounts.held.get(&self.origin).unwrap_or(&0) + more;
        accounts.free = accounts.free.checked_sub(more).filter(|&free| held * FREE_FOR_EACH_HELD <= free)?;
        accounts.held.insert(self.origin, held);
        self.bytes = bytes;
        Some(())
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        if self.bytes > 0 {
            let mut accounts = self.cap.lock();
            accounts.free += self.bytes;
            if let Some(held) = accounts.held.remove(&self.origin).filter(|&held| held > self.bytes) {
                accounts.held.insert(self.origin, held - self.bytes);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_origin_leaves_room_for_the_next_and_gives_all_back() {
        let cap = MemoryCap::new(6400);
        let take_all = |number: u8| {
            let mut share = cap.share(Origin::Network([127, 0, 0, number].into()));
            while share.grow_to(share.bytes + 1).is_some() {}
            share
        };
        let shares = [1, 1, 2, 3].map(take_all);
        assert_eq!(shares.each_ref().map(|share| share.bytes), [1600, 0, 1200, 900]);
        drop(shares);
        let accounts = cap.lock();
        assert_eq!((accounts.free, accounts.held.len()), (6400, 0));
    }
}
