//! Greedy best-first search: the priority is the estimate alone.

#[cfg(feature = "app")]
use crate::search::lesson::{Lesson, SortKey, best_first};
use crate::search::options::OptionKey::{Bidirectional, Diagonal, Heuristic, Order, Ties};
use crate::search::problem::Problem;
use crate::search::rating::Priority;
use crate::search::solver::{Edges, Guarantee, Solver};
use crate::search::square;
use crate::search::stepper::Stepper;
use crate::search::tables::Tables;

pub static GREEDY: Solver = Solver {
    id: "greedy",
    name: "Greedy best-first",
    options: &[Heuristic, Diagonal, Bidirectional, Ties, Order],
    edges: Edges::Moves,
    guarantee: Guarantee::AnyPath,
    #[cfg(any(feature = "cli", feature = "app"))]
    caveat: Some("Greedy search follows the estimate alone, and promises nothing about cost."),
    is_recursive: false,
    #[cfg(feature = "app")]
    lesson: Lesson::with_queue(
        SortKey::H,
        "Takes the cell that looks nearest the goal, whatever it cost to get there.",
        || best_first("with lowest h", "neighbour", "new, or cheaper"),
    ),
    start,
};

fn start(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    square::best_first(problem, Priority { cost: 0, estimate: 1 }, tables)
}
