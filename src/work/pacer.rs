//! What slow work is lent: a clock to size its batches by, and a place to report its progress.

use std::cell::RefCell;
use std::rc::Rc;

use super::pause;
use super::slice::{BatchSize, Clock};

/// How far slow work has come.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Progress {
    pub text: String,
    pub fraction: Option<f64>,
}

impl Progress {
    pub fn new(text: impl Into<String>, fraction: Option<f64>) -> Self {
        Self { text: text.into(), fraction }
    }
}

/// The work holds one copy, and whoever shows its progress holds another.
#[derive(Clone)]
pub struct Pacer {
    clock: Clock,
    progress: Rc<RefCell<Progress>>,
}

impl Pacer {
    pub fn new(clock: Clock) -> Self {
        Self { clock, progress: Rc::default() }
    }

    /// For work that is done all at once, and not timed.
    pub fn without_clock() -> Self {
        Self::new(|| 0.0)
    }

    /// A pacer for one part of the work, whose own reports nobody sees.
    pub fn silent(&self) -> Self {
        Self::new(self.clock)
    }

    pub fn now(&self) -> f64 {
        (self.clock)()
    }

    pub fn report(&self, progress: Progress) {
        self.progress.replace(progress);
    }

    pub fn progress(&self) -> Progress {
        self.progress.borrow().clone()
    }

    /// Calls `batch` with a number of steps to make, until it has an answer. Pauses between calls.
    pub async fn run_in_batches<T>(&self, mut batch: impl FnMut(u64) -> Option<T>) -> T {
        let mut size = BatchSize::default();
        loop {
            let before = self.now();
            if let Some(answer) = batch(size.steps()) {
                return answer;
            }
            size.adapt(self.now() - before);
            pause().await;
        }
    }
}
