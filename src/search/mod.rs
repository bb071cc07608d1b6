//! Path-finding: the solvers, the loop that most of them share, and the events that they report.

mod best_first;
mod event;
mod heuristic;
pub mod lesson;
mod options;
mod order;
mod overestimates;
mod rating;
mod run;
mod searcher;
mod settings;
mod solver;
mod solvers;
mod square;
mod stepper;
mod tables;
#[cfg(test)]
pub mod tests;

pub use best_first::Criterion;
pub use event::{
    Advance, Event, Grounds, Known, Meeting, Node, Outcome, Relaxation, Retreat, Round, Ruling,
    Stop,
};
pub use heuristic::Heuristic;
pub use options::{OptionChange, OptionKey, Options, PLAIN_WEIGHT, Seconds, Weight};
pub use order::Ties;
pub use overestimates::Overestimates;
pub use run::{Route, Search};
pub use searcher::Searcher;
pub use settings::Settings;
pub use solver::{Guarantee, Solver};
pub use solvers::{ASTAR, BFS, DIJKSTRA};
pub use stepper::{Frontier, Stats};
