//! The cap on memory that all request bodies share.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const SHARED_BYTES: usize = 32 << 20;
/// A body this small needs no share, so that large uploads can never crowd out a move.
const FREE_BYTES: usize = 1024;

static IN_USE: AtomicUsize = AtomicUsize::new(0);

/// A body, whose share is given back when it is dropped.
#[derive(Default)]
pub struct HeldBytes {
    bytes: Vec<u8>,
    share: usize,
}

impl HeldBytes {
    /// `None` if the cap is reached.
    pub fn append(&mut self, chunk: &[u8]) -> Option<()> {
        self.bytes.reserve(chunk.len());
        let more = self.bytes.capacity().saturating_sub(FREE_BYTES) - self.share;
        if more > 0 {
            IN_USE
                .fetch_update(Relaxed, Relaxed, |used| Some(used + more).filter(|&used| used <= SHARED_BYTES))
                .ok()?;
            self.share += more;
        }
        self.bytes.extend_from_slice(chunk);
        Some(())
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl Drop for HeldBytes {
    fn drop(&mut self) {
        if self.share > 0 {
            IN_USE.fetch_sub(self.share, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_bodies_share_the_cap_and_small_ones_always_fit() {
        let hold =
            |length| Some(HeldBytes::default()).and_then(|mut held| held.append(&vec![0; length]).map(|()| held));
        let all_of_it = hold(SHARED_BYTES + FREE_BYTES).unwrap();
        assert!(hold(FREE_BYTES + 1).is_none() && hold(FREE_BYTES).is_some());
        drop(all_of_it);
        assert!(hold(SHARED_BYTES).is_some());
    }
}
