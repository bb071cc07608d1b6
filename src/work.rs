//! What all stepwise work shares: listeners, time slices and checkpoints.

/// Hears what an algorithm does. `()` hears nothing, and compiles away.
pub trait Listener<Event> {
    fn hear(&mut self, event: Event);
}

impl<Event> Listener<Event> for () {
    #[inline]
    fn hear(&mut self, _: Event) {}
}

impl<Event> Listener<Event> for Vec<Event> {
    fn hear(&mut self, event: Event) {
        self.push(event);
    }
}

impl<Event> Listener<Event> for &mut dyn Listener<Event> {
    fn hear(&mut self, event: Event) {
        (**self).hear(event);
    }
}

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

    /// Calls `batch` with a number of steps to make, until it has an answer or the slice is over.
    /// It is called at least once, so work always advances.
    ///
    /// Reading a clock costs as much as several steps, and steps differ in length a thousandfold,
    /// so batches start small and grow while they stay short.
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
            }
            before = after;
        }
    }
}

/// A saved moment of a stepper `T`, from which any number of copies can go on.
pub struct Snapshot<T> {
    pub bytes: usize,
    pub resume: Box<dyn Fn() -> T>,
}

impl<T: 'static> Snapshot<T> {
    pub fn map<U>(self, wrap: impl Fn(T) -> U + 'static) -> Snapshot<U> {
        Snapshot { bytes: self.bytes, resume: Box::new(move || wrap((self.resume)())) }
    }
}

/// Snapshots spread over a run of unknown length, in bounded memory: whenever they outgrow their
/// budget, every second one is dropped and the spacing doubles.
pub struct Checkpoints<T> {
    saved: Vec<(u64, Snapshot<T>)>,
    bytes: usize,
    spacing: u64,
}

impl<T> Default for Checkpoints<T> {
    fn default() -> Self {
        Self { saved: Vec::new(), bytes: 0, spacing: 1 << 15 }
    }
}

impl<T> Checkpoints<T> {
    const BUDGET_BYTES: usize = 32 << 20;
    const MOST: usize = 8192;

    /// Takes a snapshot at `step`, if one is due and the stepper can give one.
    pub fn offer(&mut self, step: u64, take: impl FnOnce() -> Option<Snapshot<T>>) {
        let last = self.saved.last().map_or(0, |(step, _)| *step);
        if step - last < self.spacing {
            return;
        }
        let Some(snapshot) = take() else { return };
        self.bytes += snapshot.bytes;
        self.saved.push((step, snapshot));
        while self.bytes > Self::BUDGET_BYTES || self.saved.len() > Self::MOST {
            let mut keep = true;
            self.saved.retain(|_| {
                keep = !keep;
                keep
            });
            self.bytes = self.saved.iter().map(|(_, snapshot)| snapshot.bytes).sum();
            self.spacing = self.spacing.saturating_mul(2);
        }
    }

    /// The step of the last checkpoint strictly before `step`, or 0.
    pub fn step_before(&self, step: u64) -> u64 {
        self.before(step).map_or(0, |(saved, _)| *saved)
    }

    /// The stepper as it was at that checkpoint.
    pub fn resume_before(&self, step: u64) -> Option<T> {
        self.before(step).map(|(_, snapshot)| (snapshot.resume)())
    }

    fn before(&self, step: u64) -> Option<&(u64, Snapshot<T>)> {
        self.saved[..self.saved.partition_point(|(saved, _)| *saved < step)].last()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn checkpoints_stay_in_budget_and_cover_the_whole_run() {
        const STEPS: u64 = 1 << 32;
        let mut checkpoints = Checkpoints::default();
        for step in (0..STEPS).step_by(1 << 15) {
            let snapshot = Snapshot { bytes: 1 << 20, resume: Box::new(move || step) };
            checkpoints.offer(step, || Some(snapshot));
            assert!(checkpoints.bytes <= Checkpoints::<u64>::BUDGET_BYTES);
        }
        for tenth in 1..=10 {
            let wanted = STEPS / 10 * tenth;
            let (step, snapshot) = checkpoints.before(wanted).unwrap();
            assert!(*step < wanted && wanted - step < STEPS / 8);
            assert_eq!((snapshot.resume)(), *step);
        }
    }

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
