//! Ways to understand a search. All of them read real runs; nothing here is canned.

mod counterexample;
pub mod differences;
pub mod examples;
mod explain;
mod inspector;
mod ledger;
mod moments;
mod notation;
mod ranking;
mod readout;
#[cfg(test)]
mod tests;
pub mod trace;

pub use counterexample::{Counterexample, Hunt};
pub use inspector::{Inspector, Note};
pub use moments::Lookout;
pub use notation::{Figure, Notation};
pub use ranking::Ranking;
pub use readout::Table;
