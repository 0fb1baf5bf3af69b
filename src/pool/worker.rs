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

pub fn run(shared: &Shared) {
    priority::lower_this_thread(10);
    // A generator keeps nothing between tries, so starting the loop again is a fresh worker.
    while catch_unwind(AssertUnwindSafe(|| work(shared))).is_err() {
        log::error!("a pool worker panicked and starts again");
        thread::sleep(PAUSE_AFTER_PANIC);
    }
}

fn work(shared: &Shared) {
    while !shared.stopping.load(Ordering::Acquire) {
        let needs: Vec<(&Stock, f64)> = shared.stocks.iter().map(|stock| (stock, stock.need())).collect();
        match needs.choose_weighted(&mut rand::rng(), |&(_, need)| need) {
            Ok((stock, _)) => fill(shared, stock),
            // Every level is full. A take unparks the workers.
            Err(_) => thread::park(),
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
