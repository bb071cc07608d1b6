//! A search run to its end unseen: timed, held to its time limit, and checked.

mod batch;
mod only_route;
mod reference;
mod report;
mod run;
pub mod small_board;
#[cfg(test)]
mod tests;
pub mod trace;
mod verdict;

pub use batch::{mean_milliseconds, run_queries};
pub use reference::{Optimum, cheapest_route, optimum};
pub use report::{QueryResult, Report};
pub use run::Trial;
pub use verdict::{Fix, Tone, Verdict};
