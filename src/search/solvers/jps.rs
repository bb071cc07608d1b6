//! Jump point search: A* with a successor rule that skips the cells where nothing can change.
//!
//! Open ground has many equally cheap routes. Of those the search follows only the ones that take
//! their diagonal moves first (without diagonals, their vertical moves). Such a route turns
//! another way only beside a wall, at a *forced* move, so the search jumps straight on to the next
//! cell that has one. All of this rests on every open cell costing the same.

#[cfg(feature = "app")]
use crate::search::lesson::{Lesson, SortKey, best_first};
use crate::search::options::OptionKey::{Diagonal, Heuristic, Ties};
use crate::search::solver::{Edges, Guarantee, Solver};
use crate::search::square;

pub static JPS: Solver = Solver {
    id: "jps",
    name: "Jump point search",
    options: &[Heuristic, Diagonal, Ties],
    edges: Edges::Jumps,
    guarantee: Guarantee::Cheapest,
    #[cfg(any(feature = "cli", feature = "app"))]
    caveat: None,
    is_recursive: false,
    #[cfg(feature = "app")]
    lesson: Lesson {
        legend: &[Lesson::VISITED, Lesson::WAITING, ("jump", "Jump")],
        draws_edges: true,
        ..Lesson::with_queue(
            SortKey::F,
            "A* that jumps along straight lines, stopping only where a wall opens a new way.",
            || best_first("with lowest f", "jump point", "new, or cheaper"),
        )
    },
    start: square::by_jumps,
};
