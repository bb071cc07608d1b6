//! What a replay needs of a search or a generation.

use super::Journal;

/// A run that can be made again, step by step.
pub trait Script {
    /// The number of steps in the whole run.
    fn length(&self) -> u64;

    /// The last step before `step` from which the run can start again, or 0.
    fn checkpoint_before(&self, step: u64) -> u64;

    /// Starts again from the checkpoint before `step`, and resets the journal to that moment.
    fn restart_before(&mut self, step: u64, journal: &mut Journal);

    /// Makes the next step, setting marks in the journal. Returns whether it expanded a cell.
    fn step(&mut self, journal: &mut Journal) -> bool;
}
