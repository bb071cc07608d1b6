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
#[cfg(feature = "app")]
mod yours;

pub use astar::ASTAR;
#[cfg(feature = "app")]
pub use bfs::BFS;
#[cfg(any(feature = "cli", feature = "app"))]
pub use dijkstra::DIJKSTRA;
pub use flow::FLOW;
pub use quickest::QUICKEST;
#[cfg(feature = "app")]
pub use yours::{Recording, YOURS};

use super::solver::Solver;
use crate::options::Choice;

impl Choice for &'static Solver {
    const KEY: &'static str = "solver";
    const ALL: &'static [Self] = &[
        &astar::ASTAR,
        &dijkstra::DIJKSTRA,
        &bfs::BFS,
        &dfs::DFS,
        &greedy::GREEDY,
        &ida::IDA,
        &jps::JPS,
        &theta::THETA,
        &flow::FLOW,
        &wall_follower::WALL_FOLLOWER,
        &tremaux::TREMAUX,
        &dead_end_fill::DEAD_END_FILL,
    ];

    fn id(self) -> &'static str {
        self.id
    }

    #[cfg(any(feature = "cli", feature = "app"))]
    fn label(self) -> &'static str {
        self.name
    }
}
