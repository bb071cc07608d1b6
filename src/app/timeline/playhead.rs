//! Which step of a timeline is wanted, and how that moves with time.

use super::TimeScale;
use crate::scene::{Speed, Step};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Paused,
    Forward,
    Backward,
}

pub struct Playhead {
    pub target: Step,
    pub motion: Motion,
    /// Whether the target step is on screen.
    pub arrived: bool,
    /// While in motion, the time up to which the target has been advanced.
    advanced_until: Option<f64>,
    /// The seconds that the whole timeline is to take, whatever the speed.
    duration: Option<f64>,
}

impl Default for Playhead {
    fn default() -> Self {
        Self { arrived: true, ..Self::at(Step::At(0)) }
    }
}

impl Playhead {
    pub fn at(target: Step) -> Self {
        Self::moving(Motion::Paused, target)
    }

    pub fn moving(motion: Motion, target: Step) -> Self {
        Self { target, motion, arrived: false, advanced_until: None, duration: None }
    }

    pub fn playing() -> Self {
        Self::moving(Motion::Forward, Step::At(0))
    }

    pub fn lasting(self, seconds: Option<f64>) -> Self {
        Self { duration: seconds, ..self }
    }

    /// Moves the target by the steps that have fallen due. Browsers delay timers, so that follows
    /// from the time that has passed, not from the number of ticks.
    pub fn advance(&mut self, now: f64, scale: TimeScale, speed: Speed) {
        // After a longer gap the tab was hidden, and playback goes on from where it was.
        const LONGEST_GAP_MILLISECONDS: f64 = 1500.0;
        let length = scale.length();
        // These two speeds promise every step.
        let scale = if matches!(speed, Speed::Crawl | Speed::Walk) {
            TimeScale::even(length)
        } else {
            scale
        };
        if self.motion != Motion::Paused && self.arrived {
            let positions = scale.last_position();
            let since = self.advanced_until.unwrap_or(now).max(now - LONGEST_GAP_MILLISECONDS);
            let per_second = self
                .duration
                .map_or(speed.steps_per_second(positions), |seconds| positions as f64 / seconds);
            let rate = per_second / 1e3;
            let due = if rate.is_finite() { ((now - since) * rate) as u64 } else { positions };
            self.advanced_until = Some(since + due as f64 / rate);
            let position = scale.position(self.target.clamped_to(length));
            if self.motion == Motion::Forward {
                self.target = Step::At(scale.step(position.saturating_add(due)));
            } else {
                self.target = Step::At(scale.step(position.saturating_sub(due)));
                if due >= position {
                    *self = Self::at(self.target);
                }
            }
        }
        if self.target.clamped_to(length) == length && self.motion != Motion::Backward {
            *self = Self::at(Step::End);
        }
    }
}
