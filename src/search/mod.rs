//! Path-finding: the solvers, the loop that most of them share, and the events that they report.

mod best_first;
mod event;
mod heuristic;
#[cfg(feature = "web")]
pub mod lesson;
mod options;
mod order;
#[cfg(feature = "web")]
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
mod targets;
#[cfg(test)]
pub mod tests;

pub use event::Outcome;
pub use options::OptionKey;
pub use run::Search;
pub use searcher::Searcher;
pub use settings::Settings;
pub use solver::Solver;
#[cfg(feature = "web")]
pub use {
    best_first::Criterion,
    event::{Advance, Grounds, Known, Meeting, Relaxation, Retreat, Round, Ruling, Stop},
    options::{OptionChange, Seconds},
    order::Ties,
    overestimates::Overestimates,
    solvers::BFS,
    stepper::Frontier,
};
#[cfg(any(feature = "cli", feature = "web"))]
pub use {
    event::{Event, Node},
    heuristic::Heuristic,
    options::{Options, PLAIN_WEIGHT, Weight},
    run::Route,
    solver::Guarantee,
    solvers::{ASTAR, DIJKSTRA},
    stepper::Stats,
};
