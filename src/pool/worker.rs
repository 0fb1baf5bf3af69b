use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering;
use std::thread;
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;

use super::Shared;
use super::stock::Stock;
use crate::priority;

/// Levels draw lots for slices of time, not for puzzles, so a slow level cannot starve the rest.
const SLICE: Duration = Duration::from_millis(2);
const PAUSE_AFTER_PANIC: Duration = Duration::from_millis(50);
/// How long a stand-in waits for the others to finish a slice.
const PATIENCE: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub enum Role {
    /// Never delays a request, but gets no time on a machine that is fully busy.
    InSpareTime,
    /// Works at low priority while the others get no time.
    StandIn,
}

pub fn run(shared: &Shared, role: Role) {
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

fn work(shared: &Shared, role: Role) {
    let mut slices_seen = None;
    while !shared.stopping.load(Ordering::Acquire) {
        let needs: Vec<(&Stock, f64)> = shared.stocks.iter().map(|stock| (stock, stock.need())).collect();
        let Ok((stock, _)) = needs.choose_weighted(&mut rand::rng(), |&(_, need)| need) else {
            // Every level is full. A take unparks the workers.
            thread::park();
            slices_seen = None;
            continue;
        };
        let slices = shared.spare_slices.load(Ordering::Relaxed);
        match role {
            Role::InSpareTime => {
                fill(shared, stock);
                shared.spare_slices.fetch_add(1, Ordering::Relaxed);
            }
            Role::StandIn if slices_seen.replace(slices) == Some(slices) => fill(shared, stock),
            Role::StandIn => thread::sleep(PATIENCE),
        }
    }
}

fn fill(shared: &Shared, stock: &Stock) {
    let start = Instant::now();
    while start.elapsed() < SLICE && !stock.fresh.is_full() {
        if let Some(puzzle) = (shared.make)(stock.level) {
            stock.add(puzzle);
        }
    }
}
