//! Cutting slow work into stretches of time.

use std::pin::Pin;

use super::pause::resume;

/// Gives the milliseconds since any fixed moment. The core has no clock of its own.
pub type Clock = fn() -> f64;

/// How many steps to make between two looks at the clock.
///
/// Reading a clock costs as much as several steps, and steps differ in length a thousandfold, so
/// batches start small and grow while they stay short. Long ones shrink again.
pub(super) struct BatchSize(u64);

impl Default for BatchSize {
    fn default() -> Self {
        Self(Self::FEWEST_STEPS)
    }
}

impl BatchSize {
    const FEWEST_STEPS: u64 = 64;
    const MOST_STEPS: u64 = 1 << 15;
    const SHORT_MILLISECONDS: f64 = 0.5;
    const LONG_MILLISECONDS: f64 = 4.0;

    pub fn steps(&self) -> u64 {
        self.0
    }

    /// Sizes the next batch by the time that the last one took.
    pub fn adapt(&mut self, milliseconds: f64) {
        if milliseconds < Self::SHORT_MILLISECONDS {
            self.0 = (self.0 * 2).min(Self::MOST_STEPS);
        } else if milliseconds > Self::LONG_MILLISECONDS {
            self.0 = (self.0 / 2).max(Self::FEWEST_STEPS);
        }
    }
}

/// A stretch of time in which work may go on before the caller needs control back.
#[derive(Clone, Copy)]
pub struct Slice {
    clock: Clock,
    end: f64,
}

impl Slice {
    pub fn new(clock: Clock, milliseconds: f64) -> Self {
        Self { clock, end: clock() + milliseconds }
    }

    /// A slice for work that is to go on however long it takes, and is not timed.
    pub fn without_end() -> Self {
        Self::new(|| 0.0, f64::INFINITY)
    }

    /// A slice that never ends, though its clock runs.
    #[cfg(test)]
    pub fn endless() -> Self {
        Self::new(crate::testing::clock::<5000>, f64::INFINITY)
    }

    pub fn now(self) -> f64 {
        (self.clock)()
    }

    pub fn is_over(self) -> bool {
        self.now() >= self.end
    }

    /// Drives work that [pauses](super::pause), until it is done, the slice is over, or it can no
    /// longer go on.
    pub fn poll_while<T>(
        self,
        mut work: Pin<&mut dyn Future<Output = T>>,
        can_go_on: impl Fn() -> bool,
    ) -> Option<T> {
        loop {
            match resume(work.as_mut()) {
                None if can_go_on() && !self.is_over() => {}
                result => return result,
            }
        }
    }

    /// Calls `batch` with a number of steps to make, until it has an answer or the slice is over.
    /// It is called at least once, so work always advances. This is for winding a replay, whose
    /// target may change from one slice to the next.
    pub fn run<T>(self, mut batch: impl FnMut(u64) -> Option<T>) -> Option<T> {
        let mut size = BatchSize::default();
        let mut before = self.now();
        loop {
            if let Some(answer) = batch(size.steps()) {
                return Some(answer);
            }
            let after = self.now();
            if after >= self.end {
                return None;
            }
            size.adapt(after - before);
            before = after;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{advance_clock, clock};

    #[test]
    fn a_slice_hands_control_back_when_its_time_is_up() {
        let mut batches = 0;
        let answer: Option<()> = Slice::new(clock::<0>, 5.0).run(|_| {
            batches += 1;
            advance_clock(1.0);
            None
        });
        assert_eq!((answer, batches), (None, 5));
    }
}
