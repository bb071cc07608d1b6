//! Breadth-first search: every move counts as one, and the queue is first in, first out.

use super::best_first::{BestFirst, Priority};
use super::bidirectional::{heads_add_up, one_or_both};
use super::queue::Line;
use super::stepper::{Problem, Stepper};
use super::successors::{Edge, Neighbours, Successors};
use crate::board::{Cell, Cost, Direction, STRAIGHT};

pub fn start(problem: &Problem) -> Box<dyn Stepper> {
    let priority = Priority { cost: 1, estimate: 0 };
    one_or_both(problem, heads_add_up, |side| {
        let moves = CountingMoves(Neighbours::new(problem, side));
        BestFirst::new(problem, side, priority, Line::default(), moves)
    })
}

struct CountingMoves(Neighbours);

impl Successors for CountingMoves {
    #[inline]
    fn each(&self, cell: Cell, arrived: Option<Direction>, mut visit: impl FnMut(Edge)) {
        self.0.each(cell, arrived, |edge| visit(Edge { cost: STRAIGHT, ..edge }));
    }

    fn step_back(&self, cell: Cell, way: Direction) -> (Cell, Cost) {
        (self.0.step_back(cell, way).0, STRAIGHT)
    }
}
