//! Successor rules: where a search may go from a cell, and at what cost. They keep the shape of
//! the board out of the search loop.

use std::sync::Arc;

use super::stepper::Problem;
use crate::board::{Cell, Cost, Diagonal, Direction, End, Grid};

/// One or more moves in a straight line.
#[derive(Debug, Clone, Copy)]
pub struct Edge {
    pub to: Cell,
    pub way: Direction,
    pub cost: Cost,
}

pub trait Successors: 'static {
    /// Visits each edge out of `cell`, which the search entered going `arrived`.
    fn each(&self, cell: Cell, arrived: Option<Direction>, visit: impl FnMut(Edge));

    /// The cell one move before `cell` on an edge going `way`, and that move's cost.
    fn step_back(&self, cell: Cell, way: Direction) -> (Cell, Cost);
}

/// Single moves, at the board's costs.
pub struct Neighbours {
    grid: Arc<Grid>,
    rule: Diagonal,
    side: End,
}

impl Neighbours {
    pub fn new(problem: &Problem, side: End) -> Self {
        Self { grid: problem.grid.clone(), rule: problem.settings.diagonal, side }
    }

    /// A search from the goal follows moves backwards, so it pays for the cell that it leaves.
    #[inline]
    fn cost(&self, from: Cell, way: Direction, to: Cell) -> Cost {
        self.grid.move_cost(way, if self.side == End::Start { to } else { from })
    }
}

impl Successors for Neighbours {
    #[inline]
    fn each(&self, cell: Cell, _: Option<Direction>, mut visit: impl FnMut(Edge)) {
        for way in self.grid.moves(cell, self.rule).iter() {
            let to = self.grid.layout().next(cell, way);
            visit(Edge { to, way, cost: self.cost(cell, way, to) });
        }
    }

    fn step_back(&self, cell: Cell, way: Direction) -> (Cell, Cost) {
        let before = self.grid.layout().next(cell, way.opposite());
        (before, self.cost(before, way, cell))
    }
}
