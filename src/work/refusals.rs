//! The refusals that come from `work`, in the words that a caller gets.

use std::time::Duration;

use shapes::{Code, Problem};

use super::limits::{Payer, Resource};

pub const SOLVERS_BUSY: Problem =
    Problem::fixed(Code::Busy, "Too many puzzles are waiting to be solved. Try again shortly.");

pub const STOPPING: Problem = Problem::fixed(Code::Busy, "This server is stopping. Use another.");

pub fn rate_limited(resource: Resource, payer: Payer, wait: Duration) -> Problem {
    let excess = match resource {
        Resource::Requests => "Too many requests",
        Resource::Work => "Too much solving and drawing",
        Resource::Storage => "Too much new data",
    };
    let whom = match payer {
        Payer::Network(_) => "your address",
        Payer::App(..) => "this app",
        Payer::Token(_) | Payer::Player(_) => "this player",
    };
    let mut problem =
        Problem::new(Code::RateLimited, format!("{excess} from {whom}. Wait as long as Retry-After says."));
    problem.retry_after_seconds = wait.as_secs() + 1;
    problem
}
