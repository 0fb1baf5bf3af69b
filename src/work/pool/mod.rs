//! Keeps puzzles and exercises ready. Taking one takes no lock.

mod exercises;
mod stock;
#[cfg(test)]
mod tests;
mod worker;

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread::{self, JoinHandle};

use engine::logic::Technique;
use engine::practice::{Exercise, Topic};
use engine::{LEVELS, Level, LevelKey, Puzzle, generate};

use self::exercises::Exercises;
use self::stock::Stock;
use self::worker::Role;
use crate::metrics::PoolReading;

/// One try at a puzzle for a level.
type Maker = dyn Fn(&'static Level) -> Option<Puzzle> + Send + Sync;

pub struct Pool {
    shared: Arc<Stocks>,
    workers: Vec<JoinHandle<()>>,
}

struct Stocks {
    stocks: Vec<Stock>,
    exercises: Vec<Exercises>,
    make: Box<Maker>,
    /// Counts the slices of work done in spare time.
    spare_slices: AtomicU64,
    stopping: AtomicBool,
}

impl Pool {
    /// Returns at once; `workers` threads of each role then fill each level to `depth` puzzles.
    pub fn start(depth: usize, workers: usize) -> io::Result<Self> {
        Self::start_with(depth, workers, Box::new(|level| generate::attempt(level, &mut rand::rng())))
    }

    fn start_with(depth: usize, workers: usize, make: Box<Maker>) -> io::Result<Self> {
        let stocks = LEVELS.iter().map(|level| Stock::new(level, depth)).collect();
        let exercises = Technique::ALL.iter().flat_map(|&technique| Topic::of(technique)).map(Exercises::new).collect();
        let shared = Arc::new(Stocks {
            stocks,
            exercises,
            make,
            spare_slices: AtomicU64::new(0),
            stopping: AtomicBool::new(false),
        });
        let spawn = |role| {
            let shared = Arc::clone(&shared);
            thread::Builder::new().name("pool".into()).spawn(move || worker::run(&shared, role))
        };
        let roles = [Role::InSpareTime, Role::StandIn].repeat(workers);
        Ok(Self { workers: roles.into_iter().map(spawn).collect::<io::Result<_>>()?, shared })
    }

    /// A puzzle that nobody has had.
    pub fn take_fresh(&self, level: LevelKey) -> Option<Puzzle> {
        let puzzle = self.stock(level)?.take_fresh();
        self.wake_workers();
        puzzle
    }

    /// A fresh puzzle or, when a burst has used them up, a disguised copy of a recent one, where the level has any.
    pub fn take(&self, level: LevelKey) -> Option<Puzzle> {
        self.take_fresh(level).or_else(|| self.stock(level)?.take_copy())
    }

    /// Only the level at which a technique is practised has any.
    pub fn take_fresh_exercise(&self, topic: Topic) -> Option<Exercise> {
        let exercise = self.exercises(topic)?.take_fresh();
        self.wake_workers();
        exercise
    }

    pub fn take_exercise(&self, topic: Topic) -> Option<Exercise> {
        self.take_fresh_exercise(topic).or_else(|| self.exercises(topic)?.take_copy())
    }

    pub fn readings(&self) -> impl Iterator<Item = PoolReading> {
        self.shared.stocks.iter().map(Stock::reading)
    }

    fn stock(&self, level: LevelKey) -> Option<&Stock> {
        self.shared.stocks.iter().find(|stock| stock.level.key == level)
    }

    fn exercises(&self, Topic { technique, level }: Topic) -> Option<&Exercises> {
        self.shared.exercises.iter().find(|it| (it.topic.technique, it.topic.level.key) == (technique, level.key))
    }

    fn wake_workers(&self) {
        self.workers.iter().for_each(|worker| worker.thread().unpark());
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.shared.stopping.store(true, Ordering::Release);
        self.wake_workers();
    }
}
