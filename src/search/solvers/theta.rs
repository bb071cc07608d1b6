//! Theta*: A* whose paths run at any angle. It takes the moves of `no-corners`, but reaches a
//! neighbour straight from the expanded cell's parent whenever the two can see each other.
//!
//! A shortcut is never longer than the moves that it replaces, so neither is the path. But only a
//! parent is tried, so a shorter path at any angle may exist.

use crate::board::End;
use crate::search::best_first::{Heap, SearchSide};
use crate::search::evaluator::Priority;
use crate::search::options::OptionKey::Ties;
use crate::search::problem::Problem;
use crate::search::solver::{Edges, Guarantee, Solver};
use crate::search::solvers::SolverKind;
use crate::search::square::Sightlines;
use crate::search::stepper::{Stepper, erase};
use crate::search::tables::Tables;

pub static THETA: Solver = Solver {
    kind: SolverKind::Theta,
    id: "theta",
    name: "Theta*",
    options: &[Ties],
    edges: Edges::Sightlines,
    guarantee: Guarantee::NoLonger,
    revisits_cells: false,
    start,
};

fn start(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    let queue = Heap::new(problem.options.ties);
    let lines = Sightlines::new(problem, tables);
    erase(SearchSide::new(problem, End::Start, Priority::G_PLUS_H, queue, lines, tables))
}
