//! Breadth-first search: every move counts as one, and the queue is first in, first out.

use super::best_first::{BestFirst, Priority};
use super::bidirectional::{heads_add_up, one_or_both};
use super::queue::Line;
use super::stepper::{Problem, Stepper};
use super::successors::{Edge, Neighbours, Successors};
use crate::board::{Cell, Cost, Direction, End, STRAIGHT};

pub fn start(problem: &Problem) -> Box<dyn Stepper> {
    one_or_both(problem, heads_add_up, |side| over(problem, side, Neighbours::new(problem, side)))
}

/// Breadth-first search over any single moves.
pub fn over<S: Successors>(
    problem: &Problem,
    side: End,
    moves: S,
) -> BestFirst<Line, CountingMoves<S>> {
    BestFirst::new(
        problem,
        side,
        Priority { cost: 1, estimate: 0 },
        Line::default(),
        CountingMoves(moves),
    )
}

pub struct CountingMoves<S>(S);

impl<S: Successors> Successors for CountingMoves<S> {
    #[inline]
    fn each(&self, cell: Cell, arrived: Option<Direction>, mut visit: impl FnMut(Edge)) {
        self.0.each(cell, arrived, |edge| visit(Edge { cost: STRAIGHT, ..edge }));
    }

    fn step_back(&self, cell: Cell, way: Direction) -> (Cell, Cost) {
        (self.0.step_back(cell, way).0, STRAIGHT)
    }
}
