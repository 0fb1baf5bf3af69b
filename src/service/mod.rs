//! One function per use case: load, decide, commit. Knows nothing of HTTP.

mod attempts;
mod clock;
mod compute;
mod daily;
mod deletion;
mod devices;
mod error;
mod export;
mod games;
mod idempotency;
mod import;
mod leaderboard;
mod pictures;
mod players;
mod puzzles;
mod reports;
mod retention;
mod retry;
mod token;
mod transaction;
mod turns;
mod upkeep;

use std::io;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub use self::clock::Clock;
use self::compute::Compute;
pub use self::daily::{DailyDate, DailyView};
pub use self::devices::Device;
pub use self::error::Error;
pub use self::export::Export;
pub use self::games::{Command, Created, GameFilter, GamePage, GameRequest, GameView, NewGame, Played, PuzzleChoice};
pub use self::idempotency::IdempotencyKey;
pub use self::import::Imported;
pub use self::leaderboard::{Leaderboard, Standing};
pub use self::players::{Player, ProfileChange, StatisticsView};
pub use self::puzzles::LevelRequest;
pub use self::reports::{Report, ReportResult, Reported};
pub use self::retention::Retention;
pub use self::token::Token;
use self::turns::Turns;
use crate::metrics::Metrics;
use crate::pool::Pool;
use crate::store::{Backend, Measured, Store};

/// What all request threads share.
pub struct Shared {
    backend: Arc<dyn Backend>,
    clock: Clock,
    retention: Retention,
    pool: Pool,
    compute: Compute,
    turns: Turns,
    metrics: Metrics,
    stopping: AtomicBool,
}

impl Shared {
    /// Starts the background threads, `cores` of each kind.
    pub fn start(
        backend: Arc<dyn Backend>,
        clock: Clock,
        retention: Retention,
        pool_depth: usize,
        cores: usize,
    ) -> io::Result<Self> {
        let (pool, compute) = (Pool::start(pool_depth, cores)?, Compute::start(cores)?);
        Ok(Self {
            backend,
            clock,
            retention,
            pool,
            compute,
            turns: Turns::default(),
            metrics: Metrics::default(),
            stopping: AtomicBool::new(false),
        })
    }
}

/// The use cases, for one request thread.
#[derive(Clone)]
pub struct Service {
    store: Rc<dyn Store>,
    shared: Arc<Shared>,
}

impl Service {
    pub fn new(shared: Arc<Shared>) -> Self {
        Self { store: Rc::new(Measured::new(shared.backend.connect(), &shared.metrics)), shared }
    }
}
