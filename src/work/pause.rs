//! Slow work that is written as one straight run, such as reading a file. It is an `async fn` that
//! calls [`pause`] every so often, and whoever polls it decides whether to go on.

use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Hands control back once. Calls should be a millisecond of work apart at most.
pub async fn pause() {
    let mut has_paused = false;
    let once = |_: &mut Context| {
        if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }
    };
    std::future::poll_fn(once).await;
}

/// Works up to the next pause.
pub fn resume<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(output) => Some(output),
        Poll::Pending => None,
    }
}

/// Does all the work at once.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(output) = resume(work.as_mut()) {
            return output;
        }
    }
}
