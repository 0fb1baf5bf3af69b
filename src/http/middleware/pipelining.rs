//! Actix sets a pipelined request aside while 16 others wait, and comes back to it only when a handler has to wait or
//! the connection is woken. If all of the others were answered at once, it would never get its answer.

use std::future::poll_fn;

use futures_util::FutureExt;

/// Wakes the connection if the `answer` is ready without waiting.
pub fn wake_if_immediate<F: Future + Unpin>(mut answer: F) -> impl Future<Output = F::Output> {
    let mut has_waited = false;
    poll_fn(move |context| {
        let polled = answer.poll_unpin(context);
        has_waited |= polled.is_pending();
        if !has_waited {
            context.waker().wake_by_ref();
        }
        polled
    })
}
