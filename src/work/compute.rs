//! Solving and rating on request: on a bounded set of threads, behind bounded queues.

use std::io;
use std::time::Duration;

use engine::Budget;
use shapes::Result;
use tokio::time::{Instant, timeout_at};

use super::priority;
use super::queue::Queue;
use super::refusals::SOLVERS_BUSY;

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
            solving: Queue::start("solving", threads, || priority::lower_this_thread(8), Some(priority::give_way))?,
            spare: Queue::start("importing", threads, priority::use_only_spare_time, None)?,
        })
    }

    pub fn long_task(&self) -> LongTask<'_> {
        LongTask { compute: self, start: Instant::now(), allowance: Some(SPARE_AT_FIRST) }
    }
}

/// Many short jobs. They run in the machine's spare time unless there is too little of it.
pub struct LongTask<'a> {
    compute: &'a Compute,
    start: Instant,
    /// `None` once it has left spare time.
    allowance: Option<Duration>,
}

impl LongTask<'_> {
    pub async fn run_within<T: Send + 'static>(
        &mut self,
        budget: &mut Budget,
        work: impl FnOnce(&mut Budget) -> T + Clone + Send + 'static,
    ) -> Result<T> {
        if let Some(allowance) = self.allowance.take() {
            match timeout_at(self.start + allowance, self.compute.spare.run_within(budget, work.clone())).await {
                Err(_) => {}
                Ok(Err(problem)) if problem == SOLVERS_BUSY => {}
                Ok(outcome) => {
                    self.allowance = Some((allowance + SPARE_PER_JOB).min(SPARE_IN_ALL));
                    return outcome;
                }
            }
        }
        self.compute.solving.run_within(budget, work).await
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    /// Keeps the caller's share of the queue busy until the sender is dropped.
    async fn block(queue: &Queue) -> crossbeam_channel::Sender<()> {
        let ((release, blocked), (started, start)) = (crossbeam_channel::bounded(0), tokio::sync::oneshot::channel());
        tokio::select! {
            _ = queue.run(move |_| (started.send(()), blocked.recv())) => panic!("the job ended"),
            _ = start => release,
        }
    }

    #[tokio::test]
    async fn a_full_line_refuses_at_once_while_hints_go_on() {
        let compute = Compute::start(1).unwrap();
        let _release = block(&compute.solving).await;
        let refusal = (0..300).find_map(|_| compute.solving.run(|_| ()).now_or_never());
        assert_eq!(refusal, Some(Err(SOLVERS_BUSY)));
        assert_eq!(compute.hints.run(|_| 7).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn a_long_task_goes_on_when_there_is_no_spare_time() {
        let spare = Queue::start("importing", 1, || (), None).unwrap();
        let compute = Compute { spare, ..Compute::start(1).unwrap() };
        let release = block(&compute.spare).await;
        let thread_name = |_: &mut Budget| std::thread::current().name().unwrap().to_owned();
        let (mut task, budget) = (compute.long_task(), &mut Budget::for_request());
        assert_eq!(task.run_within(budget, thread_name).await.unwrap(), "solving");
        drop(release);
        assert_eq!(task.run_within(budget, thread_name).await.unwrap(), "solving");
    }

    #[tokio::test]
    async fn a_panic_fails_its_own_job_alone_and_names_its_cause() {
        let queue = Queue::start("test", 1, || (), None).unwrap();
        let failed = queue.run(|_| panic!("a planned panic")).await;
        assert!(failed.unwrap_err().in_words().contains("a planned panic"));
        assert_eq!(queue.run(|_| 7).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn a_job_is_charged_for_its_time_and_a_caller_in_debt_begins_no_other() {
        use crate::work::{Caller, Origin, Payer, RateLimits, Resource, priority};
        let (compute, limits, address) =
            (Compute::start(1).unwrap(), std::sync::Arc::<RateLimits>::default(), [192, 0, 2, 1].into());
        let request = || Caller::admit(Origin::Network(address), Payer::Network(address), 1, Some(&limits)).unwrap();
        let free_again = || Instant::now() + limits.spend(Resource::Work, Payer::Network(address), 0).unwrap_err();
        let begun = request();
        begun.begin(Resource::Work).unwrap();
        begun.charge_work(Duration::from_secs(1000));
        assert_eq!(request().scope(compute.hints.run(|_| ())).await.unwrap_err().code, shapes::Code::RateLimited);
        let (before, spin) =
            (free_again(), |_: &mut _| while priority::time_used_by_this_thread() < Duration::from_millis(300) {});
        begun.scope(compute.hints.run(spin)).await.unwrap();
        assert!(free_again() > before + Duration::from_millis(300));
    }
}
