//! The refusals that come from `store`, in the words that a caller gets.

use shapes::{Code, Problem, Result};

use super::key::RecordKey;
use super::record::RecordError;

pub const KEY_REUSED: Problem = Problem::fixed_at(
    Code::IdempotencyKeyReused,
    "Idempotency-Key",
    "This Idempotency-Key came with a different request before. Use a new key for each action.",
);

pub fn unreadable(key: RecordKey, cause: RecordError) -> Problem {
    let name = key.name().replace(':', " ");
    let detail = format!("The stored record of {name} {cause}. It has been left as it is; tell the server's operator.");
    Problem::new(Code::UnreadableRecord, detail).caused_by(format!("{} {cause}", key.name()))
}

/// `None` in place of a problem that is `expected`.
pub fn unless<T>(outcome: Result<T>, expected: impl FnOnce(&Problem) -> bool) -> Result<Option<T>> {
    outcome.map(Some).or_else(|problem| if expected(&problem) { Ok(None) } else { Err(problem) })
}

/// A damaged or newer record is left as it is, and most work goes on without it.
pub fn is_unreadable(problem: &Problem) -> bool {
    problem.code == Code::UnreadableRecord
}
