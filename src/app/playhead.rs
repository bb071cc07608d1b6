//! Which step of a timeline is wanted, and how that moves with time.

use crate::scene::{Moment, Speed};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Motion {
    #[default]
    Paused,
    Forward,
    Backward,
}

#[derive(Default)]
pub struct Playhead {
    /// The step wanted, or [`Moment::END`] for the last.
    pub target: u64,
    pub motion: Motion,
    /// Whether that step is on screen.
    pub arrived: bool,
    /// The time up to which steps have been paid out, while in motion.
    paid_until: Option<f64>,
}

impl Playhead {
    pub fn at(target: u64) -> Self {
        Self { target, ..Self::default() }
    }

    pub fn moving(motion: Motion, target: u64) -> Self {
        Self { motion, ..Self::at(target) }
    }

    pub fn playing() -> Self {
        Self::moving(Motion::Forward, 0)
    }

    /// Moves the target by the steps that have fallen due. Browsers delay timers, so that follows
    /// from the time that has passed, not from the number of ticks.
    pub fn advance(&mut self, now: f64, length: u64, speed: Speed) {
        // Longer than this, and the tab was hidden: it goes on from where it was.
        const LONGEST_GAP_MILLISECONDS: f64 = 1500.0;
        if self.motion != Motion::Paused && self.arrived {
            let since = self.paid_until.unwrap_or(now).max(now - LONGEST_GAP_MILLISECONDS);
            let rate = speed.rate(length) / 1e3;
            let due = if rate.is_finite() { ((now - since) * rate) as u64 } else { length };
            self.paid_until = Some(since + due as f64 / rate);
            let step = self.target.min(length);
            if self.motion == Motion::Forward {
                self.target = step.saturating_add(due);
            } else {
                self.target = step.saturating_sub(due);
                if self.target == 0 {
                    *self = Self::at(0);
                }
            }
        }
        if self.target >= length && self.motion != Motion::Backward {
            *self = Self::at(Moment::END);
        }
    }
}
