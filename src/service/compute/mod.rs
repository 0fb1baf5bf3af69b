//! Solving and rating on request: on a bounded set of threads, behind bounded queues.

mod queue;
mod schedule;

use std::sync::Arc;
use std::time::Duration;
use std::{io, thread};

use engine::Budget;
use tokio::time::{Instant, timeout_at};

use self::queue::Queue;
use super::{Caller, Error};
use crate::priority;

/// How long a task may take in spare time: this long at first, longer with each job done, and no more in all.
const SPARE_AT_FIRST: Duration = Duration::from_millis(300);
const SPARE_PER_JOB: Duration = Duration::from_millis(100);
const SPARE_IN_ALL: Duration = Duration::from_secs(15);

/// Hints have threads of their own, so that a player never waits behind somebody's hard puzzle.
pub struct Compute {
    pub hints: Queue,
    pub solving: Queue,
    spare: Queue,
}

impl Compute {
    pub fn start(threads: usize) -> io::Result<Self> {
        Ok(Self {
            hints: Queue::start("hints", threads, || priority::lower_this_thread(3), None)?,
            // Low priority is not enough: the scheduler lets a running thread finish its few milliseconds while a move waits.
            solving: Queue::start("solving", threads, || priority::lower_this_thread(8), Some(thread::yield_now))?,
            spare: Queue::start("importing", threads, priority::use_only_spare_time, None)?,
        })
    }

    pub fn long_task<'a>(&'a self, caller: &'a Arc<Caller>) -> LongTask<'a> {
        LongTask { compute: self, caller, start: Instant::now(), allowance: Some(SPARE_AT_FIRST) }
    }
}

/// Many short jobs. They run in the machine's spare time unless there is too little of it.
pub struct LongTask<'a> {
    compute: &'a Compute,
    caller: &'a Arc<Caller>,
    start: Instant,
    /// `None` once it has left spare time.
    allowance: Option<Duration>,
}

impl LongTask<'_> {
    pub async fn run_within<T: Send + 'static>(
        &mut self,
        budget: &mut Budget,
        work: impl FnOnce(&mut Budget) -> T + Clone + Send + 'static,
    ) -> Result<T, Error> {
        if let Some(allowance) = self.allowance.take() {
            match timeout_at(self.start + allowance, self.compute.spare.run_within(self.caller, budget, work.clone()))
                .await
            {
                Err(_) | Ok(Err(Error::SolversBusy)) => {}
                Ok(outcome) => {
                    self.allowance = Some((allowance + SPARE_PER_JOB).min(SPARE_IN_ALL));
                    return outcome;
                }
            }
        }
        self.compute.solving.run_within(self.caller, budget, work).await
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    /// Keeps the caller's share of the queue busy until the sender is dropped.
    async fn block(queue: &Queue, caller: &Arc<Caller>) -> crossbeam_channel::Sender<()> {
        let ((release, blocked), (started, start)) = (crossbeam_channel::bounded(0), tokio::sync::oneshot::channel());
        tokio::select! {
            _ = queue.run(caller, move |_| (started.send(()), blocked.recv())) => panic!("the job ended"),
            _ = start => release,
        }
    }

    #[tokio::test]
    async fn a_full_line_refuses_at_once_while_hints_go_on() {
        let (compute, caller) = (Compute::start(1).unwrap(), &Arc::new(Caller::nobody()));
        let _release = block(&compute.solving, caller).await;
        let refusal = (0..300).find_map(|_| compute.solving.run(caller, |_| ()).now_or_never());
        assert!(matches!(refusal, Some(Err(Error::SolversBusy))));
        assert_eq!(compute.hints.run(caller, |_| 7).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn a_long_task_goes_on_when_there_is_no_spare_time() {
        let spare = Queue::start("importing", 1, || (), None).unwrap();
        let (compute, caller) = (Compute { spare, ..Compute::start(1).unwrap() }, &Arc::new(Caller::nobody()));
        let release = block(&compute.spare, caller).await;
        let thread_name = |_: &mut Budget| thread::current().name().unwrap().to_owned();
        let (mut task, budget) = (compute.long_task(caller), &mut Budget::for_request());
        assert_eq!(task.run_within(budget, thread_name).await.unwrap(), "solving");
        drop(release);
        assert_eq!(task.run_within(budget, thread_name).await.unwrap(), "solving");
    }

    #[tokio::test]
    async fn a_panic_fails_its_own_job_alone_and_names_its_cause() {
        let (queue, caller) = (Queue::start("test", 1, || (), None).unwrap(), &Arc::new(Caller::nobody()));
        let failed = queue.run(caller, |_| panic!("a planned panic")).await;
        assert!(matches!(failed, Err(Error::Internal(cause)) if cause.contains("a planned panic")));
        assert_eq!(queue.run(caller, |_| 7).await.unwrap(), 7);
    }
}
