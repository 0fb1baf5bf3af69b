//! How many streams a player, an origin and the server may have open.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use play::ids::PlayerId;
use shapes::Result;

use super::refusals::{STREAMS_BUSY, too_many_streams};
use crate::work::Origin;

const OF_A_PLAYER: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Holder {
    Player(PlayerId),
    Origin(Origin),
    Server,
}

pub struct Slots {
    taken: Mutex<HashMap<Holder, usize>>,
    most: usize,
    is_fair: bool,
}

/// Dropping it gives it back.
pub struct Slot {
    slots: Arc<Slots>,
    holders: Vec<Holder>,
}

impl Slots {
    pub fn new(most: usize, is_fair: bool) -> Self {
        Self { taken: Mutex::default(), most, is_fair }
    }

    pub fn take(self: &Arc<Self>, origin: Origin, player: Option<PlayerId>) -> Result<Slot> {
        let holders =
            Vec::from_iter(player.map(Holder::Player).into_iter().chain([Holder::Origin(origin), Holder::Server]));
        let mut taken = self.lock();
        for &holder in &holders {
            let (whose, limit) = match holder {
                Holder::Server => (None, self.most),
                _ if !self.is_fair => continue,
                Holder::Player(_) => (Some("player"), OF_A_PLAYER),
                Holder::Origin(Origin::Network(_)) => (Some("address"), self.most.div_ceil(20)),
                Holder::Origin(Origin::App(_)) => (Some("app"), self.most.div_ceil(2)),
            };
            if taken.get(&holder).copied().unwrap_or(0) >= limit {
                return Err(whose.map_or(STREAMS_BUSY, |whose| too_many_streams(whose, limit)));
            }
        }
        holders.iter().for_each(|&holder| *taken.entry(holder).or_default() += 1);
        Ok(Slot { slots: Arc::clone(self), holders })
    }

    pub fn taken(&self) -> usize {
        self.lock().get(&Holder::Server).copied().unwrap_or(0)
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Holder, usize>> {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut taken = self.slots.lock();
        for &holder in &self.holders {
            if let Some(count @ 2..) = taken.remove(&holder) {
                taken.insert(holder, count - 1);
            }
        }
    }
}
