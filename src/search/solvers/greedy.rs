//! Greedy best-first search: the priority is the estimate alone.

use crate::search::evaluator::Priority;
use crate::search::options::OptionKey::{Bidirectional, Diagonal, Heuristic, Order, Ties};
use crate::search::problem::Problem;
use crate::search::solver::{Edges, Guarantee, Solver};
use crate::search::solvers::SolverKind;
use crate::search::square;
use crate::search::stepper::Stepper;
use crate::search::tables::Tables;

pub static GREEDY: Solver = Solver {
    kind: SolverKind::Greedy,
    id: "greedy",
    name: "Greedy best-first",
    options: &[Heuristic, Diagonal, Bidirectional, Ties, Order],
    edges: Edges::Moves,
    guarantee: Guarantee::AnyPath,
    revisits_cells: false,
    start,
};

fn start(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    square::best_first(problem, Priority { g_factor: 0, h_factor: 1 }, tables)
}
