//! Theta*: A* whose paths run at any angle. It takes the moves of `no-corners`, but reaches a
//! neighbour straight from the expanded cell's parent whenever the two can see each other.
//!
//! A shortcut is never longer than the moves that it replaces, so neither is the path. But only a
//! parent is tried, so a shorter path at any angle may exist.

use crate::board::End;
use crate::search::best_first::{Heap, SearchSide};
#[cfg(feature = "app")]
use crate::search::lesson::{Lesson, SortKey, Statement::Each, best_first};
use crate::search::options::OptionKey::Ties;
use crate::search::problem::Problem;
use crate::search::rating::Priority;
use crate::search::solver::{Edges, Guarantee, Solver};
use crate::search::square::Sightlines;
use crate::search::stepper::{Stepper, erase};
use crate::search::tables::Tables;

pub static THETA: Solver = Solver {
    id: "theta",
    name: "Theta*",
    options: &[Ties],
    edges: Edges::Sightlines,
    guarantee: Guarantee::NoLonger,
    #[cfg(any(feature = "cli", feature = "app"))]
    caveat: None,
    is_recursive: false,
    #[cfg(feature = "app")]
    lesson: Lesson::with_queue(
        SortKey::F,
        "A* at any angle: it goes straight from an earlier cell whenever no wall is in the way.",
        || {
            let mut code = best_first("with lowest f", "neighbour", "new, or cheaper");
            code.insert(6, (Each, "    try it from the parent too".into()));
            code
        },
    ),
    start,
};

fn start(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    let (queue, lines) = (Heap::new(problem.options.ties), Sightlines::new(problem, tables));
    erase(SearchSide::new(problem, End::Start, Priority::PLAIN, queue, lines, tables))
}
