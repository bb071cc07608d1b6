//! Successor rules: where a search may go from a cell, and at what cost. They keep the shape of
//! the board out of the search loop.

use std::sync::Arc;

use super::Searcher;
use super::order::Order;
use super::queue::KeyDelta;
use super::records::{NodeView, PackedG};
use super::stepper::Problem;
use crate::board::{Cell, Cost, DIAGONAL, Direction, Directions, End, Grid, STRAIGHT};

/// One or more moves in a straight line.
#[derive(Debug, Clone, Copy)]
pub struct Edge {
    pub way: Direction,
    pub to: Cell,
    pub cost: Cost,
    /// What it does to a cell's place in the queue, if that was worked out in advance.
    pub leap: Option<KeyDelta>,
}

pub trait Successors: 'static {
    /// Calls `relax` with each edge out of `cell`, which was got to by `reach`. Unless `all` are
    /// wanted, it may leave out those that `records` show to be no improvement.
    fn generate(
        &self,
        cell: Cell,
        g: PackedG,
        all: bool,
        nodes: &mut NodeView,
        relax: impl FnMut(&mut NodeView, Edge),
    );

    /// The cell one move before `cell` on an edge going `way`, and that move's cost.
    fn step_back(&self, cell: Cell, way: Direction) -> (Cell, Cost);
}

/// Single moves.
pub struct Neighbours {
    grid: Arc<Grid>,
    moves: Arc<[Directions]>,
    order: Order,
    stride: usize,
    side: End,
    /// Each direction's difference in index, and its length.
    steps: [(i32, u32); 8],
    pays_for_cells: bool,
}

impl Neighbours {
    /// At the board's costs.
    pub fn new(problem: &Problem, side: End, searcher: &mut Searcher) -> Self {
        Self {
            pays_for_cells: problem.grid.has_costs(),
            ..Self::with_lengths(problem, side, DIAGONAL, searcher)
        }
    }

    /// Where every move costs the same.
    pub fn counting_moves(problem: &Problem, side: End, searcher: &mut Searcher) -> Self {
        Self::with_lengths(problem, side, STRAIGHT, searcher)
    }

    fn with_lengths(problem: &Problem, side: End, diagonal: Cost, searcher: &mut Searcher) -> Self {
        let layout = problem.grid.layout();
        let step = |way: Direction| {
            (layout.offset(way), if way.is_diagonal() { diagonal } else { STRAIGHT } as u32)
        };
        Self {
            grid: problem.grid.clone(),
            moves: searcher.moves(problem),
            order: problem.settings.order,
            stride: layout.stride(),
            side,
            steps: Direction::ALL.map(step),
            pays_for_cells: false,
        }
    }

    #[inline(always)]
    fn cost(&self, from: Cell, way: Direction, to: Cell) -> Cost {
        let (_, length) = self.steps[way as usize];
        if !self.pays_for_cells {
            return length.into();
        }
        // A search from the goal follows moves backwards, so it pays for the cell that it leaves.
        let paid_for = if self.side == End::Start { to } else { from };
        (length * u32::from(self.grid.get(paid_for))).into()
    }
}

impl Successors for Neighbours {
    /// No move costs less than its length, so most neighbours are ruled out in one sweep, which is
    /// far quicker than a branch for each.
    #[inline(always)]
    fn generate(
        &self,
        cell: Cell,
        g: PackedG,
        all: bool,
        nodes: &mut NodeView,
        mut relax: impl FnMut(&mut NodeView, Edge),
    ) {
        let diagonal = Cost::from(self.steps[Direction::UpRight as usize].1);
        let mut ways = self.moves[cell.index()];
        if !all {
            let (straight, diagonal) = (g.then(STRAIGHT), g.then(diagonal));
            ways.0 &= nodes.improvable_around(cell, self.stride, straight, diagonal).0;
        }
        while let Some(way) = self.order.take_first(&mut ways) {
            let to = Cell(cell.0.wrapping_add_signed(self.steps[way as usize].0));
            relax(nodes, Edge { way, to, cost: self.cost(cell, way, to), leap: None });
        }
    }

    fn step_back(&self, cell: Cell, way: Direction) -> (Cell, Cost) {
        let before = self.grid.layout().next(cell, way.opposite());
        (before, self.cost(before, way, cell))
    }
}
