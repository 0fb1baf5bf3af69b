//! Lets the requests that share a key take turns inside a server.

use std::hash::Hash;
use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

pub struct Locks<Key> {
    lines: DashMap<Key, Line>,
    most_waiting: usize,
}

#[derive(Default)]
struct Line {
    mutex: Arc<Mutex<()>>,
    /// The request whose turn it is and those that wait.
    length: usize,
}

/// A place in a line. Dropping it leaves the line, whether or not its turn had come.
pub struct Lock<'a, Key: Hash + Eq> {
    locks: &'a Locks<Key>,
    key: Key,
    held: Option<OwnedMutexGuard<()>>,
}

impl<Key: Hash + Eq + Copy> Locks<Key> {
    pub fn new(most_waiting: usize) -> Self {
        Self { lines: DashMap::new(), most_waiting }
    }

    /// `None` if the line is full.
    pub async fn lock(&self, key: Key) -> Option<Lock<'_, Key>> {
        let mutex = {
            let mut line = self.lines.entry(key).or_default();
            if line.length > self.most_waiting {
                return None;
            }
            line.length += 1;
            Arc::clone(&line.mutex)
        };
        let mut lock = Lock { locks: self, key, held: None };
        lock.held = Some(mutex.lock_owned().await);
        Some(lock)
    }
}

impl<Key: Hash + Eq> Drop for Lock<'_, Key> {
    fn drop(&mut self) {
        self.locks.lines.remove_if_mut(&self.key, |_, line| {
            line.length -= 1;
            line.length == 0
        });
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_line_is_bounded_is_its_keys_own_and_leaves_nothing_behind() {
        let locks = Locks::new(128);
        let first = locks.lock(1).now_or_never().unwrap().unwrap();
        let mut waiting: Vec<_> = (0..128).map(|_| Box::pin(locks.lock(1))).collect();
        assert!(waiting.iter_mut().all(|turn| turn.now_or_never().is_none()));
        assert!(matches!(locks.lock(1).now_or_never(), Some(None)));
        assert!(matches!(locks.lock(2).now_or_never(), Some(Some(_))));
        drop(first);
        assert!(matches!(waiting.remove(0).now_or_never(), Some(Some(_))));
        drop(waiting);
        assert!(locks.lines.is_empty());
    }
}
