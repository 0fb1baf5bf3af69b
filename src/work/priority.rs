//! Tells the scheduler how each kind of thread should take its turn, and asks it what a thread has had.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// A thread that gives way waits at most about this many times as long as it works.
const WAIT_PER_WORK: u32 = 8;

/// Only a difference between two of these means anything.
pub fn time_used_by_this_thread() -> Duration {
    #[cfg(any(target_os = "linux", target_os = "macos"))]
    return rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime).try_into().unwrap_or_default();
    #[cfg(not(any(target_os = "linux", target_os = "macos")))]
    return std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
}

/// Lowers the calling thread's priority by so many steps of `nice`.
///
/// Only Linux has priorities for single threads; elsewhere this would slow the whole process.
pub fn lower_this_thread(steps: i32) {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(steps) {
        log::warn!("cannot lower a background thread's priority: {error}");
    }
    #[cfg(not(target_os = "linux"))]
    let _ = steps;
}

/// Lets other threads have the core, unless they have just had it for long.
///
/// Linux may take a whole time slice from a thread for each yield, so on a busy machine it would hardly run at all.
pub fn give_way() {
    thread_local!(static NOT_BEFORE: Cell<Instant> = Cell::new(Instant::now()));
    let start = Instant::now();
    if start >= NOT_BEFORE.get() {
        std::thread::yield_now();
        let end = Instant::now();
        NOT_BEFORE.set(end + (end - start) / WAIT_PER_WORK);
    }
}

/// From now on the calling thread runs only while no other wants its core, and gives way at once.
///
/// A busy machine can starve such a thread, so its work needs a stand-in.
pub fn use_only_spare_time() {
    #[cfg(target_os = "linux")]
    if !set_policy(libc::SCHED_IDLE) {
        lower_this_thread(19);
    }
}

/// When the calling thread is woken it lets others finish their turn, and keeps its share of the time.
///
/// A request thread that cuts into a Redis on the same machine holds up every reply that it waits for.
pub fn do_not_interrupt() {
    #[cfg(target_os = "linux")]
    set_policy(libc::SCHED_BATCH);
}

/// Says whether the system allowed it.
#[cfg(target_os = "linux")]
#[expect(unsafe_code)]
fn set_policy(policy: libc::c_int) -> bool {
    // SAFETY: the parameters are plain numbers, all of which these policies want to be 0.
    unsafe { libc::pthread_setschedparam(libc::pthread_self(), policy, &std::mem::zeroed()) == 0 }
}
