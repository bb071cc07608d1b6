//! The state of a search or a generation at any step, in bounded memory.
//!
//! The stepper runs again with a listener that marks cells in a [`Journal`]. Steps still in the
//! journal are reached by undoing or redoing its changes. Any other step is reached by running the
//! deterministic stepper from its last checkpoint, or from step 0. Either way the marks are the
//! same.

#[cfg(feature = "app")]
mod generation;
mod illustration;
mod journal;
mod run;
mod script;
mod search;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::ops::RangeInclusive;

#[cfg(feature = "app")]
pub use generation::GenerationScript;
pub use journal::Journal;
pub use run::ComputedRun;
pub use script::Script;
pub use search::SearchScript;

use crate::board::Layout;
use crate::work::Slice;

/// Enough changes for a search that queues and expands every cell of the largest board: 68 MB.
pub const JOURNAL_BUDGET: usize = 8_500_000;

pub struct Replay<S> {
    script: S,
    journal: Journal,
}

impl<S: Script> Replay<S> {
    pub fn new(mut script: S, layout: &Layout, budget: usize) -> Self {
        let mut journal = Journal::new(layout, budget);
        script.restart_before(0, &mut journal);
        Self { script, journal }
    }

    /// Moves towards `target`, or the end if that is sooner. Returns whether it got there.
    pub fn seek(&mut self, target: u64, slice: Slice) -> bool {
        let target = target.min(self.length());
        if !self.journal.still_has(target)
            || self.script.checkpoint_before(target) > self.journal.last()
        {
            self.script.restart_before(target, &mut self.journal);
        }
        let arrived = slice.run(|steps| {
            for _ in 0..steps {
                match self.journal.step().cmp(&target) {
                    Ordering::Equal => return Some(()),
                    Ordering::Greater => self.journal.undo_step(),
                    Ordering::Less if self.journal.step() < self.journal.last() => {
                        self.journal.redo_step();
                    }
                    Ordering::Less => self.journal.record(|journal| self.script.step(journal)),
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
        self.journal.step() == self.length()
    }

    pub fn script(&self) -> &S {
        &self.script
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn take_damage(&mut self) -> Option<RangeInclusive<u32>> {
        self.journal.take_damage()
    }
}
