//! The solvers, a file each. Menus, links, the command and the tests all read the list here.

mod astar;
mod bfs;
mod dead_end_fill;
mod dfs;
mod dijkstra;
mod flow;
mod greedy;
mod ida;
mod jps;
mod quickest;
mod theta;
mod tremaux;
mod walk;
mod wall_follower;
mod yours;

pub use astar::ASTAR;
pub use bfs::BFS;
pub use dijkstra::DIJKSTRA;
pub use flow::FLOW;
pub use quickest::{MOST_GOALS_TO_ESTIMATE, QUICKEST};
pub use yours::{Recording, YOURS};

use super::solver::Solver;
use crate::options::Choice;

/// Declares [`SolverKind`] and the menu of solvers, from rows of `Kind = path::to::ROW`.
macro_rules! solvers {
    ($($(#[$doc:meta])* $kind:ident = $row:path,)+) => {
        /// The algorithm of a search. The manual's page on algorithms says what each guarantees.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum SolverKind {
            /// Jump point search where the board and the settings allow it, and else A*. With many
            /// goals it does without an estimate.
            Quickest,
            $($(#[$doc])* $kind,)+
        }

        impl SolverKind {
            pub(super) fn row(self) -> &'static Solver {
                match self {
                    Self::Quickest => &quickest::QUICKEST,
                    $(Self::$kind => &$row,)+
                }
            }
        }

        const MENU: &[&Solver] = &[$(&$row),+];
    };
}

solvers! {
    /// A*.
    AStar = astar::ASTAR,
    /// Dijkstra's algorithm.
    Dijkstra = dijkstra::DIJKSTRA,
    /// Breadth-first search, which finds the fewest moves.
    Bfs = bfs::BFS,
    /// Depth-first search.
    Dfs = dfs::DFS,
    /// Greedy best-first search.
    Greedy = greedy::GREEDY,
    /// Iterative-deepening A*.
    Ida = ida::IDA,
    /// Jump point search, for squares that all cost the same.
    Jps = jps::JPS,
    /// Theta*, for such squares too. Its path runs at any angle, and lists only its corners.
    Theta = theta::THETA,
    /// A search of the whole board from the goals. To keep what it learns, use
    /// [`Searcher::flow_field`](crate::Searcher::flow_field).
    Flow = flow::FLOW,
    /// A hand on the wall, which may give up where there are loops.
    WallFollower = wall_follower::WALL_FOLLOWER,
    /// Trémaux's method of chalking passages.
    Tremaux = tremaux::TREMAUX,
    /// Dead-end filling.
    DeadEndFill = dead_end_fill::DEAD_END_FILL,
}

impl Choice for &'static Solver {
    const KEY: &'static str = "solver";
    const ALL: &'static [Self] = MENU;

    fn id(self) -> &'static str {
        self.id
    }

    fn label(self) -> &'static str {
        self.name
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::typescript_union;

    #[test]
    fn every_row_has_the_kind_that_leads_to_it() {
        for &solver in MENU {
            assert_eq!(solver.kind.row(), solver);
            assert_eq!(format!("{:?}", solver.kind).to_lowercase(), solver.id.replace('-', ""));
        }
    }

    #[test]
    fn the_npm_package_names_the_same_solvers() {
        let ids: Vec<_> = MENU.iter().map(|solver| solver.id).collect();
        assert_eq!(typescript_union("solver"), ids);
    }
}
