//! Not a solver of its own, and in no menu: jump point search where that can run, and else A*.

use super::SolverKind;
use super::astar::ASTAR;
use super::jps::JPS;
use crate::search::heuristic::Heuristic;
use crate::search::options::Weight;
use crate::search::problem::Problem;
use crate::search::solver::Solver;
use crate::search::stepper::Stepper;
use crate::search::tables::Tables;

pub static QUICKEST: Solver = Solver { kind: SolverKind::Quickest, id: "quickest", start, ..ASTAR };

/// An estimate looks at every goal. With more than this many, it takes more time than it saves.
const MOST_GOALS_TO_ESTIMATE: usize = 4;

fn start(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    let Problem { grid, options, goals, .. } = problem;
    let is_even = !grid.has_costs() && grid.lattice().is_none();
    let can_jump = is_even && options.weight == Weight::PLAIN && !options.bidirectional;
    let start = if can_jump { JPS.start } else { ASTAR.start };
    if !problem.is_consistent || goals.others().len() < MOST_GOALS_TO_ESTIMATE {
        return start(problem, tables);
    }
    let mut blind = Problem { landmarks: None, ..problem.clone() };
    blind.options.heuristic = Heuristic::Zero;
    start(&blind, tables)
}

#[cfg(test)]
mod tests {
    use crate::testing::open;
    use crate::{Search, Settings, SolverKind};

    #[test]
    fn it_jumps_where_it_can_and_makes_no_estimate_for_many_goals() {
        for (link, like) in [
            ("maze=caves", SolverKind::Jps),
            ("maze=terrain", SolverKind::AStar),
            ("maze=terrain&goals=30,1;30,2;30,3;30,4;30,5", SolverKind::Dijkstra),
        ] {
            let expanded = |kind| {
                let mut search =
                    Search::new(&open(link).board, &Settings::default().with_solver(kind)).unwrap();
                search.run(u64::MAX);
                search.expanded()
            };
            assert_eq!(expanded(SolverKind::Quickest), expanded(like), "{link}");
        }
    }
}
