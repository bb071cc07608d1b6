//! Dijkstra's algorithm: best-first on g. It takes no heuristic, so its f = g + h is g alone.

use crate::search::evaluator::Priority;
use crate::search::options::OptionKey::{Bidirectional, Diagonal, Order, Ties};
use crate::search::problem::Problem;
use crate::search::solver::{Edges, Guarantee, Solver};
use crate::search::solvers::SolverKind;
use crate::search::square;
use crate::search::stepper::Stepper;
use crate::search::tables::Tables;

pub static DIJKSTRA: Solver = Solver {
    kind: SolverKind::Dijkstra,
    id: "dijkstra",
    name: "Dijkstra",
    options: &[Diagonal, Bidirectional, Ties, Order],
    edges: Edges::Moves,
    guarantee: Guarantee::Cheapest,
    revisits_cells: false,
    start,
};

fn start(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    square::best_first(problem, Priority::G_PLUS_H, tables)
}
