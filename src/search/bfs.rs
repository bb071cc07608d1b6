//! Breadth-first search: every move counts as one, and the queue is first in, first out.

use super::best_first::{BestFirst, Priority};
use super::bidirectional::{heads_add_up, one_or_both};
use super::queue::Line;
use super::stepper::{Problem, Stepper};
use super::successors::Neighbours;

/// The queue keeps its own order. This only tells two sides when to stop.
pub const BY_MOVES: Priority = Priority { cost: 1, estimate: 0 };

pub fn start(problem: &Problem) -> Box<dyn Stepper> {
    one_or_both(problem, heads_add_up, |side| {
        BestFirst::new(
            problem,
            side,
            BY_MOVES,
            Line::default(),
            Neighbours::counting_moves(problem, side),
        )
    })
}
