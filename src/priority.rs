//! Keeps background work from delaying requests.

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

/// From now on the calling thread runs only while no other wants its core, and gives way at once.
///
/// A busy machine can starve such a thread, so its work needs a stand-in.
pub fn use_only_spare_time() {
    #[cfg(target_os = "linux")]
    {
        // SAFETY: the parameters are plain numbers, all of which this policy wants to be 0.
        #[expect(unsafe_code)]
        let result =
            unsafe { libc::pthread_setschedparam(libc::pthread_self(), libc::SCHED_IDLE, &std::mem::zeroed()) };
        if result != 0 {
            lower_this_thread(19);
        }
    }
}
