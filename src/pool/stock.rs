use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crossbeam_queue::ArrayQueue;

use crate::metrics::PoolReading;
use crate::sudoku::{Level, Puzzle, generate};

const TEMPLATES: usize = 64;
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
        Self {
            level,
            fresh: ArrayQueue::new(depth),
            templates: ArrayQueue::new(TEMPLATES),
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
        // Another worker may have filled the last place first.
        let _ = self.fresh.push(puzzle.clone());
        if self.fresh.is_full() {
            self.demand.store(0, Relaxed);
        }
        if let Some(template) = generate::rearranged(&puzzle, &mut rand::rng()) {
            self.templates.force_push(template);
        }
    }

    /// The level's claim on the workers: 0 when full, and highest when empty and asked for.
    pub fn need(&self) -> f64 {
        let missing = 1.0 - self.fresh.len() as f64 / self.fresh.capacity() as f64;
        let urgency = if self.fresh.is_empty() { 16.0 } else { 1.0 };
        missing * urgency * (1 + self.demand.load(Relaxed).min(MOST_DEMAND)) as f64
    }
}
