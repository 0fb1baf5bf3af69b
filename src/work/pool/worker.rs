//! The background threads that keep the pool filled.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering;
use std::thread;
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;

use super::Stocks;
use crate::work::priority;

/// Levels draw lots for slices of time, not for puzzles, so a slow level cannot starve the rest.
const SLICE: Duration = Duration::from_millis(2);
const PAUSE_AFTER_PANIC: Duration = Duration::from_millis(50);
/// With fewer slices than this in a second, spare time counts as none.
const FEWEST_SLICES: u64 = 10;
const LOOK_AGAIN_AFTER: Duration = Duration::from_millis(20);

/// What the workers keep filled.
pub trait Supply {
    /// Its claim on the workers: 0 when it is full, or is made only on demand and has had none.
    fn need(&self) -> f64;

    /// Whether it is asked for and has not even a copy to give.
    fn is_awaited(&self) -> bool;

    fn try_to_add(&self, shared: &Stocks);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Never delays a request, but gets no time on a machine that is fully busy.
    InSpareTime,
    /// Works at low priority while the others get no time, or a caller has to wait.
    StandIn,
}

pub fn run(shared: &Stocks, role: Role) {
    match role {
        Role::InSpareTime => priority::use_only_spare_time(),
        Role::StandIn => priority::lower_this_thread(10),
    }
    // A generator keeps nothing between tries, so starting the loop again is a fresh worker.
    while catch_unwind(AssertUnwindSafe(|| work(shared, role))).is_err() {
        log::error!("a pool worker panicked and starts again");
        thread::sleep(PAUSE_AFTER_PANIC);
    }
}

pub fn work(shared: &Stocks, role: Role) {
    let mut progress = Progress::begin(shared);
    while !shared.stopping.load(Ordering::Acquire) {
        let stocks = shared.stocks.iter().map(|stock| stock as &dyn Supply);
        let all = stocks.chain(shared.exercises.iter().map(|exercises| exercises as &dyn Supply));
        let mut needs: Vec<(&dyn Supply, f64)> = all.map(|supply| (supply, supply.need())).collect();
        if needs.iter().all(|&(_, need)| need == 0.0) {
            // A take unparks the workers.
            thread::park();
            progress = Progress::begin(shared);
            continue;
        }
        if role == Role::StandIn && !progress.has_stalled(shared) {
            needs.retain(|(supply, _)| supply.is_awaited());
        }
        match needs.choose_weighted(&mut rand::rng(), |&(_, need)| need) {
            Ok(&(supply, _)) => fill(shared, supply),
            Err(_) => thread::sleep(LOOK_AGAIN_AFTER),
        }
        shared.spare_slices.fetch_add((role == Role::InSpareTime).into(), Ordering::Relaxed);
    }
}

/// How the work in spare time went in the last second.
struct Progress {
    since: Instant,
    slices: u64,
    has_stalled: bool,
}

impl Progress {
    fn begin(shared: &Stocks) -> Self {
        Self { since: Instant::now(), slices: shared.spare_slices.load(Ordering::Relaxed), has_stalled: false }
    }

    fn has_stalled(&mut self, shared: &Stocks) -> bool {
        if self.since.elapsed() >= Duration::from_secs(1) {
            let next = Self::begin(shared);
            *self = Self { has_stalled: next.slices - self.slices < FEWEST_SLICES, ..next };
        }
        self.has_stalled
    }
}

fn fill(shared: &Stocks, supply: &dyn Supply) {
    let start = Instant::now();
    while start.elapsed() < SLICE && supply.need() > 0.0 {
        supply.try_to_add(shared);
    }
}
