//! Breadth-first search: every move counts as one, and the queue is first in, first out.

use crate::search::best_first::{Fifo, SearchSide, one_or_both};
#[cfg(feature = "app")]
use crate::search::lesson::{Lesson, SortKey, best_first};
use crate::search::options::OptionKey::{Bidirectional, Diagonal, Order};
use crate::search::problem::Problem;
use crate::search::rating::Priority;
use crate::search::solver::{Edges, Guarantee, Solver};
use crate::search::square::Neighbours;
use crate::search::stepper::Stepper;
use crate::search::tables::Tables;

pub static BFS: Solver = Solver {
    id: "bfs",
    name: "Breadth-first search",
    options: &[Diagonal, Bidirectional, Order],
    edges: Edges::Moves,
    guarantee: Guarantee::FewestMoves,
    #[cfg(any(feature = "cli", feature = "app"))]
    caveat: Some("Breadth-first search counts moves, not what they cost."),
    is_recursive: false,
    #[cfg(feature = "app")]
    lesson: Lesson::with_queue(
        SortKey::Moves,
        "Takes the cell that has waited longest, so it spreads one move at a time.",
        || best_first("queued first", "neighbour", "new"),
    ),
    start,
};

fn start(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    one_or_both(problem, |side| {
        let moves = Neighbours::counting_moves(problem, side, tables);
        SearchSide::new(problem, side, Priority::COST, Fifo::default(), moves, tables)
    })
}
