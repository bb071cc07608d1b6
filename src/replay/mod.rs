//! The state of a search or a generation at any step, in bounded memory.
//!
//! The stepper runs again with a listener that marks cells on a [`Tape`]. Steps still on the tape
//! are reached by winding it. Any other is reached by running the deterministic stepper from its
//! last checkpoint, or from step 0. Either way the marks are the same.

mod generation;

mod search;
mod tape;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

pub use generation::GenerationScript;

pub use search::SearchScript;
pub use tape::Tape;

use crate::board::Layout;
use crate::work::Slice;

/// Enough changes for a search that queues and expands every cell of the largest board: 68 MB.
pub const JOURNAL_BUDGET: usize = 8_500_000;

/// A run that can be made again, step by step.
pub trait Script {
    /// The number of steps in the whole run.
    fn length(&self) -> u64;

    /// The last step before `step` from which the run can start again, or 0.
    fn checkpoint_before(&self, step: u64) -> u64;

    /// Starts again from there, and resets the tape to that moment.
    fn restart_before(&mut self, step: u64, tape: &mut Tape);

    /// Makes the next step, marking the tape. Returns whether it expanded a cell.
    fn step(&mut self, tape: &mut Tape) -> bool;
}

pub struct Replay<S> {
    script: S,
    tape: Tape,
}

impl<S: Script> Replay<S> {
    pub fn new(mut script: S, layout: &Layout, budget: usize) -> Self {
        let mut tape = Tape::new(layout, budget);
        script.restart_before(0, &mut tape);
        Self { script, tape }
    }

    /// Moves towards `target`, or the end if that is sooner. Returns whether it got there.
    pub fn seek(&mut self, target: u64, slice: Slice) -> bool {
        let target = target.min(self.length());
        if !self.tape.holds(target) || self.script.checkpoint_before(target) > self.tape.last() {
            self.script.restart_before(target, &mut self.tape);
        }
        let arrived = slice.run(|steps| {
            for _ in 0..steps {
                match self.tape.step().cmp(&target) {
                    Ordering::Equal => return Some(()),
                    Ordering::Greater => self.tape.back(),
                    Ordering::Less if self.tape.step() < self.tape.last() => self.tape.forward(),
                    Ordering::Less => self.tape.record(|tape| self.script.step(tape)),
                }
            }
            None
        });
        arrived.is_some()
    }

    pub fn length(&self) -> u64 {
        self.script.length()
    }

    pub fn is_at_end(&self) -> bool {
        self.tape.step() == self.length()
    }

    pub fn script(&self) -> &S {
        &self.script
    }

    pub fn tape(&self) -> &Tape {
        &self.tape
    }

    pub fn take_damage(&mut self) -> Option<std::ops::RangeInclusive<u32>> {
        self.tape.take_damage()
    }
}
