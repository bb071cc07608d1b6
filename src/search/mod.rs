//! Path-finding: the solvers, the loop that most of them share, and the events that they report.

mod best_first;
mod evaluator;
mod event;
mod field;
mod heuristic;
mod landmarks;
mod nearest;
mod options;
mod order;
mod overestimates;
mod prepared;
mod problem;
mod query;
mod range;
mod regions;
mod ring;
mod route;
mod run;
mod searcher;
mod settings;
mod solver;
mod solvers;
mod spread;
mod square;
mod stepper;
mod straight;
mod tables;
mod target_tree;
mod targets;
#[cfg(test)]
pub mod tests;
mod working_copy;

pub use best_first::StoppingRule;
pub use event::{
    Event, JoinReason, Known, Meeting, Node, Outcome, PopReason, PushReason, Relaxation,
    RelaxationResult, Round, Stop,
};
pub use field::FlowField;
pub use heuristic::Heuristic;
pub use options::{Budget, OptionChange, OptionKey, Options, PLAIN_WEIGHT, Seconds, Unit, Weight};
pub use order::Ties;
pub use overestimates::overestimates;
pub use problem::{Aim, Problem};
pub use range::{MovementRange, Reached};
pub use route::Route;
pub use run::{Search, Unread};
pub use searcher::{Blocking, Path, Searcher};
pub use settings::Settings;
pub use solver::{Guarantee, Solver};
pub use solvers::{ASTAR, BFS, DIJKSTRA, Recording, SolverKind, YOURS};
pub use stepper::{Frontier, Stats};
