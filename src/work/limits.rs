//! How much of the server one caller may take, by the second and in a burst.

use std::hash::{BuildHasher, Hash, RandomState};
use std::net::IpAddr;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use play::ids::{AppId, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    /// In units of one move.
    Requests,
    /// In microseconds of a core.
    Work,
    /// In bytes by which the store grows.
    Storage,
}

#[derive(Clone, Copy, Hash)]
pub enum Payer {
    Network(IpAddr),
    /// Anybody can write a player's id into a token, so a token pays for itself before it is known to be good.
    Token([u8; 32]),
    Player(PlayerId),
    /// With its units a second.
    App(AppId, u32),
}

/// A second's allowance, and a burst.
fn quota(resource: Resource, payer: Payer) -> (u64, u64) {
    const OF_A_NETWORK: u64 = 2_000;
    // An app gets as much work and storage as the networks that could make as many requests.
    let networks = if let Payer::App(_, units) = payer { (u64::from(units) / OF_A_NETWORK).max(1) } else { 1 };
    match (resource, payer) {
        (Resource::Requests, Payer::Token(_) | Payer::Player(_)) => (200, 10_000),
        (Resource::Requests, Payer::Network(_)) => (OF_A_NETWORK, 50_000),
        (Resource::Requests, Payer::App(_, units)) => (units.max(1).into(), 5 * u64::from(units)),
        (Resource::Work, Payer::Token(_) | Payer::Player(_)) => (250_000, 10_000_000),
        (Resource::Work, _) => (networks * 500_000, networks * 15_000_000),
        (Resource::Storage, Payer::Token(_) | Payer::Player(_)) => (8 << 10, 4 << 20),
        (Resource::Storage, _) => (networks * (32 << 10), networks * (16 << 20)),
    }
}

/// Leaky buckets that can run into debt, because the cost of work is known only once it is done.
pub struct RateLimits {
    /// For each resource and counter, the nanosecond by which all that it has used is paid for. Payers are hashed
    /// into the counters, so no number of them can use more memory.
    paid_until: [Box<[AtomicU64]>; 3],
    /// Random, so that nobody can aim at another caller's counter.
    hasher: RandomState,
    start: Instant,
}

impl Default for RateLimits {
    fn default() -> Self {
        let counters = |count: usize| (0..count).map(|_| AtomicU64::new(0)).collect();
        Self {
            paid_until: [1 << 18, 1 << 16, 1 << 16].map(counters),
            hasher: RandomState::new(),
            start: Instant::now(),
        }
    }
}

impl RateLimits {
    /// Takes the amount if the payer has that much left, and fails with the time to wait if not.
    pub fn spend(&self, resource: Resource, payer: Payer, amount: u64) -> Result<(), Duration> {
        let (now, (per_second, burst)) = (self.now(), quota(resource, payer));
        let after = |paid_until: u64| paid_until.max(now) + nanoseconds(amount, per_second);
        let latest = now + nanoseconds(burst.max(amount), per_second);
        let spent = self
            .counter(resource, payer)
            .fetch_update(Relaxed, Relaxed, |it| Some(after(it)).filter(|&it| it <= latest));
        spent.map(drop).map_err(|paid_until| Duration::from_nanos(after(paid_until) - latest))
    }

    /// Takes the amount whether or not the payer has it.
    pub fn charge(&self, resource: Resource, payer: Payer, amount: u64) {
        let counter = self.counter(resource, payer);
        counter.fetch_max(self.now(), Relaxed);
        counter.fetch_add(nanoseconds(amount, quota(resource, payer).0), Relaxed);
    }

    fn counter(&self, resource: Resource, payer: Payer) -> &AtomicU64 {
        let counters = &self.paid_until[resource as usize];
        &counters[self.hasher.hash_one(payer) as usize % counters.len()]
    }

    fn now(&self) -> u64 {
        self.start.elapsed().as_nanos() as u64
    }
}

fn nanoseconds(amount: u64, per_second: u64) -> u64 {
    (u128::from(amount) * 1_000_000_000 / u128::from(per_second)) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_debt_is_the_payers_own_and_takes_its_time_to_pay_off() {
        let (limits, payer) = (RateLimits::default(), Payer::Player(PlayerId(rand::random())));
        assert_eq!(limits.spend(Resource::Work, payer, 10_000_000), Ok(()));
        limits.charge(Resource::Work, payer, 25_000_000);
        assert!((50..=100).contains(&limits.spend(Resource::Work, payer, 0).unwrap_err().as_secs()));
        assert_eq!(limits.spend(Resource::Requests, payer, 1), Ok(()));
        assert!((0..2).any(|_| limits.spend(Resource::Work, Payer::Player(PlayerId(rand::random())), 1).is_ok()));
    }
}
