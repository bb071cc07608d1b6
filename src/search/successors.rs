//! Successor rules: where a search may go from a cell, and at what cost. They keep the shape of
//! the board out of the search loop.

use std::rc::Rc;
use std::sync::Arc;

use super::memo::Memo;
use super::records::Records;
use super::stepper::Problem;
use crate::board::{Cell, Cost, DIAGONAL, Direction, Directions, End, Grid, STRAIGHT};

/// One or more moves in a straight line.
#[derive(Debug, Clone, Copy)]
pub struct Edge {
    pub to: Cell,
    pub cost: Cost,
}

pub trait Successors: 'static {
    /// The directions worth trying from `cell`, which was reached for `cost`. `records` may be
    /// used to leave out those that cannot be improvements.
    fn ways(&self, cell: Cell, cost: Cost, records: &Records) -> Directions;

    /// The edge in one of those directions, if there is one.
    fn edge(&self, cell: Cell, way: Direction) -> Option<Edge>;

    /// The cell one move before `cell` on an edge going `way`, and that move's cost.
    fn step_back(&self, cell: Cell, way: Direction) -> (Cell, Cost);
}

thread_local!(static MOVES: Memo<[Directions]> = const { Memo::new() });

/// Single moves.
pub struct Neighbours {
    grid: Arc<Grid>,
    moves: Rc<[Directions]>,
    stride: usize,
    side: End,
    /// Each direction's difference in index, and its length.
    steps: [(i32, u32); 8],
    pays_for_cells: bool,
}

impl Neighbours {
    /// At the board's costs.
    pub fn new(problem: &Problem, side: End) -> Self {
        Self {
            pays_for_cells: problem.grid.has_costs(),
            ..Self::with_lengths(problem, side, DIAGONAL)
        }
    }

    /// Where every move costs the same.
    pub fn counting_moves(problem: &Problem, side: End) -> Self {
        Self::with_lengths(problem, side, STRAIGHT)
    }

    fn with_lengths(problem: &Problem, side: End, diagonal: Cost) -> Self {
        let layout = problem.grid.layout();
        let step = |way: Direction| {
            (layout.offset(way), if way.is_diagonal() { diagonal } else { STRAIGHT } as u32)
        };
        Self {
            grid: problem.grid.clone(),
            moves: MOVES.with(|memo| memo.get(problem, |grid, rule| grid.all_moves(rule).into())),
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
    fn ways(&self, cell: Cell, cost: Cost, records: &Records) -> Directions {
        let diagonal = Cost::from(self.steps[Direction::UpRight as usize].1);
        let open = records.improvable_around(cell, self.stride, cost + STRAIGHT, cost + diagonal);
        Directions(self.moves[cell.index()].0 & open.0)
    }

    #[inline(always)]
    fn edge(&self, cell: Cell, way: Direction) -> Option<Edge> {
        let to = Cell(cell.0.wrapping_add_signed(self.steps[way as usize].0));
        Some(Edge { to, cost: self.cost(cell, way, to) })
    }

    fn step_back(&self, cell: Cell, way: Direction) -> (Cell, Cost) {
        let before = self.grid.layout().next(cell, way.opposite());
        (before, self.cost(before, way, cell))
    }
}
