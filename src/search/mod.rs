//! Path-finding: the solvers, the loop that most of them share, and the events that they report.

mod best_first;
mod event;
mod field;
mod heuristic;
mod landmarks;
#[cfg(feature = "app")]
pub mod lesson;
mod options;
mod order;
#[cfg(feature = "app")]
mod overestimates;
mod prepared;
mod problem;
mod rating;
mod regions;
mod route;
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
mod typed;

pub use event::Outcome;
#[cfg(feature = "events")]
pub use event::{Event, Node};
pub use field::FlowField;
pub use heuristic::Heuristic;
pub use options::{OptionKey, Unit};
pub use order::Ties;
pub use run::Search;
#[cfg(feature = "events")]
pub use run::Unread;
pub use searcher::{Path, Searcher};
pub use settings::Settings;
pub use solver::Solver;
pub use typed::SolverKind;
#[cfg(feature = "app")]
pub use {
    best_first::Criterion,
    event::{Advance, Grounds, Known, Meeting, Relaxation, Retreat, Round, Ruling, Stop},
    options::OptionChange,
    overestimates::overestimates,
    solvers::{BFS, Recording, YOURS},
    stepper::Frontier,
};
#[cfg(any(feature = "cli", feature = "app"))]
pub use {
    options::{Options, PLAIN_WEIGHT, Seconds, Weight},
    problem::{Aim, Problem},
    route::Route,
    solver::Guarantee,
    solvers::{ASTAR, DIJKSTRA},
    stepper::Stats,
};
