//! A queue of jobs whose threads serve callers in turn.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

use engine::Budget;
use shapes::{Problem, Result};
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::caller::Caller;
use super::limits::Resource;
use super::priority;
use super::refusals::SOLVERS_BUSY;
use super::schedule::Schedule;

const LONGEST_WAIT: Duration = Duration::from_secs(10);

pub type Job = Box<dyn FnOnce() + Send>;

/// Threads that serve callers in turn, and charge each for the time that its jobs took.
pub struct Queue {
    jobs: Arc<Jobs>,
    /// What its work does now and then to let other threads in.
    pause: Option<fn()>,
}

struct Jobs {
    /// `None` once the queue is dropped.
    schedule: Mutex<Option<Schedule<Job>>>,
    changed: Condvar,
}

impl Queue {
    /// One origin can use all `cores`. There is one thread more, so that the next need not wait for it.
    pub fn start(name: &str, cores: usize, set_priority: fn(), pause: Option<fn()>) -> io::Result<Self> {
        let jobs = Arc::new(Jobs { schedule: Mutex::new(Some(Schedule::new(cores))), changed: Condvar::new() });
        for _ in 0..=cores {
            let jobs = Arc::clone(&jobs);
            thread::Builder::new().name(name.into()).spawn(move || {
                set_priority();
                jobs.work()
            })?;
        }
        Ok(Self { jobs, pause })
    }

    /// Runs work that may spend a request's whole budget.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce(&mut Budget) -> T + Send + 'static) -> Result<T> {
        self.run_within(&mut Budget::for_request(), work).await
    }

    /// Work whose caller has left before its turn is not done. Work that has begun is charged either way.
    pub async fn run_within<T: Send + 'static>(
        &self,
        budget: &mut Budget,
        work: impl FnOnce(&mut Budget) -> T + Send + 'static,
    ) -> Result<T> {
        let caller = Caller::current();
        caller.begin(Resource::Work)?;
        let ((reply, answer), mut left, payer) =
            (oneshot::channel(), budget.clone().pausing(self.pause), Arc::clone(&caller));
        let job = Box::new(move || {
            if !reply.is_closed() {
                let start = priority::time_used_by_this_thread();
                let outcome = catch_unwind(AssertUnwindSafe(|| work(&mut left)));
                payer.charge_work(priority::time_used_by_this_thread().saturating_sub(start));
                let _ = reply.send((outcome, left));
            }
        });
        let added = self.jobs.lock().as_mut().and_then(|schedule| schedule.add(caller.origin, caller.player(), job));
        added.ok_or(SOLVERS_BUSY)?;
        self.jobs.changed.notify_one();
        let outcome;
        (outcome, *budget) =
            timeout(LONGEST_WAIT, answer).await.map_err(|_| SOLVERS_BUSY)?.map_err(Problem::internal)?;
        outcome.map_err(|panic| Problem::internal(format!("a job panicked: {}", message_of(&*panic))))
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        self.jobs.lock().take();
        self.jobs.changed.notify_all();
    }
}

impl Jobs {
    fn lock(&self) -> MutexGuard<'_, Option<Schedule<Job>>> {
        self.schedule.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Ends when the queue is dropped.
    fn work(&self) -> Option<()> {
        let mut schedule = self.lock();
        loop {
            let Some((origin, job)) = schedule.as_mut()?.start() else {
                schedule = self.changed.wait(schedule).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            drop(schedule);
            job();
            schedule = self.lock();
            schedule.as_mut()?.finish(origin);
        }
    }
}

fn message_of(panic: &dyn Any) -> &str {
    panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied()).unwrap_or_default()
}
