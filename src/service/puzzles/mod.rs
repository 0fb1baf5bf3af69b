//! Puzzles without a game: new ones from the pool, and work on those that callers bring.

mod coach;
mod import;
mod orders;
mod pictures;
mod practice;

use std::time::Duration;

use engine::analysis::Analysis;
use engine::generate::Order;
use engine::logic::{self, Walkthrough};
use engine::{Budget, Difficulty, Layout, LevelKey, Puzzle, Setup, Variant, code};
use formats::text::{Entry, Unreadable};
use tokio::time::{Instant, sleep, timeout_at};

use super::{Error, Service};

pub use self::import::Imported;
pub use self::orders::{BookOrder, SectionContent, SectionOrder};

const LONGEST_WAIT: Duration = Duration::from_secs(5);
/// Killers have no copies, and fifty of the hardest take this long to make.
const LONGEST_WAIT_FOR_PACK: Duration = Duration::from_secs(20);
/// Fifty disguises of one puzzle would make a poor pack, so a pack waits this long for fresh ones.
const WAIT_FOR_FRESH_PACK: Duration = Duration::from_secs(3);
const LOOK_AGAIN_AFTER: Duration = Duration::from_millis(2);

/// The level that a caller asks for; what is left out has a default.
#[derive(Clone, Copy, Debug, Default)]
pub struct LevelRequest {
    pub variant: Option<Variant>,
    pub size: Option<u8>,
    pub difficulty: Option<Difficulty>,
}

impl From<LevelKey> for LevelRequest {
    fn from(LevelKey { variant, size, difficulty }: LevelKey) -> Self {
        Self { variant: Some(variant), size: Some(size), difficulty: Some(difficulty) }
    }
}

impl LevelRequest {
    /// Fills the gaps from the game that is replaced; another variant brings its own size.
    pub(in crate::service) fn settle(self, replaced: Option<LevelKey>) -> Result<LevelKey, Error> {
        let replaced = replaced.filter(|old| old.variant.is_generated());
        let variant = self.variant.or(replaced.map(|old| old.variant)).unwrap_or(Variant::DEFAULT);
        let carried_size = replaced.filter(|old| old.variant == variant).map(|old| old.size);
        let key = LevelKey {
            variant,
            size: self.size.or(carried_size).unwrap_or(Variant::DEFAULT_SIZE),
            difficulty: self.difficulty.or(replaced.map(|old| old.difficulty)).unwrap_or(Difficulty::Easy),
        };
        key.level().map(|_| key).map_err(Error::LevelUnavailable)
    }

    /// Whatever is given must be true of a puzzle that was chosen by its code.
    pub(in crate::service) fn check_against(self, actual: LevelKey) -> Result<(), Error> {
        let contradicted =
            |field, actual: &dyn ToString| Err(Error::CodeContradicted { field, actual: actual.to_string() });
        match self {
            Self { variant: Some(asked), .. } if asked != actual.variant => {
                contradicted("variant", &actual.variant.id())
            }
            Self { size: Some(asked), .. } if asked != actual.size => contradicted("size", &actual.size),
            Self { difficulty: Some(asked), .. } if asked != actual.difficulty => {
                contradicted("difficulty", &actual.difficulty.id())
            }
            _ => Ok(()),
        }
    }
}

impl Service {
    /// From the pool if it has such puzzles, and else made to order.
    pub async fn new_puzzles(&self, order: &Order, count: usize, allows_copies: bool) -> Result<Vec<Puzzle>, Error> {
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

    pub(in crate::service) async fn next_puzzle(&self, level: LevelKey) -> Result<Puzzle, Error> {
        let now = Instant::now();
        self.wait_for_puzzle(level, Some(now), now + LONGEST_WAIT).await
    }

    /// Never a copy of somebody's game.
    pub(in crate::service) async fn puzzle_for_everybody(&self, level: LevelKey) -> Result<Puzzle, Error> {
        self.wait_for_puzzle(level, None, Instant::now() + LONGEST_WAIT).await
    }

    /// A disguised copy will do from the time `copies_from`.
    async fn wait_for_puzzle(
        &self,
        level: LevelKey,
        copies_from: Option<Instant>,
        end: Instant,
    ) -> Result<Puzzle, Error> {
        let take = || match copies_from {
            Some(from) if Instant::now() >= from => self.shared.pool.take(level),
            _ => self.shared.pool.take_fresh(level),
        };
        if let Some(puzzle) = take() {
            return Ok(puzzle);
        }
        let in_turn = async {
            let _lock = self.shared.pool_locks.lock((self.caller.origin, level)).await;
            loop {
                match take() {
                    Some(puzzle) => return puzzle,
                    None => sleep(LOOK_AGAIN_AFTER).await,
                }
            }
        };
        timeout_at(end, in_turn).await.ok().or_else(take).ok_or(Error::PoolEmpty)
    }

    async fn analyse(&self, setup: Setup) -> Result<Analysis, Error> {
        self.shared.compute.solving.run(&self.caller, |budget| setup.analyse(budget)).await
    }

    pub async fn analyse_entry(&self, entry: Entry) -> Result<Result<Analysis, Unreadable>, Error> {
        self.shared.compute.solving.run(&self.caller, move |budget| entry.analyse(budget)).await
    }

    /// `present` runs on the solving thread too, because a long walkthrough is many words.
    pub async fn walkthrough<T: Send + 'static>(
        &self,
        code: &str,
        present: impl FnOnce(&Layout, Walkthrough) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let setup = code::decode(code).map_err(Error::UnreadableCode)?;
        let work = move |budget: &mut Budget| {
            setup.prove(budget).map_err(Error::NotAPuzzle)?;
            Ok(present(setup.layout(), logic::walkthrough(setup.layout(), setup.givens(), budget)))
        };
        self.shared.compute.solving.run(&self.caller, work).await?
    }

    pub async fn puzzle_by_code(&self, code: &str) -> Result<Puzzle, Error> {
        match self.analyse(code::decode(code).map_err(Error::UnreadableCode)?).await? {
            Analysis::Unique(puzzle) => Ok(*puzzle),
            other => Err(Error::NotAPuzzle(other)),
        }
    }
}
