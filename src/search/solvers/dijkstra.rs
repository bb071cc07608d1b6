//! Dijkstra's algorithm: best-first on g. It takes no heuristic, so its f = g + h is g alone.

#[cfg(feature = "app")]
use crate::search::lesson::{Lesson, SortKey, best_first};
use crate::search::options::OptionKey::{Bidirectional, Diagonal, Order, Ties};
use crate::search::problem::Problem;
use crate::search::rating::Priority;
use crate::search::solver::{Edges, Guarantee, Solver};
use crate::search::square;
use crate::search::stepper::Stepper;
use crate::search::tables::Tables;

pub static DIJKSTRA: Solver = Solver {
    id: "dijkstra",
    name: "Dijkstra",
    options: &[Diagonal, Bidirectional, Ties, Order],
    edges: Edges::Moves,
    guarantee: Guarantee::Cheapest,
    #[cfg(any(feature = "cli", feature = "app"))]
    caveat: None,
    is_recursive: false,
    #[cfg(feature = "app")]
    lesson: Lesson::with_queue(
        SortKey::G,
        "Takes the cell with the lowest cost so far, so it spreads evenly by cost.",
        || best_first("with lowest g", "neighbour", "new, or cheaper"),
    ),
    start,
};

fn start(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    square::best_first(problem, Priority::PLAIN, tables)
}
