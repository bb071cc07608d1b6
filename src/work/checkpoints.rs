//! Saved moments of a long run, to start again from.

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
}
