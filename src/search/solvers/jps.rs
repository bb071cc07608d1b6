//! Jump point search: A* with a successor rule that skips the cells where nothing can change.
//!
//! Open ground has many equally cheap routes. Of those the search follows only the ones that take
//! their diagonal moves first (without diagonals, their vertical moves). Such a route leaves that
//! pattern only beside a wall, at a *forced* move, so the search jumps straight on to the next cell
//! that has one. All of this rests on every open cell costing the same.

use crate::search::options::OptionKey::{Diagonal, Heuristic, Ties};
use crate::search::solver::{Edges, Guarantee, Solver};
use crate::search::solvers::SolverKind;
use crate::search::square;

pub static JPS: Solver = Solver {
    kind: SolverKind::Jps,
    id: "jps",
    name: "Jump point search",
    options: &[Heuristic, Diagonal, Ties],
    edges: Edges::Jumps,
    guarantee: Guarantee::Cheapest,
    revisits_cells: false,
    start: square::by_jumps,
};
