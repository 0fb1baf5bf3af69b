//! The server's clock.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use jiff::Timestamp;

/// The server's only source of time, so that tests can move it.
pub struct Clock {
    read: Box<dyn Fn() -> Timestamp + Send + Sync>,
    last_tick: AtomicU64,
}

impl Clock {
    pub fn new(read: impl Fn() -> Timestamp + Send + Sync + 'static) -> Self {
        Self { read: Box::new(read), last_tick: AtomicU64::new(0) }
    }

    pub fn system() -> Self {
        Self::new(Timestamp::now)
    }

    /// In whole milliseconds, which is what records keep.
    pub(super) fn now(&self) -> Timestamp {
        let now = (self.read)();
        Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now)
    }

    /// Microseconds that never repeat, to order actions that fall in the same millisecond.
    pub(super) fn tick(&self) -> u64 {
        self.last_tick.fetch_max((self.read)().as_microsecond() as u64, Relaxed);
        self.last_tick.fetch_add(1, Relaxed)
    }
}
