use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crossbeam_queue::ArrayQueue;

use crate::metrics::PoolReading;
use crate::sudoku::{Level, Puzzle, generate};

const TEMPLATES: usize = 64;
/// A rare level keeps no more puzzles, or templates, than this.
const RARE_DEPTH: usize = 16;
/// Demand beyond this many takes earns a level no further share of the workers.
const MOST_DEMAND: u64 = 32;

/// The puzzles that are ready for one level.
pub struct Stock {
    pub level: &'static Level,
    pub fresh: ArrayQueue<Puzzle>,
    /// Recent puzzles, rearranged and rated again, that only need new digits to be handed out.
    templates: ArrayQueue<Puzzle>,
    /// Takes since the queue was last full.
    demand: AtomicU64,
    misses: AtomicU64,
    copies: AtomicU64,
}

impl Stock {
    pub fn new(level: &'static Level, depth: usize) -> Self {
        let most = if level.is_common { usize::MAX } else { RARE_DEPTH };
        Self {
            level,
            fresh: ArrayQueue::new(depth.min(most)),
            templates: ArrayQueue::new(TEMPLATES.min(most)),
            demand: AtomicU64::new(0),
            misses: AtomicU64::new(0),
            copies: AtomicU64::new(0),
        }
    }

    pub fn take_fresh(&self) -> Option<Puzzle> {
        self.demand.fetch_add(1, Relaxed);
        let puzzle = self.fresh.pop();
        self.misses.fetch_add(puzzle.is_none().into(), Relaxed);
        puzzle
    }

    pub fn reading(&self) -> PoolReading {
        let (misses, copies) = (self.misses.load(Relaxed), self.copies.load(Relaxed));
        PoolReading { level: self.level.key, depth: self.fresh.len(), misses, copies }
    }

    pub fn take_copy(&self) -> Option<Puzzle> {
        let template = self.templates.pop()?;
        let copy = generate::relabelled(&template, &mut rand::rng());
        // If a worker has filled the gap meanwhile, its template is the newer one.
        let _ = self.templates.push(template);
        self.copies.fetch_add(1, Relaxed);
        Some(copy)
    }

    pub fn add(&self, puzzle: Puzzle) {
        let demand = self.demand.load(Relaxed);
        // Another worker may have filled the last place first.
        let _ = self.fresh.push(puzzle.clone());
        if self.fresh.is_full() {
            // A take since then keeps the demand.
            let _ = self.demand.compare_exchange(demand, 0, Relaxed, Relaxed);
        }
        if let Some(template) = generate::rearranged(&puzzle, &mut rand::rng()) {
            self.templates.force_push(template);
        }
    }

    /// Whether the level is asked for and has not even a copy to give.
    pub fn is_awaited(&self) -> bool {
        self.demand.load(Relaxed) > 0 && self.fresh.is_empty() && self.templates.is_empty()
    }

    /// The level's claim on the workers: 0 when full, or rare and not asked for; highest when empty
    /// and asked for. A rare level's puzzles are slow to make, so its claim stays small.
    pub fn need(&self) -> f64 {
        let demand = self.demand.load(Relaxed);
        let weight = if self.level.is_common { 1 + demand.min(MOST_DEMAND) } else { demand.min(2) };
        let missing = 1.0 - self.fresh.len() as f64 / self.fresh.capacity() as f64;
        let urgency = if self.fresh.is_empty() { 16.0 } else { 1.0 };
        missing * urgency * weight as f64
    }
}
