//! Solving and rating on request: on a bounded set of threads, behind bounded queues.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;
use std::time::Duration;

use crossbeam_channel::Sender;
use tokio::sync::oneshot;

use super::Error;
use crate::priority;

const QUEUE: usize = 256;
const LONGEST_WAIT: Duration = Duration::from_secs(10);

type Job = Box<dyn FnOnce() + Send>;

/// Hints have threads of their own, so that a player never waits behind somebody's hard puzzle.
pub struct Compute {
    pub hints: Lane,
    pub bulk: Lane,
}

impl Compute {
    pub fn start(threads: usize) -> io::Result<Self> {
        Ok(Self { hints: Lane::start("hints", threads, 3)?, bulk: Lane::start("solving", threads, 8)? })
    }
}

pub struct Lane {
    jobs: Sender<Job>,
}

impl Lane {
    fn start(name: &str, threads: usize, niceness: i32) -> io::Result<Self> {
        let (jobs, queue) = crossbeam_channel::bounded::<Job>(QUEUE);
        for _ in 0..threads {
            let queue = queue.clone();
            thread::Builder::new().name(name.into()).spawn(move || {
                priority::lower_this_thread(niceness);
                for job in queue {
                    // The panic has been logged, and its caller finds the reply channel closed.
                    let _ = catch_unwind(AssertUnwindSafe(job));
                }
            })?;
        }
        Ok(Self { jobs })
    }

    /// Work whose caller has left before its turn is not done.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Error> {
        let (reply, answer) = oneshot::channel();
        let job = Box::new(move || {
            if !reply.is_closed() {
                let _ = reply.send(work());
            }
        });
        self.jobs.try_send(job).map_err(|_| Error::SolversBusy)?;
        tokio::time::timeout(LONGEST_WAIT, answer).await.map_err(|_| Error::SolversBusy)?.map_err(|_| Error::Internal)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once_while_hints_go_on() {
        let compute = Compute::start(1).unwrap();
        let (release, blocked) = crossbeam_channel::bounded::<()>(0);
        let waiting = || {
            let blocked = blocked.clone();
            Box::new(move || assert!(blocked.recv().is_err()))
        };
        for _ in 0..=QUEUE {
            compute.bulk.jobs.send(waiting()).unwrap();
        }
        assert!(matches!(compute.bulk.run(|| ()).now_or_never(), Some(Err(Error::SolversBusy))));
        assert_eq!(compute.hints.run(|| 7).await.unwrap(), 7);
        drop(release);
    }

    #[tokio::test]
    async fn a_panic_fails_its_own_job_alone() {
        let lane = Lane::start("test", 1, 0).unwrap();
        assert!(matches!(lane.run(|| panic!("a planned panic")).await, Err(Error::Internal)));
        assert_eq!(lane.run(|| 7).await.unwrap(), 7);
    }
}
