//! What all request threads know of the requests under way.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::memory::MemoryCap;

/// An answer that has not moved for this long is not being read.
const QUIET_FOR: Duration = Duration::from_secs(2);

pub struct Traffic {
    pub(super) bodies: Arc<MemoryCap>,
    pub(super) answers: Arc<MemoryCap>,
    begun: AtomicU64,
    ended: AtomicU64,
}

/// Some work on a request, until it is dropped.
pub(super) struct UnderWay<'a>(&'a Traffic);

impl Default for Traffic {
    fn default() -> Self {
        Self { bodies: MemoryCap::new(32 << 20), answers: MemoryCap::new(64 << 20), begun: 0.into(), ended: 0.into() }
    }
}

impl Traffic {
    pub(super) fn begin(&self) -> UnderWay<'_> {
        self.begun.fetch_add(1, Relaxed);
        UnderWay(self)
    }

    /// Ends once no handler has run and no answer has moved for a while.
    pub async fn until_quiet(&self) {
        loop {
            let ended = self.ended.load(Relaxed);
            tokio::time::sleep(QUIET_FOR).await;
            if self.begun.load(Relaxed) == ended {
                return;
            }
        }
    }
}

impl Drop for UnderWay<'_> {
    fn drop(&mut self) {
        self.0.ended.fetch_add(1, Relaxed);
    }
}
