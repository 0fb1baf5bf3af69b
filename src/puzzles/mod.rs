//! Puzzles without a game: new ones from the pool, and work on those that callers bring.

mod book_request;
mod coach;
mod import;
mod look;
mod orders;
mod pictures;
mod practice;
mod record;
mod refusals;
mod routes;

use std::sync::Arc;
use std::time::Duration;

use engine::analysis::Analysis;
use engine::generate::Order;
use engine::logic::{self, Walkthrough};
use engine::{Budget, Layout, LevelKey, Puzzle, Setup, code};
use formats::text::{Entry, Unreadable};
use shapes::{Problem, Result, not_a_puzzle};
use tokio::time::{Instant, sleep, timeout, timeout_at};

pub use self::book_request::{BookRequest, BookSection, TitleText};
pub use self::look::{LookParameters, Posted, png, svg};
pub use self::orders::{SectionContent, SectionOrder, each_once};
pub use self::record::PuzzleFields;
use self::refusals::POOL_EMPTY;
use crate::http::Route;
use crate::work::{Caller, Compute, Locks, Origin, Pool};

const LONGEST_WAIT: Duration = Duration::from_secs(5);
/// Killers have no copies, and fifty of the hardest take this long to make.
const LONGEST_WAIT_FOR_PACK: Duration = Duration::from_secs(20);
/// Fifty disguises of one puzzle would make a poor pack, so a pack waits this long for fresh ones.
const WAIT_FOR_FRESH_PACK: Duration = Duration::from_secs(3);
/// Work that queues in many turns could otherwise go on for minutes on a busy machine.
const LONGEST_TASK: Duration = Duration::from_secs(20);
const LOOK_AGAIN_AFTER: Duration = Duration::from_millis(2);

pub const ROUTES: &[&[Route]] = &[
    routes::fetching::ROUTES,
    routes::solving::ROUTES,
    routes::positions::ROUTES,
    routes::pictures::ROUTES,
    routes::publishing::ROUTES,
    routes::variants::ROUTES,
    routes::techniques::ROUTES,
];

pub struct Puzzles {
    pub pool: Pool,
    compute: Arc<Compute>,
    /// An origin waits for one puzzle of a level at a time, so that its burst leaves some for others.
    pool_locks: Locks<(Origin, LevelKey)>,
}

impl Puzzles {
    pub fn new(pool: Pool, compute: Arc<Compute>) -> Self {
        Self { pool, compute, pool_locks: Locks::new(usize::MAX) }
    }

    /// From the pool if it has such puzzles, and else made to order.
    pub async fn new_puzzles(&self, order: &Order, count: usize, allows_copies: bool) -> Result<Vec<Puzzle>> {
        if !order.is_usual() {
            return self.puzzles_to_order(order, count).await;
        }
        let (mut puzzles, start) = (Vec::with_capacity(count), Instant::now());
        let copies_from = allows_copies.then(|| if count > 1 { start + WAIT_FOR_FRESH_PACK } else { start });
        while puzzles.len() < count {
            let end = (Instant::now() + LONGEST_WAIT).min(start + LONGEST_WAIT_FOR_PACK);
            puzzles.push(self.wait_for_puzzle(order.level.key, copies_from, end).await?);
        }
        Ok(puzzles)
    }

    pub async fn next_puzzle(&self, level: LevelKey) -> Result<Puzzle> {
        let now = Instant::now();
        self.wait_for_puzzle(level, Some(now), now + LONGEST_WAIT).await
    }

    /// Never a copy of somebody's game.
    pub async fn puzzle_for_everybody(&self, level: LevelKey) -> Result<Puzzle> {
        self.wait_for_puzzle(level, None, Instant::now() + LONGEST_WAIT).await
    }

    /// A disguised copy will do from the time `copies_from`.
    async fn wait_for_puzzle(&self, level: LevelKey, copies_from: Option<Instant>, end: Instant) -> Result<Puzzle> {
        let take = || match copies_from {
            Some(from) if Instant::now() >= from => self.pool.take(level),
            _ => self.pool.take_fresh(level),
        };
        if let Some(puzzle) = take() {
            return Ok(puzzle);
        }
        let in_turn = async {
            let _lock = self.pool_locks.lock((Caller::current().origin, level)).await;
            loop {
                match take() {
                    Some(puzzle) => return puzzle,
                    None => sleep(LOOK_AGAIN_AFTER).await,
                }
            }
        };
        timeout_at(end, in_turn).await.ok().or_else(take).ok_or(POOL_EMPTY)
    }

    async fn analyse(&self, setup: Setup) -> Result<Analysis> {
        self.compute.solving.run(|budget| setup.analyse(budget)).await
    }

    pub async fn analyse_entry(&self, entry: Entry) -> Result<Result<Analysis, Unreadable>> {
        self.compute.solving.run(move |budget| entry.analyse(budget)).await
    }

    /// `present` runs on the solving thread too, because a long walkthrough is many words.
    pub async fn walkthrough<T: Send + 'static>(
        &self,
        code: &str,
        present: impl FnOnce(&Layout, Walkthrough) -> T + Send + 'static,
    ) -> Result<T> {
        let setup = code::decode(code).map_err(Problem::from)?;
        let work = move |budget: &mut Budget| {
            setup.prove(budget).map_err(not_a_puzzle)?;
            Ok(present(setup.layout(), logic::walkthrough(setup.layout(), setup.givens(), budget)))
        };
        self.compute.solving.run(work).await?
    }

    pub async fn puzzle_by_code(&self, code: &str) -> Result<Puzzle> {
        match self.analyse(code::decode(code).map_err(Problem::from)?).await? {
            Analysis::Unique(puzzle) => Ok(*puzzle),
            other => Err(not_a_puzzle(other)),
        }
    }
}

async fn in_time<T>(task: impl Future<Output = Result<T>>, too_slow: fn(Duration) -> Problem) -> Result<T> {
    timeout(LONGEST_TASK, task).await.map_err(|_| too_slow(LONGEST_TASK))?
}
