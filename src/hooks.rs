//! Lets a feature tell the features that build on it, without naming them.

use std::sync::{Arc, OnceLock, Weak};

/// Listeners that are added once all features exist. It holds them weakly, because each of them holds its owner.
pub struct Hooks<Listener: ?Sized>(OnceLock<Vec<Weak<Listener>>>);

impl<Listener: ?Sized> Default for Hooks<Listener> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

impl<Listener: ?Sized> Hooks<Listener> {
    pub fn set(&self, listeners: &[Arc<Listener>]) {
        self.0.get_or_init(|| listeners.iter().map(Arc::downgrade).collect());
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = Arc<Listener>> {
        self.0.get().into_iter().flatten().filter_map(Weak::upgrade)
    }
}
