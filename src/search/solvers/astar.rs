//! A*: best-first on f = g + weight × h. `best_first/mod.rs` holds the loop.

#[cfg(feature = "app")]
use crate::search::lesson::{Lesson, SortKey, best_first};
use crate::search::options::OptionKey::{Bidirectional, Diagonal, Heuristic, Order, Ties, Weight};
use crate::search::problem::Problem;
use crate::search::rating::Priority;
use crate::search::solver::{Edges, Guarantee, Solver};
use crate::search::square;
use crate::search::stepper::Stepper;
use crate::search::tables::Tables;

pub static ASTAR: Solver = Solver {
    id: "astar",
    name: "A*",
    options: &[Heuristic, Weight, Diagonal, Bidirectional, Ties, Order],
    edges: Edges::Moves,
    guarantee: Guarantee::Cheapest,
    #[cfg(any(feature = "cli", feature = "app"))]
    caveat: None,
    is_recursive: false,
    #[cfg(feature = "app")]
    lesson: Lesson::with_queue(
        SortKey::F,
        "Takes the cell with the lowest cost so far plus estimate to the goal.",
        || best_first("with lowest f", "neighbour", "new, or cheaper"),
    ),
    start,
};

fn start(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    square::best_first(problem, Priority::weighted(problem.options.weight), tables)
}
