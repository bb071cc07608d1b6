//! Breadth-first search: every move counts as one, and the queue is first in, first out.

use super::Searcher;
use super::best_first::BestFirst;
use super::bidirectional::one_or_both;
use super::queue::Fifo;
use super::rating::Priority;
use super::stepper::{Problem, Stepper};
use super::successors::Neighbours;

/// The queue keeps its own order, which this agrees with.
pub const BY_MOVES: Priority = Priority { cost: 1, estimate: 0 };

pub fn start(problem: &Problem, searcher: &mut Searcher) -> Box<dyn Stepper> {
    one_or_both(problem, |side| {
        let moves = Neighbours::counting_moves(problem, side, searcher);
        BestFirst::new(problem, side, BY_MOVES, Fifo::default(), moves, searcher)
    })
}
