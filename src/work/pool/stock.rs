//! The pool's stock of ready puzzles for one level.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use crossbeam_queue::ArrayQueue;
use engine::{Grid, Level, Puzzle, generate};

use super::Stocks;
use super::worker::Supply;
use crate::metrics::PoolReading;

const TEMPLATES: usize = 64;
/// A rare level keeps no more puzzles, or templates, than this.
const RARE_DEPTH: usize = 16;
/// Demand beyond this many takes earns a level no further share of the workers.
const MOST_DEMAND: u64 = 32;

/// As many as nine digits have renamings.
const COPIES_OF_A_TEMPLATE: u64 = 362_880;
/// A level with few puzzles repeats none of the last so many.
const REMEMBERED: usize = 2048;

/// A puzzle, rearranged and rated again, with the numbers of the renamings that it has yet to give.
type Template = (Puzzle, Range<u64>);

/// The puzzles that are ready for one level.
pub struct Stock {
    pub level: &'static Level,
    pub fresh: ArrayQueue<Puzzle>,
    /// Recent puzzles that only need new digits to be handed out.
    templates: ArrayQueue<Template>,
    /// Only the workers take this lock.
    recent: Mutex<VecDeque<Vec<u8>>>,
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
            recent: Mutex::default(),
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
        let (template, mut numbers) = self.templates.pop()?;
        let copy = generate::relabelled(&template, numbers.next()?)?;
        // If a worker has filled the gap meanwhile, its template is the newer one.
        let _ = self.templates.push((template, numbers));
        self.copies.fetch_add(1, Relaxed);
        Some(copy)
    }

    pub fn add(&self, puzzle: Puzzle) {
        let has_few_puzzles = self.level.key.has_few_puzzles();
        if has_few_puzzles && !self.is_new(puzzle.givens()) {
            return;
        }
        let demand = self.demand.load(Relaxed);
        // Another worker may have filled the last place first.
        let _ = self.fresh.push(puzzle.clone());
        if self.fresh.is_full() {
            // A take since then keeps the demand.
            let _ = self.demand.compare_exchange(demand, 0, Relaxed, Relaxed);
        }
        // With its own digits a copy would be the same puzzle, and a small grid is made as quickly as it is copied.
        if puzzle.layout().has_interchangeable_digits()
            && !has_few_puzzles
            && let Some(template) = generate::rearranged(&puzzle, &mut rand::rng())
        {
            let first = u64::from(rand::random::<u32>());
            self.templates.force_push((template, first..first + COPIES_OF_A_TEMPLATE));
        }
    }

    fn is_new(&self, givens: &Grid) -> bool {
        let (mut recent, values) = (self.recent.lock().unwrap_or_else(PoisonError::into_inner), givens.values());
        let is_new = !recent.contains(&values);
        if is_new {
            recent.truncate(REMEMBERED - 1);
            recent.push_front(values);
        }
        is_new
    }
}

impl Supply for Stock {
    fn is_awaited(&self) -> bool {
        self.demand.load(Relaxed) > 0 && self.fresh.is_empty() && self.templates.is_empty()
    }

    /// Highest when empty and asked for. A rare level's puzzles are slow to make, so its claim stays small.
    fn need(&self) -> f64 {
        let demand = self.demand.load(Relaxed);
        let weight = if self.level.is_common { 1 + demand.min(MOST_DEMAND) } else { demand.min(2) };
        let missing = 1.0 - self.fresh.len() as f64 / self.fresh.capacity() as f64;
        let urgency = if self.fresh.is_empty() { 16.0 } else { 1.0 };
        missing * urgency * weight as f64
    }

    fn try_to_add(&self, shared: &Stocks) {
        (shared.make)(self.level).into_iter().for_each(|puzzle| self.add(puzzle));
    }
}
