//! Breadth-first search: every move counts as one, and the queue is first in, first out.

use crate::board::End;
use crate::search::best_first::{Fifo, SearchSide, bidirectional};
use crate::search::evaluator::Priority;
use crate::search::options::OptionKey::{Bidirectional, Diagonal, Order};
use crate::search::problem::Problem;
use crate::search::solver::{Edges, Guarantee, Solver};
use crate::search::solvers::SolverKind;
use crate::search::square::{AnyQueue, Neighbours};
use crate::search::stepper::{Stepper, erase};
use crate::search::tables::Tables;

pub static BFS: Solver = Solver {
    kind: SolverKind::Bfs,
    id: "bfs",
    name: "Breadth-first search",
    options: &[Diagonal, Bidirectional, Order],
    edges: Edges::Moves,
    guarantee: Guarantee::FewestMoves,
    revisits_cells: false,
    start,
};

fn start(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    if problem.options.bidirectional {
        let sides = [End::Start, End::Goal].map(|side| {
            let queue = AnyQueue::Fifo(Fifo::default());
            let moves = Neighbours::counting_moves(problem, side, tables);
            SearchSide::new(problem, side, Priority::G_ONLY, queue, moves, tables)
        });
        return bidirectional(problem, sides);
    }
    let moves = Neighbours::counting_moves(problem, End::Start, tables);
    erase(SearchSide::new(problem, End::Start, Priority::G_ONLY, Fifo::default(), moves, tables))
}
