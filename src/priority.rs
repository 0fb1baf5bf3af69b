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
