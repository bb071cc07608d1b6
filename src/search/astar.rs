//! A*: best-first on f = g + weight × h. With h = 0 it is Dijkstra's algorithm.

use super::best_first::{BestFirst, Priority};
use super::bidirectional::{Criterion, heads_add_up, one_or_both};
use super::heuristic::Heuristic;
use super::order::Ties;
use super::plain::PlainMoves;
use super::queue::{Heap, Ring};
use super::settings::PLAIN_WEIGHT;
use super::solvers::Promise;
use super::stepper::{Problem, Stepper, erase};
use super::successors::Neighbours;
use crate::board::{Cost, End};

/// f = g + h.
pub const PLAIN: Priority = Priority { cost: 1, estimate: 1 };

pub fn start(problem: &Problem) -> Box<dyn Stepper> {
    let settings = &problem.settings;
    if settings.promise() != Promise::Cheapest {
        // In hundredths, like the weight, so that priorities stay whole.
        let priority = Priority { cost: PLAIN_WEIGHT.into(), estimate: settings.weight.into() };
        let criterion = |best, heads| a_head_reaches(best * Cost::from(PLAIN_WEIGHT), heads);
        return on_a_heap(problem, priority, criterion);
    }
    let criterion: Criterion =
        if settings.heuristic == Heuristic::Zero { heads_add_up } else { a_head_reaches };
    if settings.ties != Ties::default() {
        return on_a_heap(problem, PLAIN, criterion);
    }
    // With a consistent estimate f never falls, so the quicker ring can stand in for the heap.
    if PlainMoves::suits(problem) {
        return plain(problem);
    }
    one_or_both(problem, criterion, |side| {
        BestFirst::new(problem, side, PLAIN, ring(problem, side), Neighbours::new(problem, side))
    })
}

/// The same search, sooner, where [`PlainMoves`] suits it.
pub fn plain(problem: &Problem) -> Box<dyn Stepper> {
    let (queue, moves) = (ring(problem, End::Start), PlainMoves::new(problem));
    erase(BestFirst::new(problem, End::Start, PLAIN, queue, moves))
}

/// Best-first search over single moves, for any priority and any rule for ties.
pub fn on_a_heap(problem: &Problem, priority: Priority, criterion: Criterion) -> Box<dyn Stepper> {
    one_or_both(problem, criterion, |side| {
        BestFirst::new(
            problem,
            side,
            priority,
            Heap::new(problem.settings.ties),
            Neighbours::new(problem, side),
        )
    })
}

pub fn ring(problem: &Problem, side: End) -> Ring {
    Ring::new(problem.estimate(side).at(problem.ends(side).0))
}

/// Each head's f is a lower bound on every path not yet seen, so either one can end the search.
fn a_head_reaches(best: Cost, heads: [Cost; 2]) -> bool {
    heads[0].max(heads[1]) >= best
}
