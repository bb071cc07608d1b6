//! A*: best-first on f = g + weight × h. With h = 0 it is Dijkstra's algorithm.

use super::best_first::{BestFirst, Priority};
use super::bidirectional::{Criterion, heads_add_up, one_or_both};
use super::heuristic::Heuristic;
use super::queue::{Heap, Ring};
use super::settings::PLAIN_WEIGHT;
use super::solvers::Promise;
use super::stepper::{Problem, Stepper};
use super::successors::Neighbours;
use crate::board::{Cost, End};

/// f = g + h.
pub const PLAIN: Priority = Priority { cost: 1, estimate: 1 };

pub fn start(problem: &Problem) -> Box<dyn Stepper> {
    let settings = &problem.settings;
    if settings.promise() == Promise::Cheapest {
        return consistent(problem);
    }
    // In hundredths, like the weight, so that priorities stay whole.
    let priority = Priority { cost: PLAIN_WEIGHT.into(), estimate: settings.weight.into() };
    let criterion = |best, heads| a_head_reaches(best * Cost::from(PLAIN_WEIGHT), heads);
    one_or_both(problem, criterion, |side| {
        BestFirst::new(problem, side, priority, Heap::default(), Neighbours::new(problem, side))
    })
}

/// With a consistent estimate f never falls, so the quicker ring can stand in for the heap.
fn consistent(problem: &Problem) -> Box<dyn Stepper> {
    let informed = problem.settings.heuristic != Heuristic::Zero;
    let criterion: Criterion = if informed { a_head_reaches } else { heads_add_up };
    one_or_both(problem, criterion, |side| {
        BestFirst::new(problem, side, PLAIN, ring(problem, side), Neighbours::new(problem, side))
    })
}

pub fn ring(problem: &Problem, side: End) -> Ring {
    Ring::new(problem.estimate(side).at(problem.ends(side).0))
}

/// Each head's f is a lower bound on every path not yet seen, so either one can end the search.
fn a_head_reaches(best: Cost, heads: [Cost; 2]) -> bool {
    heads[0].max(heads[1]) >= best
}
