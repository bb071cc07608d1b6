//! Ways to understand a search. All of them read real runs; nothing here is canned.

mod counterexample;
pub mod differences;

mod cell_records;
mod explain;
mod inspector;
mod metrics;
mod notation;
mod notes;
mod pseudocode;
mod ranking;
mod readout;
mod stack;
mod step_finder;
#[cfg(test)]
mod tests;

use crate::lesson::Figure;
pub use counterexample::Counterexample;
pub use inspector::{Inspector, Note};
pub use metrics::Metrics;
pub use notation::Notation;
pub use notes::Notes;
pub use pseudocode::pseudocode;
pub use ranking::{Rank, rank_solvers};
pub use readout::Readout;
pub use step_finder::StepQuery;
