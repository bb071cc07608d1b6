//! How the steps of a timeline are spread along its slider, and through its playback.

/// A position is a step, as far as the `knee`. From there each stands for `stride` steps, so that a
/// run of millions of steps leaves room for the short ones beside it.
#[derive(Debug, Clone, Copy)]
pub struct TimeScale {
    knee: u64,
    stride: u64,
    length: u64,
}

impl TimeScale {
    /// The fewest positions past the knee.
    const SHORTEST_TAIL: u64 = 20;

    /// A position for every step.
    pub fn even(length: u64) -> Self {
        Self { knee: length, stride: 1, length }
    }

    /// A scale on which the steps after `knee` take about a quarter of the positions, at most.
    pub fn bent_at(knee: u64, length: u64) -> Self {
        let tail = (knee / 3).max(Self::SHORTEST_TAIL);
        Self { knee, stride: (length - knee).div_ceil(tail).max(1), length }
    }

    pub fn position(self, step: u64) -> u64 {
        step.min(self.knee) + step.saturating_sub(self.knee).div_ceil(self.stride)
    }

    pub fn step(self, position: u64) -> u64 {
        let past_knee = position.saturating_sub(self.knee).saturating_mul(self.stride);
        position.min(self.knee).saturating_add(past_knee).min(self.length)
    }

    pub fn length(self) -> u64 {
        self.length
    }

    pub fn last_position(self) -> u64 {
        self.position(self.length)
    }
}
