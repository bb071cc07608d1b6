//! A*: best-first on f = g + weight × h. `best_first/mod.rs` holds the loop.

use crate::search::evaluator::Priority;
use crate::search::options::OptionKey::{Bidirectional, Diagonal, Heuristic, Order, Ties, Weight};
use crate::search::problem::Problem;
use crate::search::solver::{Edges, Guarantee, Solver};
use crate::search::solvers::SolverKind;
use crate::search::square;
use crate::search::stepper::Stepper;
use crate::search::tables::Tables;

pub static ASTAR: Solver = Solver {
    kind: SolverKind::AStar,
    id: "astar",
    name: "A*",
    options: &[Heuristic, Weight, Diagonal, Bidirectional, Ties, Order],
    edges: Edges::Moves,
    guarantee: Guarantee::Cheapest,
    revisits_cells: false,
    start,
};

fn start(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    square::best_first(problem, Priority::weighted(problem.options.weight), tables)
}
