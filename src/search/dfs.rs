//! Depth-first search, with an explicit stack. One step is one push or one pop.

use super::Outcome;
use super::stepper::{Algorithm, Event, Problem, Stepper, Tally, erase};
use crate::board::{Cell, CellSet, Direction, Directions};
use crate::work::Listener;

/// A cell on the stack.
#[derive(Clone, Copy)]
pub struct Frame {
    pub cell: Cell,
    /// The move that led here.
    pub way: Option<Direction>,
    /// The moves from here that are still to be tried.
    pub untried: Directions,
}

pub fn start(problem: &Problem) -> Box<dyn Stepper> {
    let visited = CellSet::new(problem.grid.layout());
    erase(DepthFirst {
        problem: problem.clone(),
        stack: Vec::new(),
        visited,
        tally: Tally::default(),
    })
}

struct DepthFirst {
    problem: Problem,
    stack: Vec<Frame>,
    visited: CellSet,
    tally: Tally,
}

impl DepthFirst {
    /// The next cell to push: the start, or else an unvisited neighbour of the top.
    #[inline]
    fn onward(&mut self) -> Option<(Cell, Option<Direction>)> {
        let Some(top) = self.stack.last_mut() else { return Some((self.problem.start, None)) };
        while let Some(way) = self.problem.settings.order.take_first(&mut top.untried) {
            let cell = self.problem.grid.layout().next(top.cell, way);
            if !self.visited.contains(cell) {
                return Some((cell, Some(way)));
            }
        }
        None
    }
}

impl Algorithm for DepthFirst {
    #[inline]
    fn step(&mut self, listener: &mut impl Listener<Event>) -> Option<Outcome> {
        let Some((cell, way)) = self.onward() else {
            let Frame { cell, way, .. } = self.stack.pop()?;
            listener.hear(Event::Popped { cell, way });
            return self.stack.is_empty().then_some(Outcome::NoPath);
        };
        self.visited.insert(cell);
        let untried = self.problem.grid.moves(cell, self.problem.settings.diagonal);
        self.stack.push(Frame { cell, way, untried });
        let depth = self.stack.len() as u32;
        self.tally.count_push(depth);
        listener.hear(Event::Pushed { cell, way, depth });
        (cell == self.problem.goal).then_some(Outcome::Found)
    }

    fn path(&self) -> Vec<Cell> {
        self.stack.iter().map(|frame| frame.cell).collect()
    }

    fn tally(&self) -> Tally {
        self.tally
    }
}
