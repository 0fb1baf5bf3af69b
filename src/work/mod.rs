//! Who may use how much of the server, and the threads that do slow work for them: allowances, the queues for solving,
//! and the pool of puzzles that are made ahead.

mod caller;
mod compute;
mod limits;
mod locks;
mod pool;
pub mod priority;
mod queue;
mod refusals;
mod schedule;

pub use self::caller::{Caller, Origin};
pub use self::compute::Compute;
pub use self::limits::{Payer, RateLimits, Resource};
pub use self::locks::Locks;
pub use self::pool::Pool;
pub use self::refusals::STOPPING;
