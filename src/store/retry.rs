//! The bounds on how long a request waits for the store, and how often it tries.

use std::time::Duration;

use futures_util::FutureExt;
use shapes::Result;
use tokio::time::Instant;

use super::Unavailable;

/// Covers the wait for the player's lock, every store call and the pauses between tries.
const DEADLINE: Duration = Duration::from_millis(2500);
const MOST_FAILURES: u32 = 4;

pub fn deadline() -> Instant {
    Instant::now() + DEADLINE
}

/// No `async fn`, which would hold `work` twice. It is still copied several times, unless the caller pins it first.
pub fn by<T>(deadline: Instant, work: impl Future<Output = Result<T>>) -> impl Future<Output = Result<T>> {
    let late = |_| Unavailable(format!("no answer within {DEADLINE:?}"));
    tokio::time::timeout_at(deadline, work).map(move |outcome| outcome.map_err(late)?)
}

pub fn within_deadline<T>(work: impl Future<Output = Result<T>>) -> impl Future<Output = Result<T>> {
    by(deadline(), work)
}

/// For a store call that is safe to repeat as it is.
pub async fn until_answered<T, Call>(mut call: impl FnMut() -> Call) -> Result<T>
where
    Call: Future<Output = Result<T, Unavailable>>,
{
    within_deadline(async {
        let mut tries = Tries::default();
        loop {
            match call().await {
                Ok(answer) => return Ok(answer),
                Err(cause) => tries.after_failure(cause).await?,
            }
        }
    })
    .await
}

#[derive(Default)]
pub struct Tries {
    failures: u32,
    conflicts: u32,
}

impl Tries {
    /// Pauses before the next try, or gives the cause back if there have been too many.
    pub async fn after_failure<Cause>(&mut self, cause: Cause) -> Result<(), Cause> {
        self.failures += 1;
        if self.failures > MOST_FAILURES {
            return Err(cause);
        }
        pause_up_to(Duration::from_millis(10 << self.failures)).await;
        Ok(())
    }

    /// A conflict means that another server made progress, so only the deadline bounds these.
    pub async fn after_conflict(&mut self) {
        self.conflicts += 1;
        if self.conflicts > 1 {
            pause_up_to(Duration::from_millis(self.conflicts.min(10).into())).await;
        }
    }
}

async fn pause_up_to(longest: Duration) {
    tokio::time::sleep(longest.mul_f64(rand::random())).await;
}
