//! Cutting slow work into stretches of time.

use std::pin::Pin;

/// Milliseconds since any fixed moment. The core has no clock of its own.
pub type Clock<'a> = &'a dyn Fn() -> f64;

/// A stretch of time in which work may go on before the caller needs control back.
#[derive(Clone, Copy)]
pub struct Slice<'a> {
    clock: Clock<'a>,
    end: f64,
}

impl<'a> Slice<'a> {
    pub fn new(clock: Clock<'a>, milliseconds: f64) -> Self {
        Self { clock, end: clock() + milliseconds }
    }

    /// A slice that never ends. Its clock leaps at every look, so nothing is too short to time.
    #[cfg(test)]
    pub fn endless() -> Slice<'static> {
        thread_local!(static TIME: std::cell::Cell<f64> = const { std::cell::Cell::new(0.0) });
        Slice::new(&|| TIME.replace(TIME.get() + 5.0), f64::INFINITY)
    }

    pub fn now(self) -> f64 {
        (self.clock)()
    }

    pub fn is_over(self) -> bool {
        self.now() >= self.end
    }

    /// Drives work that [pauses](super::pause), until it is done or the slice is over.
    pub fn poll<T>(self, work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
        self.poll_while(work, || true)
    }

    /// The same, for work that may have to wait for something.
    pub fn poll_while<T>(
        self,
        mut work: Pin<&mut (impl Future<Output = T> + ?Sized)>,
        can_go_on: impl Fn() -> bool,
    ) -> Option<T> {
        loop {
            match super::pause::resume(work.as_mut()) {
                None if can_go_on() && !self.is_over() => {}
                result => return result,
            }
        }
    }

    /// Calls `batch` with a number of steps to make, until it has an answer or the slice is over.
    /// It is called at least once, so work always advances.
    ///
    /// Reading a clock costs as much as several steps, and steps differ in length a thousandfold,
    /// so batches start small and grow while they stay short. Long ones shrink again.
    pub fn run<T>(self, mut batch: impl FnMut(u64) -> Option<T>) -> Option<T> {
        const SHORT_MILLISECONDS: f64 = 0.5;
        let mut steps = 64;
        let mut before = self.now();
        loop {
            if let Some(answer) = batch(steps) {
                return Some(answer);
            }
            let after = self.now();
            if after >= self.end {
                return None;
            }
            if after - before < SHORT_MILLISECONDS {
                steps = (steps * 2).min(1 << 15);
            } else if after - before > 8.0 * SHORT_MILLISECONDS {
                steps = (steps / 2).max(64);
            }
            before = after;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slice_hands_control_back_when_its_time_is_up() {
        let time = std::cell::Cell::new(0.0);
        let clock = || time.get();
        let answer: Option<()> = Slice::new(&clock, 5.0).run(|_| {
            time.set(time.get() + 1.0);
            None
        });
        assert_eq!((answer, time.get()), (None, 5.0));
    }
}
