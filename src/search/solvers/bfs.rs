//! Breadth-first search: every move counts as one, and the queue is first in, first out.

use crate::search::best_first::{Fifo, SearchSide, one_or_both};
use crate::search::options::OptionKey::{Bidirectional, Diagonal, Order};
use crate::search::problem::Problem;
use crate::search::rating::Priority;
use crate::search::solver::{Edges, Guarantee, Solver};
use crate::search::solvers::SolverKind;
use crate::search::square::Neighbours;
use crate::search::stepper::Stepper;
use crate::search::tables::Tables;

pub static BFS: Solver = Solver {
    kind: SolverKind::Bfs,
    id: "bfs",
    name: "Breadth-first search",
    options: &[Diagonal, Bidirectional, Order],
    edges: Edges::Moves,
    guarantee: Guarantee::FewestMoves,
    is_recursive: false,
    start,
};

fn start(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    one_or_both(problem, |side| {
        let moves = Neighbours::counting_moves(problem, side, tables);
        SearchSide::new(problem, side, Priority::COST, Fifo::default(), moves, tables)
    })
}
