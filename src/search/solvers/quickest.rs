//! Jump point search where it can run, and else A*. No menu lists this solver.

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

/// With more goals than this, estimating takes more time than it saves. The cells round one goal are
/// no more.
pub const MOST_GOALS_TO_ESTIMATE: usize = 8;

fn start(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    let Problem { grid, options, goals, .. } = problem;
    let has_even_squares = !grid.has_costs() && grid.lattice().is_none();
    let can_jump = has_even_squares && options.weight == Weight::PLAIN && !options.bidirectional;
    let start = if can_jump { JPS.start } else { ASTAR.start };
    if !problem.is_consistent || goals.others().len() < MOST_GOALS_TO_ESTIMATE {
        return start(problem, tables);
    }
    let mut uninformed = Problem { landmarks: None, ..problem.clone() };
    uninformed.options.heuristic = Heuristic::Zero;
    start(&uninformed, tables)
}

#[cfg(test)]
mod tests {
    use crate::testing::open;
    use crate::{Search, Settings, SolverKind};

    #[test]
    fn it_jumps_where_it_can_and_makes_no_estimate_for_many_goals() {
        for (link, expected) in [
            ("maze=caves", SolverKind::Jps),
            ("maze=terrain", SolverKind::AStar),
            (
                "maze=terrain&goals=30,1;30,2;30,3;30,4;30,5;30,6;30,7;30,8;30,9",
                SolverKind::Dijkstra,
            ),
        ] {
            let expanded = |kind| {
                let mut search =
                    Search::new(&open(link).board, &Settings::default().with_solver(kind)).unwrap();
                search.run(u64::MAX);
                search.expanded()
            };
            assert_eq!(expanded(SolverKind::Quickest), expanded(expected), "{link}");
        }
    }
}
