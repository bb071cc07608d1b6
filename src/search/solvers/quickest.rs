//! Not a solver of its own, and in no menu: jump point search where that can run, and else A*.

use super::astar::ASTAR;
use super::jps::JPS;
use crate::search::options::Weight;
use crate::search::problem::Problem;
use crate::search::solver::Solver;
use crate::search::stepper::Stepper;
use crate::search::tables::Tables;

pub static QUICKEST: Solver = Solver { id: "quickest", start, ..ASTAR };

fn start(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    let Problem { grid, options, .. } = problem;
    let is_even = !grid.has_costs() && grid.lattice().is_none();
    let can_jump = is_even && options.weight == Weight::PLAIN && !options.bidirectional;
    (if can_jump { JPS.start } else { ASTAR.start })(problem, tables)
}
